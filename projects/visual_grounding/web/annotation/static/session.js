// Holds a scene's document, and saves each change to it. document.py describes documents and edits.

import { Refusal, call } from "web/call.js";

const POLL = 1000; // milliseconds between looks for other tabs' changes
const MAX_UNDO = 200;

/** The value at a path. Keys are the users' words, so inherited ones like "constructor" are skipped. */
export function valueAt(root, path) {
  return path.reduce((value, key) => (value && Object.hasOwn(value, key) ? value[key] : null), root);
}

function apply(document, edits) {
  for (const { path, after } of edits) {
    const parent = valueAt(document, path.slice(0, -1));
    if (parent && after === null) delete parent[path.at(-1)];
    else if (parent) parent[path.at(-1)] = structuredClone(after);
  }
}

/**
 * A change is shown at once, and stays in the outbox until the server has saved it. The outbox and
 * the undo history are in the tab's storage, so they outlast a reload and a killed server.
 */
export class Session {
  state = null; // the server's last reply
  fault = null; // why the server cannot save, if it cannot
  #isSyncing = false;

  constructor(project, scene, { onChange, onRefusal }) {
    Object.assign(this, { project, scene, onChange, onRefusal, storageKey: `${project}/${scene}` });
    this.history = JSON.parse(sessionStorage.getItem(this.storageKey)) ?? { outbox: [], undo: [], redo: [] };
  }

  get isSaved() {
    return !this.history.outbox.length;
  }

  async start() {
    await this.sync();
    if (!this.state) throw new Error(this.fault);
    setInterval(() => (document.hidden && this.isSaved) || this.sync(), POLL);
    addEventListener("focus", () => this.sync());
    addEventListener("beforeunload", event => this.fault && !this.isSaved && event.preventDefault());
  }

  /** Set each `[path, value]` as one step, where null deletes. An undo returns its `place`. */
  change(values, place) {
    const edits = values
      .map(([path, after]) => ({ path, before: valueAt(this.document, path), after }))
      .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
    if (!edits.length) return;
    this.history.redo = [];
    this.#send({ edits, place }, this.history.undo);
  }

  undo() {
    return this.#reverse(this.history.undo, this.history.redo);
  }

  redo() {
    return this.#reverse(this.history.redo, this.history.undo);
  }

  /** Send the outbox in order, or else look for news. One request at a time keeps replies in order. */
  async sync() {
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    let goesOn = true;
    while (goesOn) goesOn = await this.#exchange(this.history.outbox[0]);
    this.#isSyncing = false;
  }

  /** Return whether another exchange should follow at once. */
  async #exchange(step) {
    const { project, scene, history, fault } = this;
    let reply = null, isRefused = false;
    try {
      reply = await call("sync", { project, scene, revision: this.state?.revision ?? null, edits: step?.edits ?? [] });
      this.fault = null;
    } catch (error) {
      isRefused = Boolean(step) && error instanceof Refusal;
      this.fault = isRefused ? null : error.message;
      if (isRefused) {
        for (const name of ["undo", "redo"]) history[name] = history[name].filter(({ id }) => id !== step.id);
        this.onRefusal(`That change was not made. ${error.message}`, step.place);
      }
    }
    if (step && !this.fault) history.outbox.shift();
    this.state = reply ?? this.state;
    if (reply || fault !== this.fault || (step && !this.fault)) this.#refresh();
    return !this.fault && (isRefused || !this.isSaved);
  }

  #reverse(from, to) {
    const step = from.pop();
    if (!step) return null;
    const edits = step.edits.map(({ path, before, after }) => ({ path, before: after, after: before }));
    this.#send({ edits: edits.reverse(), place: step.place }, to);
    return step.place;
  }

  #send(step, stack) {
    step.id = crypto.randomUUID();
    stack.push(step);
    stack.splice(0, stack.length - MAX_UNDO);
    this.history.outbox.push(step);
    this.#refresh();
    this.sync();
  }

  #refresh() {
    sessionStorage.setItem(this.storageKey, JSON.stringify(this.history));
    if (!this.state) return;
    this.document = structuredClone(this.state.document);
    for (const { edits } of this.history.outbox) apply(this.document, edits);
    this.onChange();
  }
}
