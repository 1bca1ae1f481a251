"""Checks of what callers pass, so that a mistake is named before it reaches the engine."""

import operator
import reprlib
from collections.abc import Iterable
from typing import Any

_MOST_INT64 = 2**63 - 1
_MOST_INT32 = 2**31 - 1


def wrong_type(name: str, value: object, expected: str) -> TypeError:
    return TypeError(f"{name} is {reprlib.repr(value)}; expected {expected}")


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


def as_cells(name: str, values: object) -> tuple[tuple[int, int], ...]:
    expected = "a list of (row, col), in whole numbers"
    if not isinstance(values, Iterable):
        raise wrong_type(name, values, expected)
    try:
        cells = tuple([as_cell(name, value) for value in values])
    except TypeError:
        raise wrong_type(name, values, expected) from None
    for row, col in cells:
        if abs(row) > _MOST_INT32 or abs(col) > _MOST_INT32:
            raise ValueError(f"{name} holds ({row}, {col}), which is outside the map")
    return cells


def as_text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, value, "a str")
    return value


def as_utf8(name: str, value: object) -> bytes:
    return as_text(name, value).encode("utf-8", "surrogatepass")
