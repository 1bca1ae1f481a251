"""Making levels, and telling how hard they are."""

from dataclasses import dataclass
from typing import Literal

from . import _core
from ._arguments import as_cell, as_integer, as_switch, as_utf8
from ._level import Level
from ._reading import Contents, _bytes_of, level_around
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
    states, lost, chance = _core.difficulty(_cells_of(level), level)
    return Difficulty(states=states, lost_states=lost, random_win_chance=chance)


def _count(name: str, value: object, bits: int = 63) -> int:
    number = as_integer(name, value)
    if number < 0:
        raise ValueError(f"{name} is {number}; expected 0 or more")
    if number >> bits:
        raise ValueError(f"{name} is {number}, which is far too many")
    return number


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
    par: int | None = None,
    unique: bool = False,
    never_stuck: bool = False,
    max_walls: int | None = None,
    lean: bool = False,
) -> Level:
    """The level that `waygrid gen` makes with the flags of these names.

    `size` is (rows, cols). `template` is the text of a level whose `?` cells are to be filled, and
    its rules hold unless others are given. Raises LookupError if the search finds no such level.
    """
    if size is not None and template is not None:
        raise ValueError("a template has its own size; leave out size")
    recipe = {
        "seed": _count("seed", seed),
        "size": None if size is None else [_count("size", side) for side in as_cell("size", size)],
        "template": None if template is None else _bytes_of(template),
        "shape": as_utf8("shape", shape),
        "wall_percent": None if wall_percent is None else _count("wall_percent", wall_percent, 31),
        "ruled": None if rules is None else Level([[0]], rules=rules),
        "to_edge": as_switch("to_edge", to_edge),
        "fires": None if fires is None else _count("fires", fires),
        "keys": _count("keys", keys, 31),
        "portals": _count("portals", portals, 31),
        "one_ways": _count("one_ways", one_ways, 31),
        "par": None if par is None else as_integer("par", par),
        "unique": as_switch("unique", unique),
        "never_stuck": as_switch("never_stuck", never_stuck),
        "max_walls": None if max_walls is None else _count("max_walls", max_walls),
        "lean": as_switch("lean", lean),
    }
    return level_around(*_core.generate(recipe))
