"""The base class of the pipeline's transforms."""

from collections.abc import Callable

from ...structures import Sample


class SampleTransform:
    """Maps a `Sample` to a `Sample`, and takes all its randomness from `sample.rng`."""

    # In training, a large scan is subsampled as it is loaded, unless a step sets this.
    needs_all_points = False

    def __call__(self, sample: Sample) -> Sample:
        raise NotImplementedError

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def training_only(self) -> str | None:
        """If the step uses the ground truth, a phrase that says how. Testing then rejects it."""
        return None

    @property
    def protocol_name(self) -> str | None:
        """How the line above a test's table mentions the step, if at all."""
        return f"after {self.name}"

    @property
    def candidate_limit(self) -> int | None:
        """The maximum number of candidate objects that the step leaves per sentence, if any."""
        return None


class PlainTransform(SampleTransform):
    """Adapts any other callable that maps a `Sample` to a `Sample`."""

    needs_all_points = True

    def __init__(self, function: Callable[[Sample], Sample]) -> None:
        self.function = function

    def __call__(self, sample: Sample) -> Sample:
        return self.function(sample)

    @property
    def name(self) -> str:
        return type(self.function).__name__
