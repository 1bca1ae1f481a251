"""The terrain of a map."""

from __future__ import annotations

import enum
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._arguments import as_cell, as_integer, wrong_type

# NumPy takes longer to load than most searches take, so it waits until an array is asked for.
if TYPE_CHECKING:
    import numpy
    from numpy.typing import DTypeLike, NDArray

Cell: TypeAlias = tuple[int, int]
"""(row, col), counted from 0 at the top left."""

Array: TypeAlias = "NDArray[Any] | memoryview"


class Terrain(enum.IntEnum):
    FLOOR = 0
    """Free to walk on; ice to a slider."""
    WALL = 1
    """Blocks, until a walker breaks it."""
    BEDROCK = 2
    """Always blocks."""
    ROUGH = 3
    """Free to walk on; ends a slide."""
    PIT = 4
    """Blocks a walker; a slider who reaches it has lost."""


# Whatever equals one of the numbers finds it here: a bool, a float or a NumPy scalar.
_CODES: dict[object, int] = {terrain.value: terrain.value for terrain in Terrain}
_NO_TERRAIN = len(Terrain)

_MISLEADING_MODES = {
    "1": "white pixels would be walls",
    "P": "numbers are places in its palette and no colours",
}


def require_plain_array(cells: object) -> None:
    """Refuses what would turn into an array that says something else than its owner sees."""
    mode = getattr(cells, "mode", None)
    if isinstance(mode, str) and mode in _MISLEADING_MODES:
        raise TypeError(
            f"this is an image in mode '{mode}', whose {_MISLEADING_MODES[mode]}; "
            'for dark walls, pass numpy.asarray(image.convert("L")) < 128'
        )
    masks = sys.modules.get("numpy.ma")  # No array has a mask unless this is loaded.
    if masks is not None and masks.is_masked(cells):
        raise ValueError(
            "this array has masked cells, which are no terrain; "
            "say what they are, as in array.filled(Terrain.WALL)"
        )


def _array_of(rows: object) -> memoryview:
    if isinstance(rows, str | bytes) or not isinstance(rows, Iterable):
        raise wrong_type("the grid", rows, "an array or a list of rows (parse_level reads text)")
    codes = bytearray()
    height = width = 0
    for row in rows:
        if not isinstance(row, Iterable):
            raise wrong_type(f"row {height}", row, "a list of numbers")
        require_plain_array(row)
        values = list(row)
        if values and isinstance(values[0], str):
            raise wrong_type(f"row {height}", row, "numbers (parse_level reads text)")
        if height > 0 and len(values) != width:
            raise ValueError(f"row {height} has a length of {len(values)}; expected {width}")
        codes += bytes([_CODES.get(value, _NO_TERRAIN) for value in values])
        height, width = height + 1, len(values)
    if not codes:
        raise ValueError("there are no cells; each side must be at least 1")
    return memoryview(codes).cast("B", (height, width))


class Grid:
    """The terrain of a map. `grid[row, col]` reads or changes a cell in constant time.

    It is made from a two-dimensional array or from a list of rows, which it copies. Each item is a
    `Terrain` or its number, so 0 or False is floor and 1 or True is wall.
    """

    __slots__ = ("_cells",)
    _cells: _core.Cells

    def __init__(self, cells: Grid | Array | Iterable[Iterable[int]]) -> None:
        if isinstance(cells, Grid):
            self._cells = cells._cells.copy()
        elif isinstance(cells, memoryview):
            self._cells = _core.Cells(cells)
        elif hasattr(cells, "__array__") or hasattr(cells, "__array_interface__"):
            import numpy

            require_plain_array(cells)
            self._cells = _core.Cells(numpy.asarray(cells))
        else:
            self._cells = _core.Cells(_array_of(cells))

    @staticmethod
    def filled(rows: int, cols: int, fill: Terrain = Terrain.FLOOR) -> Grid:
        """A grid that is all one terrain."""
        size = as_integer("rows", rows), as_integer("cols", cols)
        return grid_around(_core.Cells.filled(*size, Terrain(fill)))

    @property
    def rows(self) -> int:
        return self._cells.shape()[0]

    @property
    def cols(self) -> int:
        return self._cells.shape()[1]

    def _inside(self, index: Sequence[int]) -> Cell:
        row, col = as_cell("the index", index)
        rows, cols = self._cells.shape()
        if 0 <= row < rows and 0 <= col < cols:
            return row, col
        raise IndexError(
            f"({row}, {col}) is outside the map, which runs from (0, 0) to ({rows - 1}, {cols - 1})"
        )

    def __getitem__(self, cell: Cell) -> Terrain:
        return Terrain(self._cells.at(self._inside(cell)))

    def __setitem__(self, cell: Cell, terrain: Terrain | int) -> None:
        self._cells.set(self._inside(cell), Terrain(terrain))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._cells.equals(other._cells)

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[numpy.uint8]:
        import numpy

        if copy is False:
            raise ValueError("a Grid holds bits, so its array is always a copy")
        codes = numpy.frombuffer(self._cells.terrain(), numpy.uint8)
        return numpy.asarray(codes.reshape(self._cells.shape()), dtype)

    def __copy__(self) -> Grid:
        return Grid(self)

    def __deepcopy__(self, memo: object) -> Grid:
        return Grid(self)

    def __getstate__(self) -> tuple[bytearray, tuple[int, int]]:
        return self._cells.terrain(), self._cells.shape()

    def __setstate__(self, state: tuple[bytearray, tuple[int, int]]) -> None:
        self._cells = _core.Cells(memoryview(state[0]).cast("B", state[1]))

    def __repr__(self) -> str:
        return f"<Grid of {self.rows} x {self.cols}>"


def grid_around(cells: _core.Cells) -> Grid:
    grid = Grid.__new__(Grid)
    grid._cells = cells
    return grid
