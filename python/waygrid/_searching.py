"""The questions that can be asked of a level. Each lets other threads run meanwhile."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from . import _core
from ._arguments import as_utf8, wrong_type
from ._level import Level
from ._results import Replay, Report, Route

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray


def _cells_of(level: Level) -> _core.Cells:
    if not isinstance(level, Level):
        raise wrong_type("level", level, "a Level, such as read_level and parse_level give")
    return level.grid._cells


def _route_on(level: Level, record: dict[str, Any] | None) -> Route | None:
    return None if record is None else Route(**record, level=level)


def solve(level: Level) -> Route | None:
    """A shortest route, or None. Within one release, the same level always gives the same one."""
    return _route_on(level, _cells_of(level).route(level))


def moves(level: Level) -> int | None:
    """The length of a shortest route, or None. It is cheaper to find than the route."""
    return _cells_of(level).moves(level)


def check(level: Level, letters: str) -> Replay:
    """Plays the moves, which are U, D, L and R in either case, from each start in turn."""
    return Replay(**_cells_of(level).check(level, as_utf8("letters", letters)), level=level)


def report(level: Level) -> Report:
    """Answers a level designer's questions."""
    record = _cells_of(level).report(level)
    route = _route_on(level, record.pop("route"))
    return Report(**record, route=route)


def field(
    level: Level, of: Literal["start", "goal", "fire", "margin"] = "start"
) -> NDArray[numpy.float64]:
    """A number for each cell, or NaN where there is none.

    start: the fewest moves to stand there alive. goal: the fewest moves from there to win.
    fire: the tick at which it burns. margin: fire - (wait + start), or inf where no fire comes.
    """
    import numpy

    return numpy.asarray(_cells_of(level).field(level, as_utf8("of", of)))


def cpu_name() -> str:
    """The code path in use: baseline, avx2 or avx512."""
    return _core.cpu_name()
