"""Decides which labels of a sentence go into the sentence file, and which need a review."""

from .document import Json

NEEDS_REVIEW = "unsure", "disagree"


def finished(sentence: Json) -> list[Json]:
    """Return the labels of each annotator who has confirmed the sentence or marked it unsure."""
    return [labels for labels in sentence["annotators"].values() if labels["state"] != "draft"]


def targets(labels: Json) -> frozenset[int] | None:
    return None if labels["target_ids"] is None else frozenset(labels["target_ids"])


def phrases(labels: Json) -> frozenset[tuple[int, int, frozenset[int]]]:
    """Return each phrase that has an object, in a form that compares regardless of order."""
    named = (phrase for phrase in labels["phrases"] if phrase["object_ids"])
    return frozenset((p["span"][0], p["span"][1], frozenset(p["object_ids"])) for p in named)


def status(sentence: Json) -> str:
    """Return "open", "settled", "reviewed", or one of `NEEDS_REVIEW`."""
    if (review := sentence.get("review")) and review["state"] == "done":
        return "reviewed"
    readings = finished(sentence)
    if any(labels["state"] == "unsure" for labels in readings):
        return "unsure"
    if len({(targets(labels), phrases(labels)) for labels in readings}) > 1:
        return "disagree"
    return "settled" if readings else "open"


def final_labels(sentence: Json) -> Json | None:
    """Return the labels to train on. Until it is settled, a sentence has those it came with."""
    match status(sentence):
        case "reviewed":
            return sentence["review"]
        case "settled":
            return finished(sentence)[0]
    return sentence.get("imported")
