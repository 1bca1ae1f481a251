"""A solution of boj-4179 with two slips in it. docs/learners.md finds them."""

import sys
from collections import deque

grid = sys.stdin.read().split()[2:]
rows, cols = len(grid), len(grid[0])


def times_from(symbol: str) -> dict[tuple[int, int], int]:
    times = {(r, c): 0 for r in range(rows) for c in range(cols) if grid[r][c] == symbol}
    queue = deque(times)
    while queue:
        r, c = queue.popleft()
        for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            inside = 0 <= cell[0] < rows and 0 <= cell[1] < cols
            if inside and grid[cell[0]][cell[1]] != "#" and cell not in times:
                times[cell] = times[r, c] + 1
                queue.append(cell)
    return times


fire = times_from("F")
exits = [
    time + 1
    for (r, c), time in times_from("J").items()
    if (r in (0, rows - 1) or c in (0, cols - 1)) and time <= fire.get((r, c), -1)
]
print(min(exits, default="IMPOSSIBLE"))
