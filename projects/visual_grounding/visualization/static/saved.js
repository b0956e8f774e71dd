// The saved page: a list of sentences, of which one is shown.

import { html, nothing, render } from "visualization/vendor/libraries.js";
import { HELP, drawAnswer, focusOf, legend, poaMap, sentence, verdict } from "visualization/answer.js";
import { SceneView } from "visualization/scene.js";

export default async function start({ scene, answers }) {
  const view = await SceneView.of(document.getElementById("scene"), scene);

  function choose(chosen) {
    const details = html`${legend(chosen, view)}${poaMap(chosen)}`;
    const item = answer => html`
      <li class=${answer === chosen ? "chosen" : ""}>
        <button aria-current=${answer === chosen} @click=${() => choose(answer)}>
          <span class="sentence">${sentence(answer)}</span>
          ${answer.status === "found" ? nothing : html`
            <small class="status ${answer.status}">${answer.verdict.split(":")[0]}</small>`}
        </button>
        ${answer === chosen ? details : nothing}
      </li>`;
    render(html`<h1 class="sentence">${sentence(chosen)}</h1>${verdict(chosen)}`,
      document.getElementById("caption"));
    render(html`${answers.length > 1 ? html`<ol class="list">${answers.map(item)}</ol>` : details}${HELP}`,
      document.getElementById("panel"));
    document.querySelector(".chosen > button")?.scrollIntoView({ block: "nearest" });
    drawAnswer(view, scene.objects, chosen);
    view.aim(focusOf(chosen));
  }

  choose(answers[0]);
}
