"""Generated levels and their difficulty are the command's."""

import dataclasses
import json
import unittest
from typing import Any

from test_answers import command

import waygrid
from waygrid import Slide, Walk


class Design(unittest.TestCase):
    def test_a_recipe_gives_the_commands_level(self) -> None:
        recipes: dict[str, dict[str, Any]] = {
            "--shape maze --to edge --fires 1": {"shape": "maze", "to_edge": True, "fires": 1},
            "--size 7x9 --wall-percent 30 --keys 2 --portals 1 --one-ways 3": {
                "size": (7, 9),
                "wall_percent": 30,
                "keys": 2,
                "portals": 1,
                "one_ways": 3,
            },
            "--move slide --par 9 --unique --never-stuck --max-walls 7 --lean": {
                "rules": Slide(),
                "par": 9,
                "unique": True,
                "never_stuck": True,
                "max_walls": 7,
                "lean": True,
            },
        }
        for flags, recipe in recipes.items():
            text = command("gen", "--seed", "8", *flags.split())
            level = waygrid.generate(seed=8, **recipe)
            self.assertEqual(level, waygrid.parse_level(text))
            report = json.loads(command("report", "--json", text=text))
            for key, value in dataclasses.asdict(waygrid.difficulty(level)).items():
                self.assertEqual(value, report[key])

    def test_a_template_has_its_rules_unless_others_are_given(self) -> None:
        template = ["move: slide", "S.?"]
        self.assertEqual(waygrid.generate(template=template).to_text(), "move: slide\nS.G\n")
        self.assertEqual(waygrid.generate(template=template, rules=Walk()).to_text(), "S.G\n")

    def test_faults_are_named(self) -> None:
        faults: list[tuple[dict[str, Any], type[Exception], str]] = [
            ({"par": 1000}, LookupError, "as long as 1000 moves"),
            ({"seed": -1}, ValueError, "seed is -1"),
            ({"keys": 9}, ValueError, "at most 8"),
            ({"keys": 2**40}, ValueError, "keys"),
            ({"size": (2**40, 1)}, ValueError, "past the limit"),
            ({"size": 12}, TypeError, "size"),
            ({"size": (1, 2), "template": "??"}, ValueError, "its own size"),
            ({"rules": "slide"}, TypeError, "rules"),
            ({"shape": "blob"}, ValueError, "scatter, maze"),
        ]
        for recipe, kind, words in faults:
            self.assertRaisesRegex(kind, words, waygrid.generate, **recipe)
