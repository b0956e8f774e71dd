"""What every annotation reader yields, and the sample made from it."""

from dataclasses import dataclass

import numpy as np

from .scene import Scene


@dataclass(frozen=True, slots=True)
class Phrase:
    """A mention of one or more objects."""

    span: tuple[int, int]  # characters of the text, the end excluded
    object_ids: tuple[int, ...]

    def shifted(self, offset: int) -> Phrase:
        return Phrase((self.span[0] + offset, self.span[1] + offset), self.object_ids)


@dataclass(frozen=True, slots=True)
class Description:
    """A sentence about a scene, from any data set."""

    scene_id: str
    text: str
    target_ids: tuple[int, ...] = ()  # several for a set, or fused sentences; none at inference
    key: str = ""  # the data set's name for it: ScanRefer's `ann_id`, or a row number
    phrases: tuple[Phrase, ...] | None = None  # None where not annotated
    subsets: frozenset[str] = frozenset()  # such as "unique" or "view-dependent"
    distractor_ids: tuple[int, ...] | None = None  # objects that fit but for the relation
    context_ids: tuple[int, ...] | None = None  # the given objects to choose among; None for all
    weight: float = 1.0  # in the loss
    annotated_id: int | None = None  # the target's id in the file, if that is an alias
    # Every object that fits the text, which may be none. None where only the target is known.
    matching_ids: tuple[int, ...] | None = None
    count: int = 1  # how many objects it asks for; 0 for all that fit
    viewpoint: tuple[float, ...] | None = None  # the speaker's x and y, and unit direction in them

    @property
    def is_labelled(self) -> bool:
        """False for a user's question, and for the placeholder of a scan without sentences."""
        return bool(self.target_ids) or self.matching_ids is not None

    @property
    def mentioned_ids(self) -> list[int]:
        return [id_ for phrase in self.phrases or () for id_ in phrase.object_ids]


@dataclass(frozen=True, eq=False)
class Sample:
    """One scene with several sentences: the unit of training, evaluation and inference."""

    scene: Scene
    descriptions: tuple[Description, ...]
    rng: np.random.Generator  # the source of every random choice about this sample
    repeat: int = 0  # which pass this is, of a test that averages over several seeds
