// The second tab: write sentences, and label them under the annotator's name.
// It shows no other annotator's labels, so that the agreement means something.

import { html, live, nothing } from "visualization/vendor/libraries.js";
import { afterDrawing, app, change, outline, revealChosen, update } from "annotation/app.js";
import { Editor } from "annotation/editor.js";
import { startingLabels } from "annotation/guesses.js";
import { colorsOf } from "annotation/labels.js";
import { valueAt } from "annotation/session.js";
import { coloredText } from "annotation/text.js";

const STATES = { done: ["✓", "done"], unsure: ["not sure", "warning"], draft: ["to do", ""] };

const pathOf = id => ["sentences", id, "annotators", app.place.annotator];
const ownLabels = id => valueAt(app.session.document, pathOf(id));
const stateOf = id => ownLabels(id)?.state ?? "draft";
const toDo = () => Object.keys(app.sentences).filter(id => stateOf(id) === "draft");
const isTaken = text => Object.values(app.sentences).some(sentence => sentence.text === text);
const nextLine = () => app.session.state.lines.find(line => !app.skippedLines.includes(line) && !isTaken(line));

export const title = "Sentences";
export const count = () => toDo().length;

export function open() {
  if (app.place.typed !== null) goTo(null);
  else goTo(app.sentences[app.place.sentenceId] ? app.place.sentenceId : toDo()[0]);
}

/** The open sentence's editor and what the model has to say, or nothing. */
function opened() {
  const id = app.place.sentenceId, sentence = app.sentences[id];
  if (!sentence) return {};
  const start = ownLabels(id) ? { labels: ownLabels(id) } : startingLabels(sentence);
  return { ...start, editor: new Editor(sentence, pathOf(id), start.labels) };
}

/** Open a sentence, or with none, the field for a new one. */
function goTo(sentenceId = null) {
  update({ sentenceId, row: null, choosesSeveral: false });
  afterDrawing(() => document.querySelector(".new")?.focus());
  revealChosen();
}

function goOn() {
  const ids = Object.keys(app.sentences), here = ids.indexOf(app.place.sentenceId);
  goTo(toDo().find(id => ids.indexOf(id) > here) ?? toDo()[0]);
}

function add(event) {
  event.preventDefault();
  const text = document.querySelector(".new").value.normalize("NFC").trim();
  if (!text) return;
  // A sentence that is already here is opened, and not added twice.
  let id = Object.keys(app.sentences).find(key => app.sentences[key].text === text);
  if (!id) {
    id = `s${crypto.randomUUID().slice(-12)}`;
    // If it is refused or undone, the text goes back into the field.
    change([[["sentences", id], { text, annotators: {} }]], { typed: text });
  }
  update({ typed: null });
  goTo(id);
}

function confirm() {
  const { editor, isWaiting } = opened();
  if (!isWaiting && editor.confirm()) goOn();
}

function markUnsure() {
  const { editor } = opened();
  editor.save({ ...editor.labels, state: "unsure" });
  goOn();
}

function remove(typed) {
  change([[["sentences", app.place.sentenceId], null]]);
  update({ typed });
  goTo(null);
}

export const pick = (id, event) => opened().editor?.pick(id, event);
export const boxes = () => opened().editor?.boxes() ?? Object.keys(app.objects).map(outline);

export function press(key) {
  const { editor } = opened();
  if (!editor) {
    // After a look around the scene, typing goes to the field again.
    if (key.length === 1 || key === "Enter") document.querySelector(".new").focus();
    return false;
  }
  const action = { Enter: confirm, "?": markUnsure, Escape: goTo }[key];
  action?.();
  return Boolean(action) || editor.press(key);
}

export function caption() {
  const { editor, isWaiting, notice } = opened();
  if (editor) {
    const hint = isWaiting ? "The model is guessing…" : notice && `${notice.replace(/\.?$/, ".")} Click the target.`;
    return editor.caption(html`
      <button class="primary" ?disabled=${isWaiting} @click=${confirm}>Confirm <kbd>Enter</kbd></button>
      <button @click=${markUnsure}>Not sure <kbd>?</kbd></button>`, hint);
  }
  const line = nextLine(), skip = () => update({ skippedLines: [...app.skippedLines, line], typed: null });
  return html`
    <form class="line" @submit=${add}>
      <input class="ask new" aria-label="New sentence" placeholder="Describe one object, as in: the chair by the window"
        autocomplete="off" autocapitalize="off" maxlength="4000" .value=${live(app.place.typed ?? line ?? "")}
        @input=${({ target }) => update({ typed: target.value })}>
      <button class="primary">Add <kbd>Enter</kbd></button>
      ${line ? html`<button type="button" @click=${skip}>Skip</button>` : nothing}
    </form>
    <p class="hint">${line ? "The next sentence of your file. Add it, skip it, or write another." : "Write a sentence about this room."}</p>`;
}

export function panel() {
  const { editor } = opened(), { split } = app.session.document;
  const details = () => {
    const { text, annotators, imported } = editor.sentence;
    const isOwn = !imported && Object.keys(annotators).every(name => name === app.place.annotator);
    const isReviewed = app.session.state.statuses[app.place.sentenceId] === "reviewed";
    return html`
      <div class="editor">
        ${editor.rows()}
        <div class="chips">
          ${isOwn ? html`<button @click=${() => remove(text)}>Reword</button>` : nothing}
          <button @click=${() => remove(null)}>Delete sentence</button>
        </div>
        ${isReviewed ? html`<p class="hint">This sentence was reviewed, and the review's labels are the ones that count.</p>` : nothing}
      </div>`;
  };
  const item = ([id, { text }]) => {
    const [state, style] = STATES[stateOf(id)], labels = stateOf(id) === "done" && ownLabels(id);
    const words = labels ? coloredText(text, labels.phrases, colorsOf(labels, app.settings.colors)) : text;
    return html`
      <li class=${id === app.place.sentenceId ? "chosen" : ""}>
        <button @click=${() => goTo(id)}><span class="sentence">${words}</span><small class=${style}>${state}</small></button>
        ${id === app.place.sentenceId ? details() : nothing}
      </li>`;
  };
  return html`
    <div class="line">
      <button @click=${() => goTo(null)}>New sentence</button>
      ${split ? html`
        <label title="Its sentences go to val.json, and are not trained on">
          <input type="checkbox" .checked=${live(split === "val")}
            @change=${({ target }) => change([[["split"], target.checked ? "val" : "train"]])}>
          <small>Validation room</small>
        </label>` : nothing}
    </div>
    <ol class="list sentences">${Object.entries(app.sentences).map(item)}</ol>`;
}
