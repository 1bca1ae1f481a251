"""A grid's terrain and costs take NumPy's indexes, and its puzzle cells are a mapping."""

import copy
import pickle
import unittest
from typing import Any

import numpy as np

import waygrid
from waygrid import Grid, Level, Terrain

RANDOM = np.random.default_rng(1)
SHAPE = 9, 70
MASK = RANDOM.random(SHAPE) < 0.3
INDEXES: list[Any] = [
    *np.s_[:, ..., 2:5, MASK],
    np.s_[1:8:3, ::-7],
    np.s_[-1, :],
    np.s_[:, 65],
    np.s_[..., 65],
    np.s_[3, ...],
    np.s_[4:4, :],
    np.s_[-99:99, 60:],
    np.s_[[0, 8], 3:6],
    np.nonzero(MASK),
    np.ix_([1, 5], [0, 69]),
]


class Indexing(unittest.TestCase):
    def test_an_index_reads_and_writes_what_it_does_in_numpy(self) -> None:
        grid = Grid.filled(*SHAPE)
        layers: list[tuple[Any, int, int]] = [(grid, 0, 5), (grid.costs, 1, 65536)]
        for layer, least, bound in layers:
            twin = np.full(SHAPE, least)
            for index in INDEXES:
                row = RANDOM.integers(least, bound, twin[index].shape[-1])
                for value in bound - 1, row, RANDOM.integers(least, bound, twin[index].shape) * 1.0:
                    layer[index] = twin[index] = value
                    np.testing.assert_array_equal(np.asarray(layer), twin)
                    np.testing.assert_array_equal(layer[index], twin[index])
            self.assertEqual(layer[8, 69], twin[8, 69])
            self.assertEqual(layer.shape, SHAPE)

    def test_a_bad_value_is_named_and_nothing_changes(self) -> None:
        grid: Any = Grid.filled(2, 3)
        for bad in 0, 65536, 2**32 + 1, 1.5, np.nan, np.inf:
            with self.subTest(bad):
                with self.assertRaisesRegex(ValueError, r"cost at \(1, 2\) is"):
                    grid.costs[1, 1:] = [7, bad]
                self.assertRaisesRegex(ValueError, r"\(0, 1\)", grid.costs.__setitem__, (0, 1), bad)
        self.assertRaisesRegex(ValueError, r"at \(0, 2\) is 5", grid.__setitem__, ..., [1, 1, 5])
        self.assertRaisesRegex(ValueError, r"expected \(2, 3\)", grid.__setitem__, ..., [1, 1])
        self.assertRaises(TypeError, grid.__setitem__, ..., "#")
        self.assertRaises(IndexError, grid.__setitem__, np.ones((3, 2), bool), 1)
        self.assertRaises(IndexError, grid.costs.__setitem__, (-1, 0), 2)
        self.assertEqual(grid, Grid.filled(2, 3))

    def test_whole_arrays_of_any_type(self) -> None:
        for kind in "i1 u1 i2 >u2 i4 u4 i8 >i8 f2 f4 >f8".split():
            values = np.arange(1, 121).reshape(3, 40).astype(kind)
            for costs in values, values[::-1, ::-1]:
                grid: Any = Grid(np.zeros((3, 40)), costs=costs)
                self.assertEqual(grid.costs[:].tolist(), costs.tolist())
            for bad in -1, 0, 65536, 2**32 + 1, 1.5, np.inf, np.nan:
                with np.errstate(all="ignore"):
                    spoilt = np.where(values == 77, bad, values).astype(kind)
                if spoilt[1, 36] == bad or np.isnan(spoilt[1, 36]):
                    with self.assertRaisesRegex(ValueError, r"cost at \(1, 36\)", msg=(kind, bad)):
                        grid.costs[:] = spoilt
            self.assertEqual(grid.costs[:].tolist(), costs.tolist())

    def test_endless_costs_are_walls(self) -> None:
        plain = Grid([[0, 0, 0, 3, 0]])
        plain.puzzle.update({(0, 0): "key a", (0, 4): "key b"})
        grid: Any = Grid(plain, costs=[[np.inf, np.nan, 0, np.inf, 2]])
        self.assertEqual(grid[:].tolist(), [[1, 1, 1, 3, 0]])
        self.assertEqual((dict(grid.puzzle), grid.costs[0, 0]), ({(0, 4): "key b"}, 1))
        self.assertRaisesRegex(ValueError, "is -inf", Grid, [[0]], costs=[[-np.inf]])

    def test_costs_from_an_array(self) -> None:
        grid: Any = Grid([[0, 0, 2, 1]], costs=[[4, 0, 0, 6]])
        self.assertEqual(
            (grid[:].tolist(), grid.costs[:].tolist()), ([[0, 1, 2, 1]], [[4, 1, 1, 6]])
        )
        grid.costs[0, np.int8(1)] = np.uint8(3)
        grid.costs[:, :2] += 1
        self.assertEqual(grid.costs[0, :].tolist(), [5, 4, 1, 6])
        grid.costs = 1
        self.assertEqual(grid, Grid([[0, 1, 2, 1]]))
        self.assertRaisesRegex(ValueError, "shape", Grid, [[0, 0]], costs=[[1], [2]])

    def test_puzzle_cells(self) -> None:
        grid = Grid.filled(2, 4, Terrain.WALL)
        meanings = "up", "down", "left", "right", "key a", "door z", "portal q"
        cells = {divmod(number, 4): meaning for number, meaning in enumerate(meanings)}
        grid.puzzle.update(cells)
        self.assertEqual(list(grid.puzzle.items()), list(cells.items()))
        self.assertEqual(grid[1, :].tolist(), [0, 0, 0, 1])
        self.assertEqual([grid.puzzle.get(cell) for cell in [(1, 3), (-1, 0)]], [None, None])
        del grid.puzzle[0, 0]
        grid[0, 1:] = Terrain.FLOOR
        self.assertEqual(len(grid.puzzle), 3)
        self.assertRaises(KeyError, grid.puzzle.__delitem__, (1, 3))
        for bad in "key", "up a", "door A", "key ab", "":
            self.assertRaises(ValueError, grid.puzzle.__setitem__, (1, 3), bad)
        grid.puzzle.clear()
        self.assertEqual(grid, Grid([[0, 0, 0, 0], [0, 0, 0, 1]]))

    def test_an_arrow_points_as_its_word_says(self) -> None:
        for meaning, letter in ("up", "U"), ("down", "D"), ("left", "L"), ("right", "R"):
            level = Level(Grid.filled(3, 3), starts=[(1, 1)])
            level.grid.puzzle[1, 1] = meaning
            allowed = [way for way in "UDLR" if waygrid.check(level, way).failed_at is None]
            self.assertEqual(allowed, [letter])

    def test_copies_keep_costs_and_puzzle_cells(self) -> None:
        grid = Grid([[0, 1, 0]], costs=[[1, 65535, 2]])
        grid.puzzle[0, 2] = "key k"
        makers: list[Any] = [Grid, copy.copy, copy.deepcopy]
        for make in [*makers, lambda grid: pickle.loads(pickle.dumps(grid))]:
            costlier, locked = make(grid), make(grid)
            self.assertEqual(costlier, grid)
            costlier.costs[0, 0] = 2
            locked.puzzle[0, 2] = "door k"
            self.assertNotIn(grid, [costlier, locked])


class ManyCells(unittest.TestCase):
    def test_every_form_gives_the_same_tuples(self) -> None:
        pairs = np.argwhere(MASK)
        expected = tuple((int(row), int(col)) for row, col in pairs)
        plain = Level(Grid.filled(*SHAPE))
        forms: list[Any] = [MASK, np.asfortranarray(MASK), pairs, pairs.tolist(), list(pairs)]
        for cells in [*forms, expected]:
            level = plain.replace(starts=cells, goals=cells, fires=cells, avoid=cells)
            for held in level.starts, level.goals, level.fires, level.avoid:
                self.assertEqual(repr(held), repr(expected))
        self.assertEqual(plain.replace(goals=MASK & False).goals, ())

    def test_what_is_not_cells(self) -> None:
        replace = Level(Grid.filled(*SHAPE)).replace
        self.assertRaisesRegex(ValueError, r"goals is a mask .*\(70, 9\)", replace, goals=MASK.T)
        self.assertRaisesRegex(TypeError, "boolean mask", replace, goals=MASK.astype(int))
        self.assertRaises(TypeError, replace, goals=np.ones((3, 2)))
        self.assertRaisesRegex(ValueError, "outside", replace, goals=np.array([[2**32, 0]]))
