"""What the searches give back."""

from dataclasses import dataclass, field
from typing import Any

from ._arguments import as_utf8
from ._grid import Cell
from ._level import Level

_AS_MOVES: Any = None


class _Costed:
    """Moves with a cost, which is their number unless one is given."""

    def __post_init__(self) -> None:
        if vars(self).get("cost") is _AS_MOVES:
            vars(self)["cost"] = vars(self)["moves"]

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self.__post_init__()  # The first release pickled no cost.


@dataclass(frozen=True, kw_only=True, repr=False)
class Route(_Costed):
    """A way from a start to a goal."""

    moves: int
    letters: str
    """One of U, D, L and R for each move, or for a diagonal one 7, 9, 1 or 3, as on a keypad."""
    start: Cell
    end: Cell
    """The goal reached or, for a route to the edge, its last cell on the map."""
    broken: list[Cell] = field(hash=False)
    """The walls that it breaks, in order."""
    cost: float = _AS_MOVES
    """An int if it is whole."""
    solved: bool = True
    """False for the route of a `partial` level that only comes as near to a goal as it can."""
    level: Level = field(repr=False, compare=False)

    def __repr__(self) -> str:
        names = ["moves", "letters", "start", "end", "broken"]
        if self.cost != self.moves:
            names.append("cost")
        if not self.solved:
            names.append("solved")
        return f"Route({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    def waypoints(self) -> list[Cell]:
        """The start, then the cell on the map where each move ends."""
        return self.level.grid._cells.waypoints(self.level, self.start, self.letters)

    def turns(self) -> list[Cell]:
        """The start, each cell where the route turns, both ends of each portal, and the end."""
        return self.level.grid._cells.turns(self.level, self.start, self.letters)

    def to_svg(self, *, title: str = "A route") -> str:
        """A picture of the moves, played on the grid as it is now."""
        return self.level.grid._cells.to_svg(
            self.level, self.start, self.letters, not self.solved, as_utf8("title", title)
        )

    def _repr_svg_(self) -> str:
        return self.to_svg()


@dataclass(frozen=True, kw_only=True)
class Replay(_Costed):
    """What came of playing some moves by the rules."""

    wins: bool
    moves: int
    """How many moves were given."""
    shortest: float | None
    """The cost of a best route, if there is one."""
    failed_at: int | None
    """The first move that fails, counted from 1."""
    why: str | None
    """Why the moves do not win."""
    start: Cell
    """A start that they win from, or else the one they get furthest from."""
    cost: float = field(default=_AS_MOVES, repr=False, compare=False)
    """Of the moves, as far as they can be made."""
    letters: str = field(repr=False)
    level: Level = field(repr=False, compare=False)

    def to_svg(self, *, title: str = "A replay") -> str:
        """A picture of the moves, as far as the one that fails."""
        cells = self.level.grid._cells
        return cells.to_svg(self.level, self.start, self.letters, False, as_utf8("title", title))

    def _repr_svg_(self) -> str:
        return self.to_svg()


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
