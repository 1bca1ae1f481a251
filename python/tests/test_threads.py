"""Searches let other threads run, and are safe from what those do."""

import subprocess
import sys
import threading
import unittest
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

import waygrid
from waygrid import Terrain

SIDE = 201


def winding_level() -> waygrid.Level:
    """One corridor, which goes along every other row."""
    walls = np.zeros((SIDE, SIDE), bool)
    walls[1::4, :-1] = walls[3::4, 1:] = True
    return waygrid.Level(walls, starts=[(0, 0)], goals=[(SIDE - 1, SIDE - 1)])


class Threads(unittest.TestCase):
    def lets_a_thread_in(self, call: Callable[[], object], during: Callable[[], object]) -> bool:
        """Repeats `call` until `during` has run, which it can only if `call` gives up the GIL."""
        gate, done = threading.Lock(), []

        def other() -> None:
            with gate:
                done.append(during())

        thread = threading.Thread(target=other)
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        with gate:
            thread.start()
        for _ in range(20_000):
            if not done:
                call()
        let_in = bool(done)
        thread.join()
        return let_in

    def test_the_gil_is_released(self) -> None:
        level = winding_level()
        text = level.to_text()
        # So small that NumPy keeps the GIL while it copies them.
        small, values = waygrid.Level(waygrid.Grid.filled(20, 20)), np.zeros((20, 20))
        maze = f"{SIDE} {SIDE}\n" + ("0" * SIDE + "\n") * SIDE
        for name, call in {
            "solve": lambda: waygrid.solve(level),
            "moves": lambda: waygrid.moves(level),
            "cost": lambda: waygrid.cost(level),
            "batch": lambda: waygrid.batch([level], threads=1),
            "chokepoints": lambda: waygrid.chokepoints(level),
            "relax": lambda: waygrid.relax(small, values, out=values),
            "check": lambda: waygrid.check(level, "R"),
            "report": lambda: waygrid.report(level),
            "field": lambda: waygrid.field(level),
            "parse_level": lambda: waygrid.parse_level(text),
            "judge": lambda: waygrid.judge("boj-2206", maze),
        }.items():
            self.assertTrue(self.lets_a_thread_in(call, lambda: None), name)
        self.assertFalse(self.lets_a_thread_in(lambda: level.grid[0, 0], lambda: None))

    def test_a_search_does_not_see_a_change_made_meanwhile(self) -> None:
        level = winding_level()
        before = waygrid.report(level)

        def block() -> None:
            level.grid[SIDE - 1, SIDE - 2] = Terrain.BEDROCK

        def search() -> None:
            self.assertEqual(waygrid.report(level), before)

        self.assertTrue(self.lets_a_thread_in(search, block))
        self.assertIsNone(waygrid.solve(level))

    def test_many_threads_search_and_change_one_grid(self) -> None:
        level = winding_level()
        shut = waygrid.moves(level)
        level.grid[1, 0] = Terrain.FLOOR
        ajar = waygrid.moves(level)

        def work(turn: int) -> int | None:
            level.grid[1, 0] = Terrain.WALL if turn % 2 else Terrain.FLOOR
            route = waygrid.solve(level)
            return route.moves if route else None

        with ThreadPoolExecutor(6) as pool:
            self.assertEqual(set(pool.map(work, range(400))), {shut, ajar})

    def test_python_can_exit_while_a_daemon_thread_searches(self) -> None:
        program = """if True:
            import threading, waygrid
            grid = waygrid.Grid.filled(300, 300)
            level = waygrid.Level(grid, starts=[(0, 0)], goals=[(299, 299)])
            begun = threading.Event()
            def search():
                while waygrid.solve(level):
                    begun.set()
            threading.Thread(target=search, daemon=True).start()
            begun.wait()
        """
        done = subprocess.run([sys.executable, "-Bc", program], capture_output=True)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
