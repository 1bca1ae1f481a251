"""A grid, and a question about it."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence
from types import EllipsisType
from typing import Any, ClassVar, TypeAlias

from ._arguments import Check, as_packed_cells, as_switch, as_text, as_utf8, is_mask
from ._grid import Array, Cell, Grid
from ._rules import Rules, Walk, as_rules
from ._settings import with_settings

Cells: TypeAlias = "Iterable[Sequence[int]] | Array"

_PLAIN_WALK = Walk()
_OTHER_CHECKS: dict[str, Check] = {
    "grid": lambda _, grid: grid if isinstance(grid, Grid) else Grid(grid),
    "rules": as_rules,
    "to_edge": as_switch,
    "fire_name": as_text,
}


@dataclasses.dataclass(frozen=True, init=False, kw_only=True)
@with_settings
class Level:
    """The cheapest way from any of the starts to any of the goals, or with `to_edge` off the map.

    A `Grid` is shared, not copied, so a level is cheap to make and sees later changes to the grid.
    Anything else that is given for the grid is made into one. Cells come as pairs (row, col), or as
    a boolean mask of the grid's shape.
    """

    _checks: ClassVar[dict[str, Check]]

    grid: Grid
    starts: tuple[Cell, ...]
    goals: tuple[Cell, ...]
    to_edge: bool
    fires: tuple[Cell, ...]
    rules: Rules
    limit: int | None
    avoid: tuple[Cell, ...]
    partial: bool
    need_keys: bool
    holding: str
    treat: tuple[str, ...]
    fire_name: str = dataclasses.field(default="", repr=False, compare=False)
    """What messages and pictures call the fire, such as "water"."""

    def __init__(
        self,
        grid: Grid | Array | Iterable[Iterable[int]],
        *,
        starts: Cells = (),
        goals: Cells = (),
        to_edge: bool = False,
        fires: Cells = (),
        rules: Rules = _PLAIN_WALK,
        limit: int | None = None,
        avoid: Cells = (),
        partial: bool = False,
        need_keys: bool = False,
        holding: str = "",
        treat: Sequence[str] = (),
        **settings: object,
    ) -> None:
        given: dict[str, object] = dict(grid=grid, starts=starts, goals=goals, to_edge=to_edge)
        given.update(fires=fires, rules=rules, limit=limit, avoid=avoid, partial=partial)
        self._take(dict(given, need_keys=need_keys, holding=holding, treat=treat, **settings))

    def _take(self, values: dict[str, Any]) -> None:
        """Checks and stores the arguments that are given. A grid must come before any mask."""
        held = vars(self)
        for name, value in values.items():
            check = self._checks.get(name) or _OTHER_CHECKS.get(name)
            if check is None:
                raise TypeError(f"Level got an unexpected keyword argument {name!r}")
            if check is not as_packed_cells:
                held[name] = check(name, value)
            elif is_mask(value) and value.shape != self.grid.shape:
                shapes = f"{value.shape}; expected {self.grid.shape}"
                raise ValueError(f"{name} is a mask of the shape {shapes}")
            else:
                held[f"_{name}"] = check(name, value)
                held.pop(name, None)

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._take(state)

    def replace(
        self,
        *,
        starts: Cells | None = None,
        goals: Cells | None = None,
        to_edge: bool | None = None,
        fires: Cells | None = None,
        rules: Rules | None = None,
        limit: int | EllipsisType | None = ...,
        avoid: Cells | None = None,
        partial: bool | None = None,
        need_keys: bool | None = None,
        holding: str | None = None,
        treat: Sequence[str] | None = None,
        **settings: object,
    ) -> Level:
        """Another question about the same grid. Goals and `to_edge` replace each other.

        What is None stays as it was, except that `limit=None` lifts the limit.
        """
        if to_edge is None:
            to_edge = self.to_edge and goals is None
        if goals is None and to_edge:
            goals = ()
        changes: dict[str, Any] = dict(starts=starts, goals=goals, fires=fires, rules=rules)
        changes.update(avoid=avoid, partial=partial, need_keys=need_keys, holding=holding)
        changes.update(treat=treat)
        given = {name: value for name, value in changes.items() if value is not None}
        if limit is not ...:
            given["limit"] = limit
        other = object.__new__(type(self))
        vars(other).update(vars(self))  # What stays is not checked again, however long it is.
        other._take({**settings, **given, "to_edge": to_edge})
        return other

    def to_text(self) -> str:
        """The level in Waygrid's plain text, which reads back with goals and fires in row order."""
        return self.grid._cells.to_text(self)

    def to_svg(self, *, title: str = "A level") -> str:
        """A picture of the map. The title is for tooltips and screen readers."""
        return self.grid._cells.to_svg(self, as_utf8("title", title), None, "", False)

    _repr_svg_ = to_svg
