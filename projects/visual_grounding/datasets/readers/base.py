"""The base class of annotation readers."""

from ...structures import Description


class BaseReader:
    """Subclasses implement `read`. A reader that does not inherit gets these defaults too."""

    def read(self) -> list[Description]:
        raise NotImplementedError

    def describe_source(self) -> str:
        """Name the annotations in error messages."""
        return str(vars(self).get("ann_file", type(self).__name__))

    def set_test_mode(self, test_mode: bool) -> None:
        """Called before `read`, for a reader whose filters differ between training and testing."""

    def describe_protocol(self) -> str | None:
        """Name the reader's filters, for the heading of the results table."""
        return None

    def allows_unknown_objects(self) -> bool:
        """Whether a phrase may name an object that its scene lacks. It then counts as wrong."""
        return False
