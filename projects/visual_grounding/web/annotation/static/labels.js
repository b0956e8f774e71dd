// Pure changes to one annotator's labels of a sentence. document.py has their form.

export const NO_LABELS = { target_ids: null, guessed: false, phrases: [], state: "draft" };

export const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** The objects of a phrase, or with a `row` of null, of the target. */
export const idsOf = (labels, row) => (row === null ? labels.target_ids : labels.phrases[row].object_ids);

export const allIds = labels => [...(labels.target_ids ?? []), ...labels.phrases.flatMap(phrase => phrase.object_ids)];

/**
 * Give a phrase or the target its objects. The target and its own phrase change together, to save
 * a click. That phrase has the span `subject` if the model named one, or else the target's objects.
 */
export function withObjects(labels, row, ids, subject) {
  const result = structuredClone(labels), target = labels.target_ids ?? [];
  const own = labels.phrases.findIndex(({ span, object_ids }) =>
    same(object_ids, target) && (subject ? same(span, subject) : target.length));
  if (row === null || (row === own && labels.guessed)) {
    Object.assign(result, { target_ids: ids, guessed: false });
    if (ids === null) result.state = "draft";
  }
  const phrase = result.phrases[row ?? own];
  if (phrase) Object.assign(phrase, { object_ids: ids ?? [], guessed: false });
  return result;
}

/** Add a phrase. It replaces the guesses that it overlaps, and if there was one, keeps its objects. */
export function withPhrase(labels, span) {
  const isReplaced = phrase =>
    same(phrase.span, span) || (phrase.guessed && phrase.span[0] < span[1] && span[0] < phrase.span[1]);
  const replaced = labels.phrases.filter(isReplaced);
  const phrase = { ...(replaced.length === 1 ? replaced[0] : { object_ids: [], guessed: false }), span };
  const phrases = [...labels.phrases.filter(other => !isReplaced(other)), phrase];
  return { ...labels, phrases: phrases.sort((a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1]) };
}

/** The labels as the annotator's own. A phrase that was given no object is dropped. */
export function confirmed({ target_ids, phrases }) {
  const named = phrases.filter(phrase => phrase.object_ids.length);
  return { target_ids, phrases: named.map(({ span, object_ids }) => ({ span, object_ids })), state: "done" };
}

/** Each phrase's colour. Phrases with the same objects share one, and `colors[0]` is the target's. */
export function colorsOf(labels, colors) {
  const keys = labels.phrases.map(({ object_ids }, row) => (object_ids.length ? String(object_ids) : row));
  const distinct = [...new Set([String(labels.target_ids), ...keys])];
  return keys.map(key => colors[distinct.indexOf(key) % colors.length]);
}
