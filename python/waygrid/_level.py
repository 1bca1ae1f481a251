"""A grid, and a question about it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ._arguments import as_cells, as_switch, as_utf8, wrong_type
from ._grid import Array, Cell, Grid
from ._rules import Rules, Skate, Slide, Walk

Cells: TypeAlias = "Iterable[Sequence[int]] | Array"

_PLAIN_WALK = Walk()


@dataclass(frozen=True, init=False)
class Level:
    """The shortest way from any of the starts to any of the goals, or with `to_edge` off the map.

    A `Grid` is shared, not copied, so a level is cheap to make and sees later changes to the grid.
    Anything else that is given for the grid is made into one.
    """

    grid: Grid
    starts: tuple[Cell, ...]
    goals: tuple[Cell, ...]
    to_edge: bool
    fires: tuple[Cell, ...]
    rules: Rules

    def __init__(
        self,
        grid: Grid | Array | Iterable[Iterable[int]],
        *,
        starts: Cells = (),
        goals: Cells = (),
        to_edge: bool = False,
        fires: Cells = (),
        rules: Rules = _PLAIN_WALK,
    ) -> None:
        if not isinstance(rules, (Walk, Slide, Skate)):
            raise wrong_type("rules", rules, "Walk(), Slide() or Skate()")
        vars(self).update(
            grid=grid if isinstance(grid, Grid) else Grid(grid),
            starts=as_cells("starts", starts),
            goals=as_cells("goals", goals),
            to_edge=as_switch("to_edge", to_edge),
            fires=as_cells("fires", fires),
            rules=rules,
        )

    def replace(
        self,
        *,
        starts: Cells | None = None,
        goals: Cells | None = None,
        to_edge: bool | None = None,
        fires: Cells | None = None,
        rules: Rules | None = None,
    ) -> Level:
        """Another question about the same grid. Goals and `to_edge` replace each other."""
        if to_edge is None:
            to_edge = self.to_edge and goals is None
        if goals is None:
            goals = () if to_edge else self.goals
        return Level(
            self.grid,
            starts=self.starts if starts is None else starts,
            goals=goals,
            to_edge=to_edge,
            fires=self.fires if fires is None else fires,
            rules=self.rules if rules is None else rules,
        )

    def to_text(self) -> str:
        """The level in Waygrid's plain text, which reads back as the same level."""
        return self.grid._cells.to_text(self)

    def to_svg(self, *, title: str = "A level") -> str:
        """A picture of the map. The title is for tooltips and screen readers."""
        return self.grid._cells.to_svg(self, None, "", as_utf8("title", title))

    def _repr_svg_(self) -> str:
        return self.to_svg()
