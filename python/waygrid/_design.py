"""Making levels, and telling how hard they are."""

from dataclasses import dataclass
from typing import Literal

from . import _core
from ._arguments import Check, as_cell, as_integer, as_switch, as_utf8, checked
from ._level import Level
from ._reading import Contents, as_contents
from ._rules import Rules
from ._searching import _cells_of


@dataclass(frozen=True, kw_only=True)
class Difficulty:
    """How hard a level is. A measure that would take more than a little work is None."""

    states: int | None
    """How many states can be reached alive, the starts and the wins among them."""
    lost_states: int | None
    """How many of those can no longer be won."""
    random_win_chance: float | None
    """The chance that random play wins at no more than twice the cost of a best route."""


def difficulty(level: Level) -> Difficulty:
    """Measures how hard a level is, exactly."""
    return _cells_of(level).difficulty(level)


def _as_count_or_range(name: str, value: object) -> int | tuple[int, ...]:
    if isinstance(value, tuple | list) and len(value) == 2:
        return tuple(as_integer(name, end) for end in value)
    return as_integer(name, value)


def generate(
    *,
    seed: int = 0,
    size: tuple[int, int] | None = None,
    template: Contents | None = None,
    shape: Literal["scatter", "maze", "rooms", "caves", "snake"] = "scatter",
    wall_percent: int | None = None,
    rules: Rules | None = None,
    to_edge: bool = False,
    fires: int | None = None,
    keys: int = 0,
    portals: int = 0,
    one_ways: int = 0,
    par: int | tuple[int, int] | None = None,
    unique: bool = False,
    never_stuck: bool = False,
    max_walls: int | None = None,
    lean: bool = False,
) -> Level:
    """The level that `waygrid gen` makes with the flags of these names.

    `size` is (rows, cols). `template` is the text of a level whose `?` cells are to be filled, and
    its rules hold unless others are given. `par` may be a pair, the least and the most.
    Raises LookupError if the search finds no such level.
    """
    if size is not None and template is not None:
        raise ValueError("a template has its own size; leave out size")
    if as_integer("seed", seed) < 0:
        raise ValueError(f"seed is {seed}; expected 0 or more")
    return _core.generate(checked(generate, locals(), _RECIPE))


_RECIPE: dict[str, Check] = {
    name: as_switch if default is False else _as_count_or_range
    for name, default in (generate.__kwdefaults__ or {}).items()
}
_RECIPE.update(
    seed=as_integer,
    size=lambda name, size: [as_integer(name, side) for side in as_cell(name, size)],
    template=as_contents,
    shape=as_utf8,
    rules=lambda _, rules: Level([[0]], rules=rules),
)
