"""Validates JSON records with pydantic, and reports a fault in one plain line."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, FiniteFloat, PlainValidator, ValidationError

from ..errors import InputError
from .files import parse_id


def validate[Model: BaseModel](model: type[Model], record: object) -> Model:
    """Parse a record. Call it inside `reading`, which adds the file and record to an error."""
    try:
        return model.model_validate(record)
    except ValidationError as error:
        raise InputError(_first_fault(error)) from None


def _first_fault(error: ValidationError) -> str:
    """Name the field and the cause, as in `phrases[0].span must be a valid list, not 3`."""
    fault = error.errors()[0]
    path = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in fault["loc"])
    field = "".join(path).removeprefix(".")
    if fault["type"] == "missing":
        return f"{field!r} is missing"
    if fault["type"] == "value_error":  # from one of our validators, which quote the value
        cause = _one_line(str(fault["ctx"]["error"]))
        return f"{field} {cause}" if cause.startswith("must ") else f"{field}: {cause}"

    value = _one_line(repr(fault["input"]))[:80]
    if fault["type"] == "model_type":
        expected = f"{field} must be" if field else "expected"
        return f"{expected} a JSON object, not {value}"
    # pydantic writes "Input should be a valid integer, got a number with a fractional part".
    rule = re.sub(r"^\w+ should | after validation|,.*", "", fault["msg"])
    return f"{field} must {rule}, not {value}"


def _one_line(text: str) -> str:
    """An array's repr has line breaks."""
    return re.sub(r"\s*\n\s*", " ", text)


def _to_float(value: Any) -> Any:
    """Accept all that `float` accepts. Pass anything else on, for pydantic to refuse."""
    try:
        return float(value)
    except TypeError, ValueError, OverflowError:
        return value


Id = Annotated[int, PlainValidator(parse_id)]
Number = Annotated[FiniteFloat, BeforeValidator(_to_float)]
WholeNumber = Annotated[int, BeforeValidator(_to_float)]
