"""A script written against release 0.3.0, which uses what its manual added to the second's.

Every later release must print third_release.py.out. Never edit either file. Each map has just one
best route, and no wording for people is printed, since those may change.
"""

import waygrid
from waygrid import Grid, Level, Walk


def other_runners() -> None:
    level = waygrid.parse_level(["S.O.G", "..O.."]).replace(treat=["pit=floor cost 3"])
    for walk in Walk(), Walk(size=2), Walk(within=3), Walk(turn_cost=5, heading="D"):
        route = waygrid.solve(level.replace(rules=walk))
        print(route.letters, route.cost, walk.size, walk.within, walk.heading)
    print(list(level.treat), Level(level.grid, fire_name="water").fire_name)


def questions() -> None:
    level = waygrid.parse_level(["S#G", "..."])
    print([(each.cell, each.cost, each.last_move) for each in waygrid.reachable(level)][::4])
    print([waygrid.hint(level, letters, start=(0, 0)) for letters in ("D", "R", "DRRU")])
    print(waygrid.visible(level, (1, 0), (1, 2)), waygrid.visible(level, (0, 0), (1, 1)))
    print(waygrid.solve(level).smooth())
    print(waygrid.moves(waygrid.generate(size=(9, 9), par=(8, 14))) in range(8, 15))


def errors() -> None:
    waygrid.set_interrupt(lambda: True)
    try:
        waygrid.reachable(Level(Grid.filled(500, 500), starts=[(0, 0)]))
    except waygrid.Error as error:
        print(error.kind, error.position)
    waygrid.set_interrupt(None)
    try:
        waygrid.parse_level("S,,\n#,#,\nG,,")
    except waygrid.Error as error:
        print(error.kind, error.position.line, [advice.options for advice in error.advice])
    print(waygrid.parse_level("S,,\n#,#,\nG,,", trim=True, standalone=True).grid.shape)


for part in other_runners, questions, errors:
    part()
