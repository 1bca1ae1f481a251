"""The questions that can be asked of a level. Each lets other threads run meanwhile."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, overload

from . import _core
from ._arguments import as_integer, as_numbers, as_packed_cells, as_utf8, require_shape, wrong_type
from ._grid import Cell
from ._level import Level
from ._results import Chokepoints, Reached, Replay, Report, Route

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

FieldKind: TypeAlias = Literal[
    "start", "goal", "fire", "margin", "next", "owner", "region", "latest"
]
Number = TypeVar("Number", "numpy.int32", "numpy.float64")


def _cells_of(level: Level) -> _core.Cells:
    if not isinstance(level, Level):
        raise wrong_type("level", level, "a Level, such as read_level and parse_level give")
    return level.grid._cells


def solve(level: Level) -> Route | None:
    """A route of least cost, or None. Within one release, a level always gives the same one."""
    return _cells_of(level).route(level)


def batch(levels: Iterable[Level], *, threads: int = 0) -> list[Route | None]:
    """What `solve` gives for each level. Those that share a grid are solved on many threads.

    With `threads=0` there is one for each core. A bad level raises ValueError, with its number.
    """
    if not isinstance(levels, Iterable):
        raise wrong_type("levels", levels, "a list of Levels")
    if as_integer("threads", threads) < 0:
        raise ValueError(f"threads is {threads}; expected 0 or more")
    levels = list(levels)
    by_grid: dict[_core.Cells, list[int]] = {}
    for number, level in enumerate(levels):
        by_grid.setdefault(_cells_of(level), []).append(number)
    routes: list[Route | None] = [None] * len(levels)
    for cells, numbers in by_grid.items():
        records = cells.batch([levels[number] for number in numbers], min(threads, len(numbers)))
        for number, record in zip(numbers, records, strict=True):
            if isinstance(record, ValueError):
                record.args = (f"levels[{number}]: {record}",)
                raise record
            routes[number] = record
    return routes


def cost(level: Level) -> float | None:
    """The cost of a best route, or None. It is cheaper to find than the route."""
    return _cells_of(level).cost(level)


def moves(level: Level) -> int | None:
    """The length of the route that `solve` gives, if that wins. Without costs it is as `cost`."""
    return _cells_of(level).moves(level)


def check(level: Level, letters: str) -> Replay:
    """Plays the moves, which are a route's letters in either case, from each start in turn."""
    return _cells_of(level).check(level, as_utf8("letters", letters))


def _as_cell(name: str, value: Cell) -> Cell:
    return _core.unpack_cells(as_packed_cells(name, [value]))[0]


def hint(level: Level, letters: str, *, start: Cell | None = None) -> str | None:
    """A best way on after those moves: "" if they win, and None if one fails or there is none.

    They are played from `start`, or else from the start that `check` gives.
    """
    given = None if start is None else _as_cell("start", start)
    return _cells_of(level).hint(level, as_utf8("letters", letters), given)


def visible(level: Level, a: Cell, b: Cell) -> bool:
    """Whether the runner could go straight from the centre of one cell to the other's."""
    return _cells_of(level).visible(level, _as_cell("a", a), _as_cell("b", b))


def reachable(level: Level) -> list[Reached]:
    """The cells that the runner can come to, by cost, row and column."""
    return _cells_of(level).reachable(level)


def set_interrupt(says_stop: Callable[[], object] | None) -> None:
    """This thread's later searches call it about once a millisecond, and stop if it is true.

    They then raise an `Error` of the kind "interrupted". Ctrl-C needs no callback.
    """
    if says_stop is not None and not callable(says_stop):
        raise wrong_type("says_stop", says_stop, "a function, or None")
    _core.set_interrupt(says_stop)


def report(level: Level) -> Report:
    """Answers a level designer's questions."""
    return _cells_of(level).report(level)


def chokepoints(level: Level) -> Chokepoints:
    """The cells where a tower may not be built."""
    return _cells_of(level).chokepoints(level)


def _output(out: object, shape: tuple[int, int], *types: str) -> NDArray[Any]:
    """`out` if the engine can write straight into it, or for None a new array of float64."""
    import numpy

    if out is None:
        return numpy.empty(shape)
    if not isinstance(out, numpy.ndarray) or out.dtype not in types:
        raise wrong_type("out", getattr(out, "dtype", out), f"an array of {' or '.join(types)}")
    require_shape("out", out, shape)
    if not (out.flags.c_contiguous and out.flags.aligned and out.flags.writeable):
        raise ValueError("out must be writeable, aligned and contiguous, row by row")
    return out


@overload
def field(level: Level, of: FieldKind = ..., *, out: None = ...) -> NDArray[numpy.float64]: ...
@overload
def field(level: Level, of: FieldKind = ..., *, out: NDArray[Number]) -> NDArray[Number]: ...
def field(level: Level, of: FieldKind = "start", *, out: object = None) -> NDArray[Any]:
    """A number for each cell, or NaN where there is none.

    start: the least cost to stand there alive. goal: the least cost from there to win.
    fire: the tick at which it burns. margin: fire - (wait + start), or inf where no fire comes.
    next: a best move from there, as its digit on a keypad. owner: the number of the nearest start.
    region: a number shared by cells that reach each other. latest: the largest wait that wins.

    `out` is an array of float64 or int32 to fill. In int32, -1 is none and 2**31 - 1 is inf.
    """
    cells = _cells_of(level)
    table = _output(out, cells.shape(), "float64", "int32")
    cells.field(level, as_utf8("of", of), table)
    return table


def relax(
    level: Level, values: ArrayLike, *, out: NDArray[numpy.float64] | None = None
) -> NDArray[numpy.float64]:
    """Lowers each cell's value to the least of any cell's value plus the cost of going there.

    NaN is no value. `out` is an array of float64 to fill, and may be `values` itself.
    """
    cells = _cells_of(level)
    given = as_numbers("values", values, "uif")
    require_shape("values", given, cells.shape())
    table = _output(out, cells.shape(), "float64")
    table[...] = given
    cells.relax(level, table)
    return table
