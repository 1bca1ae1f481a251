#!/usr/bin/env python3
"""Holds a program to the command's costs and routes on random levels.

The program reads all the levels from standard input, as words. A level is its rows and columns;
for each cell, the numbers of its terrain, cost, kind of puzzle cell and letter, as waygrid.h has
them; a count of settings, each a name and a value; and a count of lists, each a name, a count and
that many cells. For each it prints `none`, `refused` or `COST ROW COL LETTERS`, with the start.

With --command, the program is another build of the command, and is run for each level.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass

LEVELS = 300

# A symbol's meaning in a legend, if it needs one, and its four numbers.
SYMBOLS = {
    ".": ("", (0, 1, 0, 0)),
    "#": ("", (1, 1, 0, 0)),
    "X": ("", (2, 1, 0, 0)),
    "_": ("", (3, 1, 0, 0)),
    "O": ("", (4, 1, 0, 0)),
    "2": ("cost 2", (0, 2, 0, 0)),
    "9": ("cost 900", (0, 900, 0, 0)),
    "w": ("wall cost 3", (1, 3, 0, 0)),
    "^": ("", (0, 1, 1, 0)),
    ">": ("", (0, 1, 4, 0)),
    "a": ("key a", (0, 1, 5, ord("a"))),
    "A": ("door a", (0, 1, 6, ord("a"))),
    "p": ("portal p", (0, 1, 7, ord("p"))),
}

Cell = tuple[int, int]
Answer = str | tuple[float, int, int, str]


@dataclass
class Level:
    rows: list[list[str]]
    settings: dict[str, object]
    lists: dict[str, list[Cell]]

    def as_text(self) -> str:
        lines = [f"{name}: {value}" for name, value in self.settings.items()]
        lines += [f"{name}: {r},{c}" for name, cells in self.lists.items() for r, c in cells]
        lines += [f"legend: {key}={meaning}" for key, (meaning, _) in SYMBOLS.items() if meaning]
        return "\n".join(lines + ["".join(row) for row in self.rows]) + "\n"

    def as_words(self) -> str:
        words: list[object] = [len(self.rows), len(self.rows[0])]
        words += [number for row in self.rows for key in row for number in SYMBOLS[key][1]]
        words += [len(self.settings), *(word for pair in self.settings.items() for word in pair)]
        words.append(len(self.lists))
        for name, cells in self.lists.items():
            words += [name, len(cells), *(number for cell in cells for number in cell)]
        return " ".join(map(str, words)) + "\n"


def random_rules(dice: random.Random) -> tuple[dict[str, object], str]:
    """Gives settings, and the symbols to scatter. Each kind of level has a solver of its own."""
    diagonals = dice.choice(["clear", "clear", "corner", "always"])
    choices: list[tuple[dict[str, object], str]] = [
        ({"diagonals": diagonals}, "##229"),
        ({"diagonals": diagonals}, "#"),
        ({"diagonals": diagonals, "step-cost": 10, "diagonal-cost": 14}, "#XO29"),
        ({"diagonals": diagonals, "breaks": 2}, "##w2X"),
        ({"breaks": dice.choice([0, 1, 5])}, "###X"),
        ({"turn-cost": dice.choice([0, 3])}, "##2^>aA"),
        ({"move": "slide"}, "###_O"),
        ({"move": "skate"}, "#"),
        ({"diagonals": diagonals, "turn-cost": 1}, "#"),  # This is refused.
    ]
    return dice.choices(choices, [6, 2, 2, 2, 3, 2, 2, 2, 0.5])[0]


def random_level(dice: random.Random) -> Level:
    settings, symbols = random_rules(dice)
    longest = dice.choice([8, 30, 90])
    height, width = dice.randint(4, longest), dice.randint(4, longest)
    density = dice.choice([0.03, 0.2, 0.35])
    rows = [
        [dice.choice(symbols) if dice.random() < density else "." for _ in range(width)]
        for _ in range(height)
    ]
    spare = dice.sample([(row, col) for row in range(height) for col in range(width)], 12)

    def place(count: int, symbol: str = ".") -> list[Cell]:
        cells = sorted(spare.pop() for _ in range(count))
        for row, col in cells:
            rows[row][col] = symbol
        return cells

    lists = {name: place(dice.choice([1, 1, 1, 3])) for name in ("from", "to")}
    if "a" in symbols:
        place(2, "p")
    if "move" not in settings:
        for name, count in (("fire", 1), ("avoid", 3)):
            if dice.random() < 0.15:
                lists[name] = place(count)
        if dice.random() < 0.1:
            settings |= {"limit": dice.randint(0, 40), "partial": "yes"}
    return Level(rows, settings, lists)


def ask_command(command: list[str], level: Level) -> Answer:
    text = level.as_text().encode()
    run = subprocess.run(
        [*command, "solve", "--json"], input=text, capture_output=True, check=False
    )
    if run.returncode == 2:
        return "refused"
    found = json.loads(run.stdout)
    if found["cost"] is None:
        return "none"
    return float(found["cost"]), found["start"][0], found["start"][1], found["route"]


def ask_program(program: list[str], levels: list[Level]) -> list[Answer]:
    def parse(line: str) -> Answer:
        if line in ("none", "refused"):
            return line
        cost, row, col, letters = line.split(" ")
        return float(cost), int(row), int(col), letters

    words = "".join(level.as_words() for level in levels)
    return list(map(parse, subprocess.check_output(program, input=words, text=True).splitlines()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--command", action="store_true")
    parser.add_argument("waygrid")
    parser.add_argument("program", nargs=argparse.REMAINDER)
    arguments = parser.parse_args()

    levels = [random_level(random.Random(seed)) for seed in range(LEVELS)]
    right = [ask_command([arguments.waygrid], level) for level in levels]
    kinds = Counter(answer if isinstance(answer, str) else "routes" for answer in right)
    if len(kinds) < 3 or kinds["routes"] < LEVELS * 2 // 3:
        sys.exit(f"These levels would show too little: {kinds}")
    if arguments.command:
        given = [ask_command(arguments.program, level) for level in levels]
    else:
        given = ask_program(arguments.program, levels)
    for level, expected, got in zip(levels, right, given, strict=True):
        if got != expected:
            sys.exit(f"{level.as_text()}gave {got}; the command gives {expected}")
    print(f"The same as the command: {dict(kinds)}")


if __name__ == "__main__":
    main()
