// The first tab: accept, relabel, add and delete boxes. handles.js moves and resizes them.

import { html, keyed, nothing } from "visualization/vendor/libraries.js";
import { cornersOf } from "visualization/box.js";
import { call } from "web/call.js";
import { afterDrawing, app, change, nameOf, outline, revealChosen, update, whileBusy } from "annotation/app.js";

const ids = () => Object.keys(app.objects);
const proposals = () => ids().filter(id => app.objects[id].proposed);
const chosen = () => app.objects[app.place.objectId];
const labelField = () => document.querySelector(".label");

export const title = "Objects";
export const count = () => proposals().length;
export const open = () => update();

/** The values that make these objects the user's own, for `change`. */
export function accepting(objectIds) {
  return [...new Set(objectIds)].filter(id => app.objects[id]).map(id => [["objects", String(id), "proposed"], false]);
}

export function propose() {
  return whileBusy("The model is looking for objects…", async () => {
    if (!(await call("propose", { scene: app.session.scene }))) update({ notice: "The model found no new object." });
    await app.session.sync();
  });
}

/** Add a box around what is in a rectangle. `request` comes from rectangle.js. */
export function add(request) {
  return whileBusy("Fitting a box…", async () => {
    const { id, box } = await call("fit", { scene: app.session.scene, ...request });
    update({ objectId: String(id) });
    change([[["objects", String(id)], { label: "object", box, proposed: false }]]);
    afterDrawing(() => labelField()?.select());
  });
}

export function pick(objectId) {
  update({ objectId, hoveredId: null });
  revealChosen();
}

function goTo(id = null) {
  pick(id);
  app.view.aim(id === null ? [] : [{ corners: cornersOf(app.objects[id].box) }]);
}

function goToNextProposal() {
  goTo(proposals().find(id => Number(id) > Number(app.place.objectId ?? -1)) ?? proposals()[0]);
}

/** Save a typed label. A new label also accepts the box. */
function relabel(id, typed, alsoAccepts = false) {
  const label = typed.normalize("NFC").trim().replace(/\s+/g, " ") || app.objects[id]?.label;
  if (app.objects[id] && (alsoAccepts || label !== app.objects[id].label)) {
    change([[["objects", id, "label"], label], ...accepting([id])]);
  }
}

function accept() {
  const wasProposed = chosen().proposed;
  relabel(app.place.objectId, labelField().value, true);
  labelField().blur();
  if (wasProposed || count()) goToNextProposal();
  else pick(null);
}

function remove() {
  const wasProposed = chosen().proposed;
  change([[["objects", app.place.objectId], null]]);
  if (wasProposed || count()) goToNextProposal();
}

export function press(key) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[key], isEditable = chosen() && app.settings.editsBoxes;
  if (step) goTo(ids().at(chosen() ? (ids().indexOf(app.place.objectId) + step) % ids().length : Math.min(step, 0)));
  else if (key === "Escape") update({ objectId: null, isAdding: false });
  else if (key === "Enter") (isEditable ? accept : goToNextProposal)();
  else if (isEditable && ["Delete", "Backspace"].includes(key)) remove();
  else {
    // The letter then goes to the field, and starts a new label.
    if (isEditable && /^\p{L}$/u.test(key)) labelField().select();
    return false;
  }
  return true;
}

export function boxes() {
  const { objectId } = app.place, others = ids().filter(id => id !== objectId).map(id => outline(id));
  if (!chosen()) return others;
  const corners = cornersOf(app.draggedBox ?? chosen().box), color = app.settings.colors[0];
  const style = { corners, color, width: 3, faint: false, lit: true, clearance: 38 };
  return [{ ...outline(objectId), ...style }, ...others];
}

export function caption() {
  const { settings, place: { objectId } } = app;
  if (!settings.editsBoxes) {
    return html`<h1>${chosen() ? nameOf(objectId) : `${ids().length} objects`}</h1>
      <p class="hint">The boxes of a prepared scene cannot be changed.</p>`;
  }
  if (app.isAdding) return html`<h1>Drag a rectangle around the object</h1><p class="hint">Esc cancels.</p>`;
  if (!chosen()) {
    return count() ? html`
      <div class="line">
        <h1>The model proposes ${count()} ${count() > 1 ? "boxes" : "box"}</h1>
        <button class="primary" @click=${goToNextProposal}>Check each <kbd>Enter</kbd></button>
        <button @click=${() => change(accepting(proposals()))}>Accept all</button>
      </div>
      <p class="hint">A dashed box is the model's, and is not trained on until you accept it.</p>` : html`
      <h1>${ids().length} ${ids().length === 1 ? "object" : "objects"}</h1>
      <p class="hint">Click an object to change it. Shift-drag around one to add it. Then go to Sentences.</p>`;
  }
  const { label } = chosen();
  const cancel = ({ key, target }) => key === "Escape" && Object.assign(target, { value: label }).blur();
  const labels = new Set([...Object.values(app.objects).map(object => object.label), ...settings.classes]);
  return html`
    <form class="line" @submit=${event => { event.preventDefault(); accept(); }}>
      ${keyed(`${objectId} ${label}`, html`
        <input class="ask label" aria-label="Label" list="labels" maxlength=${settings.maxName} autocomplete="off"
          autocapitalize="off" .value=${label} @keydown=${cancel}
          @blur=${({ target }) => target.value !== label && relabel(objectId, target.value)}>`)}
      <datalist id="labels">${[...labels].map(label => html`<option value=${label}></option>`)}</datalist>
      <button class="primary">${chosen().proposed ? "Accept" : "Done"} <kbd>Enter</kbd></button>
      <button type="button" @click=${remove}>Delete <kbd>Del</kbd></button>
    </form>
    <p class="hint">${chosen().proposed ? html`<b class="guessed">The model's guess.</b>` : nothing}
      Type to relabel. Drag a dot to resize, ✥ to move, ↻ to turn.</p>`;
}

export function panel() {
  const { settings, place } = app;
  return html`
    <div class="line" ?hidden=${!settings.editsBoxes}>
      <button aria-pressed=${app.isAdding} @click=${() => update({ isAdding: !app.isAdding, objectId: null })}>Add a box</button>
      <button ?hidden=${!settings.hasModel} ?disabled=${Boolean(app.busy)} @click=${propose}>Propose more</button>
    </div>
    <ol class="list objects">
      ${ids().map(id => html`
        <li class=${id === place.objectId ? "chosen" : ""}>
          <button @click=${() => goTo(id)} @mouseenter=${() => update({ hoveredId: id })}
            @mouseleave=${() => update({ hoveredId: null })}>
            <span>${nameOf(id)}</span>
            ${app.objects[id].proposed ? html`<small class="guessed">model</small>` : html`<small class="done">✓</small>`}
          </button>
        </li>`)}
    </ol>`;
}
