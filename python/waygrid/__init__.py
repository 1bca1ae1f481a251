"""Exact shortest routes on grids that change: walls break, fire spreads, ice grows.

>>> import waygrid
>>> level = waygrid.parse_level(["S#G", "..."])
>>> waygrid.solve(level).letters
'DRRU'
>>> waygrid.solve(level.replace(rules=waygrid.Walk(breaks=1))).letters
'RR'
"""

from . import _core
from ._core import cpu_name
from ._design import Difficulty, difficulty, generate
from ._error import Advice, Error, Position
from ._grid import Cell, Grid, Terrain
from ._level import Level
from ._reading import judge, parse_level, read_level
from ._results import Chokepoints, Reached, Replay, Report, Route
from ._rules import Rules, Skate, Slide, Walk
from ._searching import (
    batch,
    check,
    chokepoints,
    cost,
    field,
    hint,
    moves,
    reachable,
    relax,
    report,
    set_interrupt,
    solve,
    visible,
)

__version__: str = _core.version()

__all__ = [
    "Advice",
    "Cell",
    "Chokepoints",
    "Difficulty",
    "Error",
    "Grid",
    "Level",
    "Position",
    "Reached",
    "Replay",
    "Report",
    "Route",
    "Rules",
    "Skate",
    "Slide",
    "Terrain",
    "Walk",
    "batch",
    "check",
    "chokepoints",
    "cost",
    "cpu_name",
    "difficulty",
    "field",
    "generate",
    "hint",
    "judge",
    "moves",
    "parse_level",
    "reachable",
    "read_level",
    "relax",
    "report",
    "set_interrupt",
    "solve",
    "visible",
]
