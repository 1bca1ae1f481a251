"""Counts the rooms of a map, slowly and surely: each cell joins the rooms that it touches."""

import sys

grid = sys.stdin.read().split()[2:]
rooms: list[set[tuple[int, int]]] = []
for r, line in enumerate(grid):
    for c, symbol in enumerate(line):
        if symbol == ".":
            touching = [room for room in rooms if (r - 1, c) in room or (r, c - 1) in room]
            rooms = [room for room in rooms if room not in touching] + [{(r, c)}.union(*touching)]
print(len(rooms))
