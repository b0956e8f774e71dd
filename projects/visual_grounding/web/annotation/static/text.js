// A sentence with its phrases in colour, in which any stretch can be selected.
// Spans count code points, as Python does, and not JavaScript's UTF-16 units.

import { html } from "visualization/vendor/libraries.js";

export const excerpt = (text, span) => [...text].slice(...span).join("");

/** Cut the text into runs. Where phrases overlap, the shortest gives the colour. */
export function coloredText(text, phrases, colors, activeRow = null, onClick = () => {}) {
  const cuts = [...new Set([0, [...text].length, ...phrases.flatMap(phrase => phrase.span)])].sort((a, b) => a - b);
  const byLength = [...phrases.entries()].sort(([, a], [, b]) => a.span[1] - a.span[0] - (b.span[1] - b.span[0]));
  return cuts.slice(1).map((end, index) => {
    const run = excerpt(text, [cuts[index], end]);
    const [row, phrase] = byLength.find(([, { span }]) => span[0] <= cuts[index] && end <= span[1]) ?? [];
    return phrase ? html`<b class="${phrase.guessed ? "guess" : ""} ${row === activeRow ? "active" : ""}"
      style="--color: ${colors[row]}" @click=${() => onClick(row)}>${run}</b>` : run;
  });
}

/** The span that is selected in the open sentence, without spaces at its ends, or null. */
export function selectedSpan() {
  const element = document.querySelector(".selectable"), selection = getSelection();
  if (!element?.contains(selection.anchorNode) || selection.isCollapsed) return null;
  const letters = [...element.textContent], range = selection.getRangeAt(0);
  const offsetOf = (node, offset) => {
    const before = new Range();
    before.selectNodeContents(element);
    if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset);
    return [...before.toString()].length;
  };
  let start = offsetOf(range.startContainer, range.startOffset), end = offsetOf(range.endContainer, range.endOffset);
  while (start < end && !letters[start].trim()) start++;
  while (start < end && !letters[end - 1].trim()) end--;
  return start < end ? [start, end] : null;
}

/**
 * Send a "phrase" event to the sentence when a mouse has selected a span. A finger or a keyboard
 * adjusts its selection in several steps, so those get a button, which is shown meanwhile.
 */
export function watchSelection() {
  let usesMouse = false;
  addEventListener("pointerdown", event => (usesMouse = event.pointerType === "mouse"), { capture: true });
  addEventListener("pointerup", () => {
    if (usesMouse && selectedSpan()) document.querySelector(".selectable").dispatchEvent(new Event("phrase"));
    usesMouse = false;
  });
  document.addEventListener("selectionchange", () =>
    document.body.classList.toggle("selecting", !usesMouse && selectedSpan() !== null));
}
