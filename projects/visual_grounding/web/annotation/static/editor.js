// Edits one set of labels of the open sentence: an annotator's own, or a review's.

import { html, keyed, nothing } from "visualization/vendor/libraries.js";
import { app, change, nameOf, outline, update } from "annotation/app.js";
import { subjectOf } from "annotation/guesses.js";
import { allIds, colorsOf, confirmed, idsOf, same, withObjects, withPhrase } from "annotation/labels.js";
import { accepting } from "annotation/objects.js";
import { coloredText, excerpt, selectedSpan } from "annotation/text.js";

export class Editor {
  /** The labels are saved at `path` in the document once they are changed. */
  constructor(sentence, path, labels) {
    Object.assign(this, { sentence, path, labels, colors: colorsOf(labels, app.settings.colors) });
    this.row = labels.phrases[app.row] ? app.row : null;
  }

  /** Confirmed labels also accept the proposed boxes that they use. */
  save(labels) {
    change([...accepting(labels.state === "done" ? allIds(labels) : []), [this.path, labels]]);
  }

  /** Return whether the labels could be confirmed. */
  confirm() {
    if (this.labels.target_ids === null) update({ row: null, notice: "First click the object that the sentence is about." });
    else this.save(confirmed(this.labels));
    return this.labels.target_ids !== null;
  }

  pick(key, event) {
    if (key === null) return;
    const id = Number(key), old = idsOf(this.labels, this.row) ?? [];
    const toggled = old.includes(id) ? old.filter(other => other !== id) : [...old, id].sort((a, b) => a - b);
    const ids = event.shiftKey || event.ctrlKey || event.metaKey || app.choosesSeveral ? toggled : [id];
    this.#setObjects(this.row, ids.length ? ids : null);
  }

  press(key) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[key], rows = [null, ...this.labels.phrases.keys()];
    if (step) update({ row: rows.at((rows.indexOf(this.row) + step) % rows.length) });
    else if (["Delete", "Backspace"].includes(key) && this.row !== null) this.#removePhrase(this.row);
    else return false;
    return true;
  }

  boxes() {
    const { labels, row: active } = this, styles = new Map();
    for (const row of [active, null, ...labels.phrases.keys()]) {
      const phrase = labels.phrases[row], isGuess = Boolean((phrase ?? labels).guessed);
      for (const id of (idsOf(labels, row) ?? []).map(String).filter(id => app.objects[id] && !styles.has(id))) {
        const isTarget = labels.target_ids?.includes(Number(id));
        styles.set(id, {
          caption: isTarget ? `Target: ${nameOf(id)}` : excerpt(this.sentence.text, phrase.span),
          color: phrase ? this.colors[row] : app.settings.colors[0],
          width: row === active ? 4 : 2.5,
          dashed: isGuess,
          faint: false,
          lit: true,
        });
      }
    }
    const ids = new Set([...styles.keys(), ...Object.keys(app.objects)]);
    return [...ids].map(id => ({ ...outline(id), ...styles.get(id) }));
  }

  /** The sentence, over a line with the `buttons` and a `hint`. */
  caption(buttons, hint) {
    const { sentence: { text }, labels } = this, choose = row => update({ row });
    const isGuess = labels.guessed || labels.phrases.some(phrase => phrase.guessed);
    const asked = this.row === null ? "that the sentence is about" : `for “${excerpt(text, labels.phrases[this.row].span)}”`;
    const words = coloredText(text, labels.phrases, this.colors, this.row, choose);
    // New phrases get new elements, so that the click that ends a selection finds no old phrase.
    return html`
      ${keyed(JSON.stringify(labels.phrases.map(phrase => phrase.span)), html`<h1 class="sentence selectable" @phrase=${() => this.#addPhrase()}>${words}</h1>`)}
      <div class="line actions">
        <p class="hint">${hint ?? html`
          ${isGuess ? html`<b class="guessed">Dashed: the model's guess.</b>` : nothing}
          Click the object ${asked}. Select words to add a phrase.`}</p>
        <button class="mark" @click=${() => this.#addPhrase()}>Make it a phrase</button>
        ${buttons}
      </div>`;
  }

  /** A row for the target and for each phrase. A click in the scene goes to the pressed one. */
  rows() {
    const { labels } = this;
    const line = row => {
      const phrase = labels.phrases[row], ids = idsOf(labels, row), isGuess = (phrase ?? labels).guessed;
      const names = ids?.length ? ids.map(nameOf).join(", ") : ids && !phrase ? "nothing fits" : "no object yet";
      return html`
        <div class="row" style="--color: ${phrase ? this.colors[row] : app.settings.colors[0]}">
          <button aria-pressed=${row === this.row} @click=${() => update({ row })}>
            <i class="swatch ${isGuess || !ids?.length ? "guess" : ""}"></i>
            <span><b>${phrase ? excerpt(this.sentence.text, phrase.span) : "Target"}</b> → ${names}</span>
            ${isGuess ? html`<small class="guessed">model</small>` : nothing}
          </button>
          ${phrase ? html`<button aria-label="Remove the phrase" title="Remove the phrase (Del)"
            @click=${() => this.#removePhrase(row)}>×</button>` : nothing}
        </div>`;
    };
    return html`
      ${[null, ...labels.phrases.keys()].map(line)}
      <div class="chips">
        <button aria-pressed=${app.choosesSeveral} title="Or hold Shift as you click"
          @click=${() => update({ choosesSeveral: !app.choosesSeveral })}>Choose several</button>
        <button @click=${() => this.#setObjects(null, [])}>Nothing here fits</button>
      </div>`;
  }

  #setObjects(row, ids) {
    this.save(withObjects(this.labels, row, ids, subjectOf(this.sentence)));
  }

  #addPhrase() {
    const span = selectedSpan();
    if (!span) return;
    getSelection().removeAllRanges();
    const labels = withPhrase(this.labels, span);
    this.save(labels);
    update({ row: labels.phrases.findIndex(phrase => same(phrase.span, span)) });
  }

  #removePhrase(row) {
    this.save({ ...this.labels, phrases: this.labels.phrases.toSpliced(row, 1) });
    update({ row: null });
  }
}
