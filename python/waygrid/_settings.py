"""The engine's table of settings, as the fields of dataclasses."""

import functools
from typing import Any, TypeVar

from . import _core
from ._arguments import Check, as_integer, as_packed_cells, as_switch, as_text

FROM_TABLE: Any = None
"""Stands for a field's default. Such a field is declared only for the sake of type checkers."""

Class = TypeVar("Class", bound=type[Any])


def _as_texts(name: str, value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list | tuple) else [value]
    return tuple(as_text(name, entry) for entry in entries)


def _as_count_or_none(name: str, value: object) -> int | None:
    return None if value is None else as_integer(name, value)


_CHECKS: dict[str, Check] = {
    "count": as_integer,
    "switch": as_switch,
    "choice": as_text,
    "letters": as_text,
    "cells": as_packed_cells,
    "texts": _as_texts,
}


def _unpack_when_read(cls: type, name: str) -> None:
    """A mask may have millions of cells, and making their tuples takes longer than a search."""
    packed = f"_{name}"
    cells = functools.cached_property(lambda it: tuple(_core.unpack_cells(getattr(it, packed))))
    cells.__set_name__(cls, name)
    setattr(cls, name, cells)
    setattr(cls, packed, b"")


def with_settings(cls: Class) -> Class:
    """Gives a rule, or the level, a field, a check and a line of help for each of its settings."""
    cls._checks = {}
    cls.__doc__ = (cls.__doc__ or "").rstrip() + "\n"
    for setting in _core.settings():
        name, default = setting["name"], setting["default"]
        if cls.__name__.lower() in (setting["rules"] or ["level"]):
            cls.__annotations__.setdefault(name, object)
            cls._checks[name] = _as_count_or_none if default is None else _CHECKS[setting["kind"]]
            cls.__doc__ += f"\n    {name}: {setting['help']}."
            setattr(cls, name, default)
            if setting["kind"] == "cells":
                _unpack_when_read(cls, name)
    return cls
