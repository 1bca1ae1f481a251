"""Right solutions as a learner would write them in Python: right.py PROBLEM < INPUT."""

import sys
from collections import deque
from collections.abc import Iterator

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def beside(grid: list[str], row: int, col: int) -> Iterator[tuple[int, int]]:
    for down, right in STEPS:
        if 0 <= row + down < len(grid) and 0 <= col + right < len(grid[0]):
            yield row + down, col + right


def break_a_wall(grid: list[str]) -> int:
    fewest_broken = [[2] * len(grid[0]) for _ in grid]
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, cells = queue.popleft()
        if (row, col) == (len(grid) - 1, len(grid[0]) - 1):
            return cells
        for r, c in beside(grid, row, col):
            now_broken = broken + (grid[r][c] == "1")
            if now_broken < fewest_broken[r][c]:
                fewest_broken[r][c] = now_broken
                queue.append((r, c, now_broken, cells + 1))
    return -1


def escape_the_fire(grid: list[str]) -> int | str:
    # One queue for both, with the fires first so that they win ties.
    queue = deque(
        (row, col, kind, 0)
        for kind in "FJ"
        for row, line in enumerate(grid)
        for col, symbol in enumerate(line)
        if symbol == kind
    )
    free = [[symbol == "." for symbol in line] for line in grid]
    while queue:
        row, col, kind, time = queue.popleft()
        if kind == "J" and (row in (0, len(grid) - 1) or col in (0, len(grid[0]) - 1)):
            return time + 1
        for r, c in beside(grid, row, col):
            if free[r][c]:
                free[r][c] = False
                queue.append((r, c, kind, time + 1))
    return "IMPOSSIBLE"


if __name__ == "__main__":
    solve = {"boj-2206": break_a_wall, "boj-4179": escape_the_fire}[sys.argv[1]]
    print(solve(sys.stdin.read().split()[2:]))
