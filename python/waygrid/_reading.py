"""Maps and judges' inputs, from files and from text."""

import os
import pathlib
import warnings
from collections.abc import Iterable
from typing import TypeAlias

from . import _core
from ._arguments import as_integer, as_utf8, wrong_type
from ._grid import grid_around
from ._level import Level
from ._rules import RULES_BY_NAME

Contents: TypeAlias = str | bytes | Iterable[str] | Iterable[Iterable[str]]


def _bytes_of(contents: Contents) -> bytes:
    if isinstance(contents, bytes | bytearray):
        return bytes(contents)
    if not isinstance(contents, str):
        try:
            contents = "\n".join(["".join(line).rstrip("\r\n") for line in contents])
        except TypeError:
            raise wrong_type("contents", contents, "a str, bytes, or lines of text") from None
    return as_utf8("contents", contents)


def _names(argument: str, names: Iterable[str]) -> list[bytes]:
    return [as_utf8(argument, name) for name in ([names] if isinstance(names, str) else names)]


def _read(
    source: bytes,
    is_path: bool,
    problem: str | None,
    wall_layers: Iterable[str],
    wall_classes: Iterable[str],
    wall_tiles: Iterable[int],
) -> Level:
    cells, query, notes = _core.read(
        source,
        is_path,
        b"" if problem is None else as_utf8("problem", problem),
        _names("wall_layers", wall_layers),
        _names("wall_classes", wall_classes),
        [as_integer("a wall tile", tile) for tile in wall_tiles],
    )
    for note in notes:
        warnings.warn(note, stacklevel=3)
    rule, settings = query.pop("rules")
    return Level(grid_around(cells), **query, rules=RULES_BY_NAME[rule](**settings))


def read_level(
    path: str | os.PathLike[str],
    *,
    problem: str | None = None,
    wall_layers: Iterable[str] = (),
    wall_classes: Iterable[str] = (),
    wall_tiles: Iterable[int] = (),
) -> Level:
    """Reads a file that holds one map: plain text, a judge's input, Moving AI, PNG or Tiled.

    `problem` names the judge problem whose input it is, such as "boj-5427"; the three founding
    problems need none. The other options say what counts as a wall in a Tiled map.
    """
    file = pathlib.Path(path)
    if not file.is_fifo():  # A pipe can be opened only once.
        file.open("rb").close()  # For Python's own OSError.
    return _read(os.fsencode(file), True, problem, wall_layers, wall_classes, wall_tiles)


def parse_level(
    contents: Contents,
    *,
    problem: str | None = None,
    wall_layers: Iterable[str] = (),
    wall_classes: Iterable[str] = (),
    wall_tiles: Iterable[int] = (),
) -> Level:
    """As `read_level`, for a file's contents or its lines."""
    return _read(_bytes_of(contents), False, problem, wall_layers, wall_classes, wall_tiles)


def judge(problem: str, contents: Contents) -> str:
    """What the judge expects for this input to a problem, without the last newline."""
    answers, notes = _core.judge(as_utf8("problem", problem), _bytes_of(contents))
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return "\n".join(answers)
