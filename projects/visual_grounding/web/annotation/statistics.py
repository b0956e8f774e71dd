"""The statistics of PhraseRefer's Table 1, and how well the annotators agree."""

from collections import Counter
from itertools import combinations

from .consensus import NEEDS_REVIEW, finished, phrases, status, targets
from .document import Json
from .files import AnnotationFiles

type Table = list[list[str]]  # the header, and then the rows


def statistics(files: AnnotationFiles) -> list[Table]:
    """Return a table of the sentence files' contents, and one of the annotators' work."""
    entries = list(files.entries.values())
    columns = [
        [name, *_counts([e.record for e in entries if e.split == split and e.is_labelled])]
        for split, name in files.splits.items()
        if split == "train" or any(entry.split == split for entry in entries)
    ]
    names = ["Labelled", "Sentences", "Phrases", "Phrases per sentence", "Words per phrase"]
    rows = [list(row) for row in zip(names, *columns, strict=True)]
    return [rows, _agreement([entry.sentence for entry in entries])]


def _counts(records: list[Json]) -> list[str]:
    texts = [
        record["text"][int(phrase["span"][0]) : int(phrase["span"][1])]
        for record in records
        for phrase in record.get("phrases") or ()
    ]
    words = sum(len(text.split()) for text in texts)
    ratios = _ratio(len(texts), len(records), ".2f"), _ratio(words, len(texts), ".2f")
    return [f"{len(records):,}", f"{len(texts):,}", *ratios]


def _agreement(sentences: list[Json]) -> Table:
    """Compare each pair of annotators of each sentence, as they were before any review."""
    readings = list(map(finished, sentences))
    pairs = [pair for labels in readings for pair in combinations(labels, 2)]
    same_target = [targets(a) == targets(b) and targets(a) is not None for a, b in pairs]
    same = sum(t and phrases(a) == phrases(b) for t, (a, b) in zip(same_target, pairs, strict=True))
    shared_phrases = sum(2 * len(phrases(a) & phrases(b)) for a, b in pairs)
    all_phrases = sum(len(phrases(a)) + len(phrases(b)) for a, b in pairs)
    statuses = Counter(map(status, sentences))
    return [
        ["Agreement", "All"],
        ["Sentences with two annotators", f"{sum(len(labels) > 1 for labels in readings):,}"],
        ["Same target", _ratio(sum(same_target), len(pairs), ".1%")],
        ["Same phrases (F1)", _ratio(shared_phrases, all_phrases, ".1%")],
        ["Same in everything", _ratio(same, len(pairs), ".1%")],
        ["To review", f"{sum(statuses[name] for name in NEEDS_REVIEW):,}"],
        ["Reviewed", f"{statuses['reviewed']:,}"],
    ]


def _ratio(part: int, whole: int, form: str) -> str:
    return format(part / whole, form) if whole else "-"
