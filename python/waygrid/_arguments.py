"""Checks of what callers pass, so that a mistake is named before it reaches the engine."""

import operator
import reprlib
import sys
from collections.abc import Callable
from typing import Any, TypeAlias

from . import _core

Check: TypeAlias = Callable[[str, Any], object]
"""Takes an argument's name and value, and gives the value as the engine takes it."""

_MOST_INT64 = 2**63 - 1
_MOST_INT32 = 2**31 - 1


def wrong_type(name: str, value: object, expected: str) -> TypeError:
    return TypeError(f"{name} is {reprlib.repr(value)}; expected {expected}")


def checked(call: Any, given: dict[str, object], checks: dict[str, Check]) -> dict[str, object]:
    """The keywords that were given to `call`, less those that are None or have their default."""
    return {
        name: checks[name](name, given[name])
        for name, default in call.__kwdefaults__.items()
        if given[name] is not default and given[name] is not None
    }


def as_integer(name: str, value: Any) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise wrong_type(name, value, "a whole number") from None
    if abs(number) > _MOST_INT64:
        raise OverflowError(f"{name} does not fit in 64 bits")
    return number


def as_switch(name: str, value: object) -> bool:
    if value not in (False, True):
        raise wrong_type(name, value, "True or False")
    return bool(value)


def as_cell(name: str, value: Any) -> tuple[int, int]:
    try:
        row, col = value
        return operator.index(row), operator.index(col)
    except (TypeError, ValueError):
        raise wrong_type(name, value, "(row, col), in whole numbers") from None


def is_mask(value: object) -> bool:
    return getattr(value, "ndim", 0) == 2 and getattr(value, "dtype", None) == "bool"


def as_packed_cells(name: str, values: Any) -> bytes:
    if (packed := _core.pack_cells(values)) is not None:
        return packed
    if is_mask(values):
        import numpy

        return _core.pack_mask(numpy.ascontiguousarray(values))
    is_table = getattr(values, "shape", ())[1:] == (2,) and hasattr(values, "tolist")
    if is_table and (packed := _core.pack_cells(values.tolist())) is not None:
        return packed
    expected = "a list of (row, col), in whole numbers, or a boolean mask"
    try:
        cells = [as_cell(name, value) for value in values]
    except TypeError:
        raise wrong_type(name, values, expected) from None
    for row, col in cells:
        if abs(row) > _MOST_INT32 or abs(col) > _MOST_INT32:
            raise ValueError(f"{name} holds ({row}, {col}), which is outside the map")
    return _core.pack_cells(cells) or b""


def as_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, value, "a str")
    return value


def as_utf8(name: str, value: object) -> bytes:
    return as_text(name, value).encode("utf-8", "surrogatepass")


_MISLEADING_MODES = {
    "1": "white pixels would be walls",
    "P": "numbers are places in its palette and no colours",
}


def require_plain_array(cells: object) -> None:
    """Refuses what would turn into an array that says something else than its owner sees."""
    mode = getattr(cells, "mode", None)
    if isinstance(mode, str) and mode in _MISLEADING_MODES:
        raise TypeError(
            f"this is an image in mode '{mode}', whose {_MISLEADING_MODES[mode]}; "
            'for dark walls, pass numpy.asarray(image.convert("L")) < 128'
        )
    masks = sys.modules.get("numpy.ma")  # No array has a mask unless this is loaded.
    if masks is not None and masks.is_masked(cells):
        raise ValueError(
            "this array has masked cells, which hold no value; "
            "say what they are, as in array.filled(Terrain.WALL)"
        )


def as_numbers(name: str, given: object, kinds: str = "buif") -> Any:
    """As an array that the engine can read. `kinds` are NumPy's."""
    import numpy

    require_plain_array(given)
    values = numpy.asarray(given)
    if values.dtype.kind not in kinds:
        raise wrong_type(name, given, "numbers")
    if values.dtype.char in "eg":
        return values.astype(float)
    return values if values.dtype.isnative else values.astype(values.dtype.newbyteorder())


def require_shape(name: str, array: Any, shape: tuple[int, ...]) -> None:
    if array.shape != shape:
        raise ValueError(f"{name} has the shape {array.shape}; expected {shape}")
