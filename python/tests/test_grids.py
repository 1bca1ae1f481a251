"""Grids from arrays and lists, and back."""

import copy
import pickle
import unittest
from typing import Any

import numpy as np

from waygrid import Grid, Level, Terrain


def random_codes(rows: int, cols: int, kinds: int = len(Terrain)) -> Any:
    return np.random.default_rng(rows * cols).integers(kinds, size=(rows, cols))


class Grids(unittest.TestCase):
    def assert_holds(self, grid: Grid, codes: Any) -> None:
        cells = [[grid[row, col] for col in range(grid.cols)] for row in range(grid.rows)]
        self.assertEqual(cells, codes.tolist())
        self.assertEqual(np.asarray(grid).tolist(), codes.tolist())

    def test_the_numbers_are_the_engines(self) -> None:
        row = [Terrain.FLOOR, Terrain.WALL, Terrain.BEDROCK, Terrain.ROUGH, Terrain.PIT]
        self.assertEqual(Level([row]).to_text(), ".#X_O\n")

    def test_every_type_byte_order_and_layout(self) -> None:
        for kind in "?bBhHiIlLqQefd":
            for order in "<>":
                array = random_codes(11, 150, 2 if kind == "?" else 5).astype(order + kind)
                packed = np.zeros(array.shape, [("pad", "u1"), ("cell", array.dtype)])
                packed["cell"] = array
                repeated = np.broadcast_to(array[3], (9, 150))
                views = array, array.T, array[::-2, ::-3], array[2:3, 5:6], packed["cell"], repeated
                for number, view in enumerate(views):
                    with self.subTest(dtype=order + kind, view=number):
                        self.assert_holds(Grid(view), view)

    def test_any_byte_but_zero_is_true(self) -> None:
        mask = np.array([[0, 255, 2]], np.uint8).view(bool)
        self.assertEqual(Grid(mask), Grid([[0, 1, 1]]))

    def test_lists_of_any_numbers(self) -> None:
        codes = random_codes(5, 7)
        for rows in (codes.tolist(), list(codes), list(codes * 1.0), map(iter, codes)):
            self.assert_holds(Grid(rows), codes)
        self.assert_holds(Grid(list(codes > 2)), codes > 2)
        self.assert_holds(Grid(memoryview(b"\0\4").cast("B", (1, 2))), np.array([[0, 4]]))

    def test_a_number_that_is_no_terrain_is_named_by_its_place(self) -> None:
        for bad in (5, -1, 256, 2**32, 2**32 + 1, 0.5, -0.5, np.nan, np.inf):
            rows = [[0] * 70, [0] * 69 + [bad]]
            for cells in (rows, np.array(rows)):
                with self.subTest(bad), self.assertRaisesRegex(ValueError, r"\(1, 69\) is no"):
                    Grid(cells)  # type: ignore[arg-type]

    def test_wrong_shapes(self) -> None:
        cases: list[tuple[Any, str]] = [
            ([], "no cells"),
            ([[]], "no cells"),
            ([[0, 0], [0]], "row 1 has a length of 1; expected 2"),
            (np.zeros((0, 3)), "no cells"),
            (np.zeros((2, 3, 4)), r"shape is \(2, 3, 4\)"),
            (np.broadcast_to(np.uint8(0), (2**20, 2**20)), "past the limit"),
        ]
        for cells, message in cases:
            with self.subTest(message), self.assertRaisesRegex(ValueError, message):
                Grid(cells)

    def test_wrong_kinds(self) -> None:
        cases: list[Any] = [None, "..#", ["..#"], [["."]], [0, 1], np.array([["#"]])]
        for cells in [*cases, np.zeros((1, 1), complex), np.zeros((1, 1), object)]:
            with self.subTest(cells), self.assertRaises(TypeError):
                Grid(cells)

    def test_indexing(self) -> None:
        grid: Any = Grid.filled(2, 3, Terrain.WALL)
        grid[np.int8(1), 2] = Terrain.PIT
        self.assertIs(grid[1, 2], Terrain.PIT)
        for cell in ((2, 0), (0, 3), (-1, 0), (0, 2**80)):
            self.assertRaises(IndexError, grid.__getitem__, cell)
            self.assertRaises(IndexError, grid.__setitem__, cell, 0)
        for index in (0, (0.0, 1), (0, 0, 0)):
            self.assertRaises(TypeError, grid.__getitem__, index)
        self.assertRaises(ValueError, grid.__setitem__, (0, 0), 5)
        self.assertEqual(grid, Grid([[1, 1, 1], [1, 1, 4]]))

    def test_copies_are_equal_and_apart(self) -> None:
        grid = Grid([[0, 1, 2], [3, 4, 0]])
        pickled = pickle.loads(pickle.dumps(grid))
        for other in (Grid(grid), copy.copy(grid), copy.deepcopy(grid), pickled):
            self.assertEqual(other, grid)
            other[0, 0] = Terrain.WALL
            self.assertNotEqual(other, grid)
