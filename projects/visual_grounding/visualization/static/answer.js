// Shows one answer, which comes from `answer_data` in page_data.py.

import { html, nothing } from "visualization/vendor/libraries.js";

export const HELP = html`
  <p class="hint">Drag to orbit. Scroll or pinch to zoom. Drag with the right button, or with two
    fingers, to pan.</p>`;

/** Draw an answer, or null, among the scene's `objects`. */
export function drawAnswer(view, objects, answer) {
  const marks = (answer?.marks ?? []).map(mark => ({
    ...mark,
    width: mark.isRunnerUp ? 1.5 : mark.isGuess ? 2 : mark.color === answer.marks[0].color ? 4 : 2.5,
    dashed: mark.isGuess,
    minor: mark.isRunnerUp,
    lit: !mark.isGuess && !mark.isRunnerUp,
  }));
  const marked = new Set(marks.map(mark => String(mark.corners)));
  const others = objects.filter(object => !marked.has(String(object.corners)));
  const outlines = others.map(object => ({ ...object, color: "#6f7a8a", faint: true }));
  view.show([...marks, ...outlines], marks.some(mark => mark.lit) ? 0.22 : 0);
}

/** The boxes to aim at. With nothing found there are none, so that the whole room is shown. */
export function focusOf(answer) {
  const isLikely = mark => !mark.isGuess && !(mark.isRunnerUp && mark.score < 0.05);
  return answer && answer.status !== "absent" ? answer.marks.filter(isLikely) : [];
}

export function sentence({ segments, marks }) {
  return segments.map(([text, index]) => index === null ? text : html`<b
    class=${marks[index].isGuess ? "guess" : ""} style="--color: ${marks[index].color}">${text}</b>`);
}

export function verdict({ status, verdict, warning }) {
  return html`
    <p class="verdict">
      ${status ? html`<span class="status ${status}">${verdict}</span>` : nothing}
      ${warning ? html`<span class="warning">${warning}</span>` : nothing}
    </p>`;
}

/** A list of the boxes. Choosing one moves the camera to it. */
export function legend({ marks }, view) {
  return html`
    <div class="legend rows">
      ${marks.map(mark => html`
        <button style="--color: ${mark.color}" @click=${() => view.aim([mark])}>
          <i class="swatch ${mark.isGuess ? "guess" : ""}"></i>
          <span>${mark.role ? html`<b>${mark.role}:</b> ` : nothing}${mark.name}</span>
          ${mark.score === null ? nothing : html`
            <i class="meter" style="--share: ${mark.score}"></i><small>${mark.score.toFixed(2)}</small>`}
        </button>`)}
    </div>`;
}

export function poaMap({ poa, marks }) {
  if (!poa) return nothing;
  const colors = poa.columns.map(index => marks[index].color);
  const cell = (weight, column) => html`
    <td style="--color: ${colors[column]}; --share: ${weight}">${weight < 0.05 ? "" : weight.toFixed(2)}</td>`;
  return html`
    <details class="poa">
      <summary>Phrase-object alignment</summary>
      <table>
        <tr>
          <th></th>
          ${poa.columns.map(index => html`<th style="color: ${marks[index].color}">${marks[index].name}</th>`)}
        </tr>
        ${poa.tokens.map((token, row) => html`<tr><th scope="row">${token}</th>${poa.weights[row].map(cell)}</tr>`)}
      </table>
    </details>`;
}
