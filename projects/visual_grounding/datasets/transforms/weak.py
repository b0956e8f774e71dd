"""Weak supervision (PhraseRefer, section 6.3)."""

import re
from dataclasses import replace

from ...registry import TRANSFORMS
from ...structures import Description, Objects, Phrase, Sample
from ...text.phrases import find_phrases
from .base import SampleTransform


@TRANSFORMS.register_module()
class ParseTargetPhrase(SampleTransform):
    """Replace any phrase annotations by one phrase for the target, found by rule.

    It is the first mention of the target's label that ends a noun phrase, or else the first noun
    phrase. A sentence with no target gets no phrase.
    """

    def __call__(self, sample: Sample) -> Sample:
        objects = sample.scene.require_objects()
        parsed = (_parse(item, objects) for item in sample.descriptions)
        return replace(sample, descriptions=tuple(parsed))


def _parse(item: Description, objects: Objects) -> Description:
    if not item.target_ids:
        return replace(item, phrases=None)
    label, spans = objects.labels[objects.rows(item.target_ids)[0]], find_phrases(item.text)
    mentions = re.finditer(rf"\b{re.escape(label)}(?:e?s)?\b", item.text, re.IGNORECASE)
    named = [match.span() for match in mentions if any(match.end() == end for _, end in spans)]
    phrases = tuple(Phrase(span, item.target_ids) for span in [*named, *spans][:1])
    return replace(item, phrases=phrases or None)
