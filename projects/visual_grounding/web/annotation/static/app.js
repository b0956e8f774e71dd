// What the tool's parts share: the session, the scene view, and what this tab has open.

import { cornersOf } from "visualization/box.js";

export const app = {
  settings: null, // from tool.py
  session: null,
  view: null,
  aliases: {},
  draw: () => {},
  pick: null, // gives a clicked object's id, or null, to the open tab

  // These outlast a reload.
  place: { tab: "objects", objectId: null, sentenceId: null, annotator: "", typed: null },
  row: null, // the phrase that a click in the scene is for, or null for the target
  version: null, // in a review, the annotator whose labels are shown
  choosesSeveral: false,
  isAdding: false,
  draggedBox: null,
  hoveredId: null,
  skippedLines: [],
  notice: null,
  busy: null,

  get objects() {
    return this.session.document.objects;
  },

  get sentences() {
    return this.session.document.sentences;
  },
};

let isScheduled = false;

/** Change fields of `app` or of its `place`, and draw the page again. */
export function update(values = {}) {
  for (const [key, value] of Object.entries(values)) (key in app.place ? app.place : app)[key] = value;
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    app.draw();
  });
}

/** Save `[path, value]` pairs as one step that can be undone, back to the present place. */
export function change(values, morePlace = {}) {
  const { tab, objectId, sentenceId } = app.place;
  update({ notice: null });
  app.session.change(values, { tab, objectId, sentenceId, ...morePlace });
}

/** Run `action` once the page shows the updates made so far. */
export function afterDrawing(action) {
  update();
  queueMicrotask(action);
}

export function revealChosen() {
  afterDrawing(() => document.querySelector("#panel .chosen")?.scrollIntoView({ block: "nearest" }));
}

/** Say what the server is working on, and show its error if it has one. */
export async function whileBusy(busy, work) {
  update({ busy });
  await work().catch(error => update({ notice: error.message }));
  update({ busy: null });
}

/** An object's label, with its id if another object has the same label. */
export function nameOf(id) {
  const label = app.objects[id]?.label;
  if (label === undefined) return `missing object ${id}`;
  const isShared = Object.values(app.objects).filter(other => other.label === label).length > 1;
  return isShared ? `${label} ${id % 10000}` : label;
}

/** How the scene view draws an object that is not chosen. Its label can be clicked. */
export function outline(id) {
  const { box, proposed } = app.objects[id], isHovered = id === app.hoveredId;
  return {
    id,
    corners: cornersOf(box),
    caption: nameOf(id) + (proposed ? "?" : ""),
    color: isHovered ? "#1d2430" : proposed ? "#7b5cc4" : "#3d6a8f",
    width: isHovered ? 2 : 1.25,
    dashed: proposed,
    faint: !isHovered,
    onClick: event => app.pick(id, event),
  };
}
