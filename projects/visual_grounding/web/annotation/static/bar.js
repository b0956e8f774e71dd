// The bar at the top, and the messages over the scene.

import { html, nothing } from "visualization/vendor/libraries.js";
import { app, update } from "annotation/app.js";

export function undoOrRedo(which) {
  update({ ...app.session[which](), row: null, notice: null });
}

export function bar(tabs) {
  const { settings, session, place } = app, toReview = new Map(Object.entries(session.state?.toReview ?? {}));
  const scenes = html`
    <select aria-label="Scene" @change=${({ target }) => (location.search = new URLSearchParams({ scene: target.value }))}>
      ${settings.scenes.map(name => html`<option value=${name} ?selected=${name === session.scene}>
        ${name}${toReview.has(name) ? ` (${toReview.get(name)} to review)` : ""}</option>`)}
    </select>`;
  if (!app.view) return scenes;

  const open = name => {
    update({ tab: name, sentenceId: null, row: null, isAdding: false, hoveredId: null, notice: null });
    app.view.aim([]);
    tabs[name].open();
  };
  const rename = ({ target }) => {
    update({ annotator: target.value.trim() || place.annotator, row: null });
    target.value = place.annotator;
    target.blur();
    if (place.tab === "sentences") open("sentences");
  };
  const saving = session.fault ? "Not saving" : session.isSaved ? "Saved" : "Saving…";
  return html`
    ${scenes}
    <div class="tabs">
      ${Object.entries(tabs).map(([name, { title, count }]) => html`
        <button aria-pressed=${name === place.tab} @click=${() => open(name)}>
          ${title}${count() ? html` <small class="count">${count()}</small>` : nothing}
        </button>`)}
    </div>
    <button aria-label="Undo" title="Undo (Ctrl+Z)" ?disabled=${!session.history.undo.length}
      @click=${() => undoOrRedo("undo")}>↶</button>
    <button aria-label="Redo" title="Redo (Ctrl+Shift+Z)" ?disabled=${!session.history.redo.length}
      @click=${() => undoOrRedo("redo")}>↷</button>
    <small class="saving ${session.fault ? "warning" : ""}" role="status">${saving}</small>
    <label class="annotator"><small>Annotator</small>
      <input aria-label="Annotator" maxlength=${settings.maxName} .value=${place.annotator} @change=${rename}>
    </label>`;
}

export function notices() {
  const { fault } = app.session;
  return html`
    <div class="notices" role="alert">
      ${fault ? html`<p class="fault">${fault} This tab keeps your changes, and saves them as soon as it can.</p>` : nothing}
      ${app.notice ? html`<p class="notice" @click=${() => update({ notice: null })}>${app.notice}</p>` : nothing}
      ${app.busy ? html`<p>${app.busy}</p>` : nothing}
    </div>`;
}
