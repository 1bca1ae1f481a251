"""Prints the judge's answer to each problem named, and then the length of each route."""

import sys
from pathlib import Path

import waygrid

for problem in sys.argv[1:]:
    print(waygrid.judge(problem, Path(f"{problem}.txt").read_text()))
for problem in sys.argv[1:]:
    level = waygrid.read_level(f"{problem}.txt")
    route = waygrid.solve(level)
    assert route and waygrid.check(level, route.letters).wins
    assert waygrid.field(level)[route.start] == 0
    print(route.moves)
