"""What the searches give back."""

import contextlib
from dataclasses import dataclass, field
from typing import Any

from . import _core
from ._arguments import as_utf8
from ._grid import Cell, Grid
from ._level import Level


class _Moves:
    """Moves on a level. They keep its grid as it was, whatever is done to that later."""

    level: Level
    start: Cell
    letters: str
    _snapshot: _core.Snapshot

    def __post_init__(self) -> None:
        vars(self)["_snapshot"] = self.level.grid._cells.snapshot()

    def __getstate__(self) -> dict[str, Any]:
        then = Grid(self._snapshot.cells())
        return {**vars(self), "_snapshot": None if then == self.level.grid else then}

    def __setstate__(self, state: dict[str, Any]) -> None:
        then = state.get("_snapshot") or state["level"].grid
        vars(self).update(state, _snapshot=then._cells.snapshot())
        vars(self).setdefault("cost", state["moves"])  # The first release stored none.

    def _picture(self, title: str, is_partial: bool = False) -> str:
        then = self._snapshot.cells()
        return then.to_svg(
            self.level, as_utf8("title", title), self.start, self.letters, is_partial
        )


@dataclass(frozen=True, kw_only=True)
class Route(_Moves):
    """A way from a start to a goal."""

    moves: int
    letters: str
    """One of U, D, L and R for each move, or for a diagonal one 7, 9, 1 or 3, as on a keypad."""
    start: Cell
    end: Cell
    """The goal reached or, for a route to the edge, its last cell on the map."""
    broken: list[Cell] = field(hash=False)
    """The walls that it breaks, in order."""
    cost: float
    """An int if it is whole."""
    solved: bool = True
    """False for the route of a `partial` level that only comes as near to a goal as it can."""
    level: Level = field(repr=False, compare=False)

    def waypoints(self) -> list[Cell]:
        """The start, then the cell on the map where each move ends."""
        return self._snapshot.cells_along(self.level, self.start, self.end, self.letters, False)

    def turns(self) -> list[Cell]:
        """The start, each cell where the route turns, both ends of each portal, and the end."""
        return self._snapshot.cells_along(self.level, self.start, self.end, self.letters, True)

    def smooth(self) -> list[Cell]:
        """Some of the route's cells, between which a sprite can go in straight lines."""
        return self._snapshot.smooth(self.level, self.start, self.letters)

    def to_svg(self, *, title: str = "A route") -> str:
        """A picture of the moves, on the grid that they were found on."""
        return self._picture(title, not self.solved)

    _repr_svg_ = to_svg


@dataclass(frozen=True, kw_only=True)
class Replay(_Moves):
    """What came of playing some moves by the rules."""

    wins: bool
    moves: int
    """How many moves were given."""
    cost: float
    """Of the moves, as far as they can be made."""
    shortest: float | None
    """The cost of a best route, if there is one."""
    failed_at: int | None
    """The first move that fails, counted from 1."""
    why: str | None
    """Why the moves do not win."""
    start: Cell
    """A start that they win from, or else the one they get furthest from."""
    letters: str = field(repr=False)
    level: Level = field(repr=False, compare=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if "cost" not in state and self.failed_at:
            with contextlib.suppress(ValueError):  # The grid may have changed before it was stored.
                again = self.level.grid._cells.check(self.level, self.letters.encode())
                vars(self)["cost"] = again.cost

    def to_svg(self, *, title: str = "A replay") -> str:
        """A picture of the moves, as far as the one that fails."""
        return self._picture(title)

    _repr_svg_ = to_svg


@dataclass(frozen=True, kw_only=True)
class Reached:
    """A cell that the runner can come to."""

    cell: Cell
    cost: float
    last_move: str | None
    """The letter that ends some best route there. A start has none."""


@dataclass(frozen=True, kw_only=True)
class Report:
    """A level designer's questions, answered. One that does not apply is None, False or empty."""

    route: Route | None
    unique: bool | None
    """With a route: whether there is just one shortest pair of start and route."""
    why: str | None
    """With no route: the reason, in words."""
    nearest: Cell | None
    """With no route to goal cells: the reachable cell that is nearest one in rows plus columns."""
    fewest_breaks: int | None
    """Under `Walk`: the smallest budget that wins, whatever `breaks` is."""
    moves_by_breaks: list[tuple[int, float]] = field(hash=False)
    """Under `Walk`: (breaks, cost) for that budget, and each up to `breaks` that does better."""
    latest_start: int | None
    """With fire: the largest `wait` that wins. None if none does, or if every one does."""
    any_wait_wins: bool
    """With fire: whether every `wait` wins."""
    stuck: list[Cell] = field(hash=False)
    """Under `Slide`: the cells where one can stand, before any goal, and no longer win."""
    touched: int | None
    """Under `Slide`: how many cells can be passed over or stopped on."""


@dataclass(frozen=True, kw_only=True)
class Chokepoints:
    """The floor cells, starts and goals aside, that would leave no route if one were bedrock."""

    @dataclass(frozen=True, kw_only=True)
    class OfStart:
        start: Cell
        cost: float | None
        """Of a best route from that start."""
        cells: list[Cell] = field(hash=False)
        """Those that would cut that start off."""

    cells: list[Cell] = field(hash=False)
    """Row by row; empty with no route."""
    by_start: list[OfStart] = field(hash=False)
    """In the order of the level's starts, if there are several."""
