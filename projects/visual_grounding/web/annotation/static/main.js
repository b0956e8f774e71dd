// The annotation tool. Each tab gives a `caption`, a `panel` and `boxes`, and takes clicks and keys.

import { render } from "visualization/vendor/libraries.js";
import { SceneView } from "visualization/scene.js";
import { call } from "web/call.js";
import { app, update } from "annotation/app.js";
import { bar, notices, undoOrRedo } from "annotation/bar.js";
import { placeHandles } from "annotation/handles.js";
import * as objects from "annotation/objects.js";
import { watchRectangles } from "annotation/rectangle.js";
import * as review from "annotation/review.js";
import * as sentences from "annotation/sentences.js";
import { Session } from "annotation/session.js";
import { watchSelection } from "annotation/text.js";

const TABS = { objects, sentences, review };
const FADED = "#94a0b0"; // the other boxes, while some are chosen
const CLICK_REACH = 5; // pixels that a pointer may move during a click

const element = id => document.getElementById(id);
const tab = () => TABS[app.place.tab];

export default async function start(settings) {
  const asked = new URLSearchParams(location.search).get("scene");
  const scene = settings.scenes.includes(asked) ? asked : settings.firstScene;
  document.title = `${scene} - Annotate`;
  element("scene").textContent = `Reading ${scene}…`;
  const placeKey = `${settings.project}/place`, earlier = JSON.parse(sessionStorage.getItem(placeKey));
  app.place.annotator = earlier?.place.annotator ?? settings.annotator;
  app.place.tab = settings.editsBoxes ? "objects" : "sentences";
  if (earlier?.scene === scene) Object.assign(app.place, earlier.place);

  app.settings = settings;
  app.session = new Session(settings.project, scene, {
    onChange: () => update(),
    onRefusal: (notice, place) => update({ notice, ...place }),
  });
  // If this scan cannot be read, the bar still leads to the others.
  render(bar(TABS), element("bar"));
  const { view, isNew, aliases } = await call("open", { scene });
  await app.session.start();
  app.aliases = aliases;
  app.view = await SceneView.of(element("scene"), view);
  const overlay = element("scene").appendChild(document.createElement("div"));

  app.draw = () => {
    sessionStorage.setItem(placeKey, JSON.stringify({ scene, place: app.place }));
    render(bar(TABS), element("bar"));
    render(tab().caption(), element("caption"));
    render(tab().panel(), element("panel"));
    render(notices(), overlay);
    element("scene").classList.toggle("adding", app.isAdding);
    const boxes = tab().boxes(), fades = boxes.some(box => box.lit);
    app.view.show(boxes.map(box => (fades && box.faint ? { ...box, color: FADED } : box)), fades ? 0.45 : 0);
    placeHandles();
  };
  app.pick = (id, event) => tab().pick(id, event);
  app.view.addEventListener("draw", placeHandles);
  watchClicks();
  watchKeys();
  watchRectangles(objects.add);
  watchSelection();
  tab().open();
  update();
  if (isNew && settings.editsBoxes && settings.hasModel) await objects.propose();
}

function watchClicks() {
  let pressed = null;
  app.view.canvas.addEventListener("pointerdown", event => (pressed = event.isPrimary && !event.button ? event : null));
  app.view.canvas.addEventListener("pointerup", event => {
    if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) < CLICK_REACH) {
      app.pick(app.view.boxAt(event)?.id ?? null, event);
    }
    pressed = null;
  });
  // A clicked button takes no focus, so that Enter still confirms, and selected text stays selected.
  addEventListener("mousedown", event => {
    if (!event.target.closest("button")) return;
    event.preventDefault();
    document.activeElement.blur();
  });
  // Leaving a field saves what was typed in it.
  addEventListener("pagehide", () => document.activeElement.blur());
}

function watchKeys() {
  // Ctrl+Z belongs to a field only once something has been typed in it.
  let hasTyped = false;
  addEventListener("input", () => (hasTyped = true));
  addEventListener("focusin", () => (hasTyped = false));
  addEventListener("keydown", event => {
    const { target, key } = event, isCommand = event.ctrlKey || event.metaKey;
    const isTyping = target.matches("input:not([type=checkbox]), select");
    if (isCommand && ["z", "y"].includes(key.toLowerCase()) && !(isTyping && hasTyped)) {
      event.preventDefault();
      undoOrRedo(key.toLowerCase() === "y" || event.shiftKey ? "redo" : "undo");
    } else if (!isCommand && !isTyping && !(target.matches("button, input") && ["Enter", " "].includes(key))) {
      if (tab().press(key)) event.preventDefault();
    }
  });
}
