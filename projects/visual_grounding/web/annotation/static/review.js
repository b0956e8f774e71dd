// The third tab: settle the sentences that an annotator was not sure of, or that two disagree on.

import { html, nothing } from "visualization/vendor/libraries.js";
import { call } from "web/call.js";
import { app, change, nameOf, outline, revealChosen, update } from "annotation/app.js";
import { Editor } from "annotation/editor.js";
import { NO_LABELS } from "annotation/labels.js";
import { excerpt } from "annotation/text.js";

const REASONS = { unsure: "Not sure", disagree: "Disagree", reviewed: "Reviewed" };

// The server's status may be a change behind.
const statusOf = id => (app.sentences[id].review?.state === "done" ? "reviewed" : app.session.state.statuses[id]);
const listed = () => Object.keys(app.sentences).filter(id => statusOf(id) in REASONS);
const toDo = () => listed().filter(id => statusOf(id) !== "reviewed");
const versions = ({ annotators }) => Object.entries(annotators).filter(([, labels]) => labels.state !== "draft");

export const title = "Review";
export const count = () => toDo().length;
export const open = () => goTo(listed().includes(app.place.sentenceId) ? app.place.sentenceId : toDo()[0]);

function goTo(sentenceId = null) {
  update({ sentenceId, row: null, version: null, choosesSeveral: false });
  revealChosen();
}

/** The version on show, as a name and its labels. There is none once the review has its own. */
function shownVersion(sentence) {
  if (sentence.review) return [];
  const all = versions(sentence);
  return all.find(([name]) => name === app.version) ?? all.find(([, { state }]) => state === "done") ?? all[0] ?? [];
}

function editor() {
  const id = app.place.sentenceId, sentence = app.sentences[id];
  if (!sentence) return null;
  const labels = sentence.review ?? { ...(shownVersion(sentence)[1] ?? NO_LABELS), state: "draft" };
  return new Editor(sentence, ["sentences", id, "review"], labels);
}

function show(version) {
  change([[["sentences", app.place.sentenceId, "review"], null]]);
  update({ version, row: null });
}

function settle() {
  if (editor().confirm()) goTo(toDo()[0]);
}

export const pick = (id, event) => editor()?.pick(id, event);
export const boxes = () => editor()?.boxes() ?? Object.keys(app.objects).map(outline);

export function press(key) {
  if (key !== "Enter" || !editor()) return editor()?.press(key);
  settle();
  return true;
}

export function caption() {
  const button = html`<button class="primary" @click=${settle}>Use these labels <kbd>Enter</kbd></button>`;
  return editor()?.caption(button, "Choose an annotator's labels, or correct them in the scene.") ?? html`
    <h1>${count() ? "Choose a sentence to review" : "Nothing to review in this scene"}</h1>
    <p class="hint">For a second opinion, put another name under Annotator, and go through the sentences again.</p>`;
}

/** Each annotator's labels in words, with what the others do not share in bold. */
function comparison(sentence) {
  const names = ids => (ids ? ids.map(nameOf).join(", ") || "nothing fits" : "not chosen");
  const cards = versions(sentence).map(([name, { target_ids, phrases, state }]) => {
    const named = phrases.filter(phrase => phrase.object_ids.length);
    const lines = named.map(({ span, object_ids }) => `${excerpt(sentence.text, span)} → ${names(object_ids)}`);
    return { name, state, lines: [`Target → ${names(target_ids)}`, ...lines] };
  });
  return cards.map(({ name, state, lines }) => html`
    <button class="version" aria-pressed=${name === shownVersion(sentence)[0]} @click=${() => show(name)}>
      <small>${name}${state === "unsure" ? ", not sure" : ""}</small>
      ${lines.map(line => html`<span class=${cards.every(card => card.lines.includes(line)) ? "" : "differs"}>${line}</span>`)}
    </button>`);
}

let tables = [], tablesRevision = null;

function statistics() {
  const { revision } = app.session.state;
  if (revision !== tablesRevision && !app.session.fault) {
    tablesRevision = revision;
    call("statistics", {}).then(reply => { tables = reply; update(); }, error => update({ notice: error.message }));
  }
  return tables.map(([header, ...rows]) => html`
    <table class="statistics">
      <tr>${header.map(cell => html`<th>${cell}</th>`)}</tr>
      ${rows.map(row => html`<tr>${row.map(cell => html`<td>${cell}</td>`)}</tr>`)}
    </table>`);
}

export function panel() {
  const item = id => html`
    <li class=${id === app.place.sentenceId ? "chosen" : ""}>
      <button @click=${() => goTo(id)}>
        <span class="sentence">${app.sentences[id].text}</span>
        <small class="status ${statusOf(id) === "reviewed" ? "found" : "ambiguous"}">${REASONS[statusOf(id)]}</small>
      </button>
      ${id === app.place.sentenceId ? html`<div class="editor">${comparison(app.sentences[id])}${editor().rows()}</div>` : nothing}
    </li>`;
  return html`<ol class="list sentences">${listed().map(item)}</ol><h2>All scenes</h2>${statistics()}`;
}
