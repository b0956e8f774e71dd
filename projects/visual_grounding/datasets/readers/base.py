"""What a reader of annotations must do."""

from ...structures import Description


class BaseReader:
    """Write `read`. A class that does not inherit from this one still gets the other defaults."""

    def read(self) -> list[Description]:
        raise NotImplementedError

    def describe_source(self) -> str:
        """Name the annotations in error messages."""
        return str(vars(self).get("ann_file", type(self).__name__))

    def set_test_mode(self, test_mode: bool) -> None:
        """Called before `read`, for a reader whose filters differ between training and testing."""

    def describe_protocol(self) -> str | None:
        """Name those filters, for the line above a test's table."""
        return None

    def allows_unknown_objects(self) -> bool:
        """Whether a phrase may name an object that its scene lacks. It then counts as wrong."""
        return False
