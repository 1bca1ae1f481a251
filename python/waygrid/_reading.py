"""Maps and judges' inputs, from files and from text."""

import os
import pathlib
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from . import _core
from ._arguments import (
    Check,
    as_integer,
    as_switch,
    as_utf8,
    checked,
    require_plain_array,
    wrong_type,
)
from ._grid import Array
from ._level import Level

Contents: TypeAlias = str | bytes | Iterable[str] | Iterable[Iterable[str]]
Matrix: TypeAlias = "Array | Iterable[Iterable[float]]"
Legend: TypeAlias = Mapping[Any, str] | Iterable[str]

_LARGEST_THRESHOLD = 256


def as_contents(name: str, contents: Contents) -> bytes:
    if isinstance(contents, bytes | bytearray):
        return bytes(contents)
    if not isinstance(contents, str):
        try:
            contents = "\n".join(["".join(line).rstrip("\r\n") for line in contents])
        except TypeError:
            raise wrong_type(name, contents, "a str, bytes, or lines of text") from None
    return as_utf8(name, contents)


def _bytes_of_matrix(contents: Any) -> bytes:
    """Rows of cells as JSON, and anything else as text."""
    if isinstance(contents, str | bytes | bytearray) or not isinstance(contents, Iterable):
        return as_contents("contents", contents)
    require_plain_array(contents)
    rows = [
        list(row) if isinstance(row, Iterable) and not isinstance(row, str) else row
        for row in (contents.tolist() if hasattr(contents, "tolist") else contents)
    ]
    cells = (cell for row in rows if isinstance(row, list) for cell in row)
    if all(isinstance(cell, str) and len(cell.rstrip("\r\n") or cell) == 1 for cell in cells):
        return as_contents("contents", rows)
    import json  # Slower to load than most maps are to solve.

    return json.dumps(rows, default=float).encode()


def _as_names(name: str, names: Iterable[str]) -> list[bytes]:
    return [as_utf8(name, each) for each in ([names] if isinstance(names, str) else names)]


def _as_entries(name: str, legend: Legend) -> list[bytes]:
    if isinstance(legend, Mapping):
        keys = [int(key) if isinstance(key, bool) else key for key in legend]
        legend = [f"{key}={meaning}" for key, meaning in zip(keys, legend.values(), strict=True)]
    if not isinstance(legend, Iterable):
        raise wrong_type(name, legend, 'a dict, or a list of "KEY=MEANING"')
    return _as_names(f"an entry of {name}", legend)


def _as_threshold(name: str, value: object) -> object:
    if not 0 <= as_integer(name, value) <= _LARGEST_THRESHOLD:
        raise ValueError(f"{name} is {value}; expected 0 to {_LARGEST_THRESHOLD}")
    return value


_OPTIONS: dict[str, Check] = {
    "problem": as_utf8,
    "wall_layers": _as_names,
    "wall_classes": _as_names,
    "wall_tiles": lambda _, tiles: [as_integer("a wall tile", tile) for tile in tiles],
    "legend": _as_entries,
    "level": as_utf8,
    "threshold": _as_threshold,
    "costs": lambda _, path: os.fspath(path),
    "trim": as_switch,
    "standalone": as_switch,
}


def read_level(
    path: str | os.PathLike[str],
    *,
    problem: str | None = None,
    wall_layers: Iterable[str] = (),
    wall_classes: Iterable[str] = (),
    wall_tiles: Iterable[int] = (),
    legend: Legend = (),
    level: str | None = None,
    threshold: int | None = None,
    costs: str | os.PathLike[str] | None = None,
    trim: bool = False,
    standalone: bool = False,
) -> Level:
    """Reads a file that holds one map, in any format that the command reads.

    `problem` names the judge problem whose input it is, such as "boj-5427"; the three founding
    problems need none. `legend` says what the file's symbols, numbers, colours or layers mean, as
    in {0: "floor", 1: "wall"} or ["class:water=pit"], and the `wall_` options are short forms that
    come before it. `level` names a level of an LDtk project. A pixel of a PNG is dark if its
    brightness is under `threshold`. `costs` names a matrix or a grey PNG of each cell's cost.
    `trim` leaves out empty rows and columns around a text map, and `standalone` reads a Tiled map
    without the tilesets that are missing.
    """
    file = pathlib.Path(path)
    if not file.is_fifo():  # A pipe can be opened only once.
        file.open("rb").close()  # For Python's own OSError.
    return _core.read_level(file, checked(read_level, locals(), _OPTIONS))


def parse_level(
    contents: "Contents | Matrix",
    *,
    problem: str | None = None,
    wall_layers: Iterable[str] = (),
    wall_classes: Iterable[str] = (),
    wall_tiles: Iterable[int] = (),
    legend: Legend = (),
    level: str | None = None,
    threshold: int | None = None,
    costs: str | os.PathLike[str] | None = None,
    trim: bool = False,
    standalone: bool = False,
) -> Level:
    """As `read_level`, for a file's contents or its lines, or rows of cells."""
    return _core.parse_level(_bytes_of_matrix(contents), checked(parse_level, locals(), _OPTIONS))


def judge(problem: str, contents: Contents) -> str:
    """What the judge expects for this input to a problem, without the last newline."""
    answers = _core.judge(as_utf8("problem", problem), as_contents("contents", contents))
    return answers.removesuffix("\n")
