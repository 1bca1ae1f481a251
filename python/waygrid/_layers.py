"""A grid's costs and puzzle cells, as views through which they are read and changed."""

import re
from collections.abc import Iterator, MutableMapping
from typing import TYPE_CHECKING

from . import _core
from ._arguments import as_text
from ._indexing import Layer, cell_inside

if TYPE_CHECKING:
    import numpy  # noqa: F401

_MEANING = re.compile("up|down|left|right|(key|door|portal) [a-z]")


class Costs(Layer[int, "numpy.int32"]):
    """What it costs to enter each cell, from 1 to 65,535. It takes the same indexes as its grid."""

    __slots__ = ()
    _NAME = "the cost"
    _RANGE = range(1, 65536)
    _IS_COST = True
    _DTYPE = "int32"
    _number_from = int

    def __init__(self, cells: _core.Cells) -> None:
        self._cells = cells

    def __repr__(self) -> str:
        return "<Costs of {} x {}>".format(*self.shape)


class PuzzleCells(MutableMapping[tuple[int, int], str]):
    """The arrows, keys, doors and portals, by cell and in a legend's words: "up", "key a".

    Setting one makes its cell floor. Counting or listing them takes a pass over the map.
    """

    __slots__ = ("_cells",)

    def __init__(self, cells: _core.Cells) -> None:
        self._cells = cells

    def __getitem__(self, cell: tuple[int, int]) -> str:
        try:
            meaning = self._cells.puzzle_at(cell_inside(self._cells, cell))
        except IndexError:
            meaning = ""
        if not meaning:
            raise KeyError(cell)
        return meaning

    def __setitem__(self, cell: tuple[int, int], meaning: str) -> None:
        if not _MEANING.fullmatch(as_text("the puzzle cell", meaning)):
            raise ValueError(
                f"the puzzle cell is {meaning!r}; expected 'up', 'down', 'left' or 'right', "
                "or 'key', 'door' or 'portal' and a letter, as in 'key a'"
            )
        self._cells.set_puzzle(cell_inside(self._cells, cell), meaning)

    def __delitem__(self, cell: tuple[int, int]) -> None:
        if cell not in self:
            raise KeyError(cell)
        self._cells.set_puzzle(cell_inside(self._cells, cell), "floor")

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return iter(self._cells.puzzle_cells())

    def __len__(self) -> int:
        return len(self._cells.puzzle_cells())

    def clear(self) -> None:
        for cell in self:  # The inherited method would pass over the map once for each.
            del self[cell]

    def __repr__(self) -> str:
        return f"<PuzzleCells {dict(self)}>"
