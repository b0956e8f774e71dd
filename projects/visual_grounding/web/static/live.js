// The live page. Its sentence is kept in the address, so that each tab has its own.

import { html, nothing, render } from "visualization/vendor/libraries.js";
import { HELP, drawAnswer, focusOf, legend, poaMap, sentence, verdict } from "visualization/answer.js";
import { SceneView } from "visualization/scene.js";
import { call } from "web/call.js";

const PAUSE = 250; // milliseconds without a key, after which the sentence is sent

export default async function start({ name, scene }) {
  const view = await SceneView.of(document.getElementById("scene"), scene);
  let timer, isWaiting = false, focus = "[]";

  function show(answer, message) {
    render(html`
      <input class="ask" aria-label="Sentence" placeholder="Describe an object in ${name}"
        autocomplete="off" autocapitalize="off" maxlength="4000"
        @input=${() => { clearTimeout(timer); timer = setTimeout(ask, PAUSE); }}>
      <div aria-live="polite">
        ${answer ? verdict(answer) : html`<p class="verdict message">${message}</p>`}
      </div>`, document.getElementById("caption"));
    render(html`
      <h2>${name}</h2>
      ${answer ? html`
        <p class="sentence asked">${sentence(answer)}</p>${legend(answer, view)}${poaMap(answer)}` : nothing}
      ${inventory(scene.objects, view)}${HELP}`, document.getElementById("panel"));
    // On a scan, outlines would crowd the answer. A layout has nothing else to show.
    drawAnswer(view, answer && scene.cloud ? [] : scene.objects, answer);
    // While the boxes stay the same, so does the view that the user chose.
    const boxes = focusOf(answer), before = focus;
    focus = JSON.stringify(boxes.map(box => box.corners));
    if (focus !== before) view.aim(boxes);
  }

  async function ask() {
    if (isWaiting) return;
    const text = input.value;
    history.replaceState(null, "", `#${new URLSearchParams({ text })}`);
    if (!text.trim()) return show(null, "Type a sentence.");
    isWaiting = true;
    const result = await call("answer", { text }).then(answer => [answer], error => [null, error.message]);
    isWaiting = false;
    if (input.value === text) show(...result);
    else ask();
  }

  show(null, "Type a sentence.");
  const input = document.querySelector(".ask");
  input.value = new URLSearchParams(location.hash.slice(1)).get("text") ?? "";
  input.focus();
  await ask();
}

/** What there is to ask about. Choosing a label moves the camera to its objects. */
function inventory(objects, view) {
  const groups = [...Map.groupBy(objects.filter(object => object.name), object => object.name)];
  return groups.length ? html`
    <h2>Objects here</h2>
    <div class="chips">
      ${groups.map(([label, boxes]) => html`
        <button @click=${() => view.aim(boxes)}>${label}${boxes.length > 1 ? ` ×${boxes.length}` : ""}</button>`)}
    </div>` : nothing;
}
