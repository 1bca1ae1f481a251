"""What the searches give back."""

from dataclasses import dataclass, field

from ._arguments import as_utf8
from ._grid import Cell
from ._level import Level


@dataclass(frozen=True, kw_only=True)
class Route:
    """A way from a start to a goal."""

    moves: int
    letters: str
    """One of U, D, L and R for each move."""
    start: Cell
    end: Cell
    """The goal reached or, for a route to the edge, its last cell on the map."""
    broken: list[Cell] = field(hash=False)
    """The walls that it breaks, in order."""
    level: Level = field(repr=False, compare=False)

    def waypoints(self) -> list[Cell]:
        """The start, then the cell on the map where each move ends."""
        return self.level.grid._cells.waypoints(self.level, self.start, self.letters)

    def to_svg(self, *, title: str = "A route") -> str:
        """A picture of the moves, played on the grid as it is now."""
        cells = self.level.grid._cells
        return cells.to_svg(self.level, self.start, self.letters, as_utf8("title", title))

    def _repr_svg_(self) -> str:
        return self.to_svg()


@dataclass(frozen=True, kw_only=True)
class Replay:
    """What came of playing some moves by the rules."""

    wins: bool
    moves: int
    """How many moves were given."""
    shortest: int | None
    """The length of a shortest route, if there is one."""
    failed_at: int | None
    """The first move that fails, counted from 1."""
    why: str | None
    """Why the moves do not win."""
    start: Cell
    """A start that they win from, or else the one they get furthest from."""
    letters: str = field(repr=False)
    level: Level = field(repr=False, compare=False)

    def to_svg(self, *, title: str = "A replay") -> str:
        """A picture of the moves, as far as the one that fails."""
        cells = self.level.grid._cells
        return cells.to_svg(self.level, self.start, self.letters, as_utf8("title", title))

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
    moves_by_breaks: list[tuple[int, int]] = field(hash=False)
    """Under `Walk`: (breaks, moves) for that budget, and each up to `breaks` that does better."""
    latest_start: int | None
    """With fire: the largest `wait` that wins. None if none does, or if every one does."""
    any_wait_wins: bool
    """With fire: whether every `wait` wins."""
    stuck: list[Cell] = field(hash=False)
    """Under `Slide`: the cells where one can stand, before any goal, and no longer win."""
    touched: int | None
    """Under `Slide`: how many cells can be passed over or stopped on."""
