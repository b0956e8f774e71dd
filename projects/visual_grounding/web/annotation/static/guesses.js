// The labels that a sentence starts with: those of its file, and the model's guesses for the rest.

import { call } from "web/call.js";
import { app, update } from "annotation/app.js";
import { NO_LABELS } from "annotation/labels.js";

const replies = new Map(); // by text; null while the model is at work
let objectsAsked = "";

/** Return the model's reply if it has come, and otherwise ask for it. */
function replyTo(text) {
  const boxes = Object.entries(app.objects).map(([id, { label, box }]) => [id, label, box]);
  // Ask again when the objects change, or when the server is back.
  const objects = JSON.stringify([boxes, app.session.fault]);
  if (objects !== objectsAsked) replies.clear();
  objectsAsked = objects;
  if (!replies.has(text)) {
    replies.set(text, null);
    call("guess", { scene: app.session.scene, text })
      .catch(error => ({ labels: NO_LABELS, subject: null, notice: error.message }))
      .then(reply => {
        if (objects === objectsAsked) replies.set(text, reply);
        update();
      });
  }
  return replies.get(text);
}

/** The span of the phrase that names the target, if the model has been asked. */
export function subjectOf({ text }) {
  const reply = replies.get(text);
  return reply?.labels.phrases[reply.subject]?.span;
}

/** Return `labels`, with `isWaiting` or a `notice` if the model has not given its part. */
export function startingLabels({ text, imported }) {
  const mainIds = ids => [...new Set(ids.map(id => app.aliases[id] ?? id))].sort((a, b) => a - b);
  const given = imported && {
    ...NO_LABELS,
    target_ids: mainIds(imported.target_ids),
    phrases: imported.phrases.map(({ span, object_ids }) => ({ span, object_ids: mainIds(object_ids) })),
  };
  if (!app.settings.hasModel || given?.phrases.length) return { labels: given ?? NO_LABELS };
  const reply = replyTo(text);
  if (!reply) return { labels: given ?? NO_LABELS, isWaiting: true };
  if (!given) return reply;
  const { phrases } = structuredClone(reply.labels);
  if (reply.subject !== null) phrases[reply.subject].object_ids = given.target_ids;
  return { labels: { ...given, phrases } };
}
