"""The three ways of moving."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

from ._arguments import Check, wrong_type
from ._settings import FROM_TABLE, with_settings


class _Rule:
    _checks: ClassVar[dict[str, Check]]

    def __post_init__(self) -> None:
        for name, check in self._checks.items():
            vars(self)[name] = check(name, getattr(self, name))


@dataclass(frozen=True, kw_only=True)
@with_settings
class Walk(_Rule):
    """In each tick the runner steps to a side-by-side cell, and then the fire spreads."""

    _move = "walk"

    breaks: int = FROM_TABLE
    fire_every: int = FROM_TABLE
    wait: int = FROM_TABLE
    safe_goals: bool = FROM_TABLE
    diagonals: Literal["no", "clear", "corner", "always"] = FROM_TABLE
    step_cost: int = FROM_TABLE
    diagonal_cost: int | None = FROM_TABLE
    turn_cost: int = FROM_TABLE
    heading: Literal["none", "U", "D", "L", "R", "7", "9", "1", "3"] = FROM_TABLE
    within: int = FROM_TABLE
    size: int = FROM_TABLE


@dataclass(frozen=True, kw_only=True)
@with_settings
class Slide(_Rule):
    """A move goes straight on until something stops it."""

    _move = "slide"

    catch_goals: bool = FROM_TABLE


@dataclass(frozen=True, kw_only=True)
@with_settings
class Skate(_Rule):
    """As `Slide`, and a block of ice grows on each cell that the runner kicks off from."""

    _move = "skate"


Rules: TypeAlias = Walk | Slide | Skate


def as_rules(name: str, value: object) -> Rules:
    if not isinstance(value, (Walk, Slide, Skate)):
        raise wrong_type(name, value, "Walk(), Slide() or Skate()")
    return value
