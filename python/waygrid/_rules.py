"""The three ways of moving."""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from ._arguments import as_integer, as_switch


@dataclass(frozen=True, kw_only=True)
class Walk:
    """In each tick the runner steps to a side-by-side cell, and then the fire spreads."""

    _name: ClassVar[str] = "walk"

    breaks: int = 0
    """The most walls that may be broken."""
    fire_every: int = 1
    """The fire spreads only on ticks that are multiples of this."""
    wait: int = 0
    """Ticks spent standing on the start. They are not moves."""
    safe_goals: bool = False
    """Fire never enters a goal."""

    def __post_init__(self) -> None:
        for name in ("breaks", "fire_every", "wait"):
            object.__setattr__(self, name, as_integer(name, getattr(self, name)))
        object.__setattr__(self, "safe_goals", as_switch("safe_goals", self.safe_goals))


@dataclass(frozen=True, kw_only=True)
class Slide:
    """A move goes straight on until something stops it."""

    _name: ClassVar[str] = "slide"

    catch_goals: bool = False
    """A goal ends a slide, as rough floor does."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "catch_goals", as_switch("catch_goals", self.catch_goals))


@dataclass(frozen=True)
class Skate:
    """As `Slide`, and a block of ice grows on each cell that the runner kicks off from."""

    _name: ClassVar[str] = "skate"


Rules: TypeAlias = Walk | Slide | Skate

RULES_BY_NAME: dict[str, type[Rules]] = {Walk._name: Walk, Slide._name: Slide, Skate._name: Skate}
