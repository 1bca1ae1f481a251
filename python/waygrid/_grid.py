"""The terrain of a map."""

from __future__ import annotations

import enum
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _core
from ._arguments import as_integer, as_numbers, require_plain_array, wrong_type
from ._error import Error
from ._indexing import Layer
from ._layers import Costs, PuzzleCells

if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, NDArray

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


def _array_of(rows: object) -> Array:
    is_array = hasattr(rows, "__array__") or hasattr(rows, "__array_interface__")
    if is_array or isinstance(rows, memoryview):
        array: NDArray[Any] = as_numbers("the grid", rows)
        if array.ndim != 2:
            raise Error(f"the array's shape is {array.shape}; expected rows and columns")
        return array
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


class Grid(Layer[Terrain, "numpy.uint8"]):
    """The terrain of a map. `grid[row, col]` reads or changes a cell in constant time.

    It is made from a two-dimensional array or from a list of rows, which it copies. Each item is a
    `Terrain` or its number, so 0 or False is floor and 1 or True is wall. `costs` is an array of
    the same shape, in which 0, inf or nan turns floor into wall.

    Slices, arrays of rows and columns, and boolean masks pick many cells, as they do in NumPy.
    What they read is a copy.
    """

    __slots__ = ()
    _NAME = "the terrain"
    _RANGE = range(len(Terrain))
    _IS_COST = False
    _DTYPE = "uint8"
    _number_from = Terrain

    def __init__(
        self,
        cells: Grid | Array | Iterable[Iterable[int]] | _core.Cells,
        *,
        costs: ArrayLike | None = None,
    ) -> None:
        if isinstance(cells, Grid):
            self._cells = cells._cells.copy()
        else:
            self._cells = cells if isinstance(cells, _core.Cells) else _core.Cells(_array_of(cells))
        if costs is not None:
            self.costs._load(as_numbers("the cost", costs), makes_walls=True)

    @staticmethod
    def filled(rows: int, cols: int, fill: Terrain = Terrain.FLOOR) -> Grid:
        """A grid that is all one terrain."""
        size = as_integer("rows", rows), as_integer("cols", cols)
        return Grid(_core.Cells.filled(*size, Terrain(fill)))

    @property
    def rows(self) -> int:
        return self._cells.shape()[0]

    @property
    def cols(self) -> int:
        return self._cells.shape()[1]

    @property
    def costs(self) -> Costs:
        """What it costs to enter each cell: `grid.costs[row, col] = 5`, `grid.costs[:] = array`."""
        return Costs(self._cells)

    @costs.setter
    def costs(self, costs: Any) -> None:
        self.costs[:] = costs

    @property
    def puzzle(self) -> PuzzleCells:
        """A mapping of the arrows, keys, doors and portals: `grid.puzzle[row, col] = "key a"`."""
        return PuzzleCells(self._cells)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Grid):
            return NotImplemented
        return self._cells.equals(other._cells)

    def _whole(self) -> NDArray[numpy.uint8]:
        import numpy

        return numpy.frombuffer(self._cells.terrain(), numpy.uint8).reshape(self.shape)

    def __copy__(self) -> Grid:
        return Grid(self)

    def __deepcopy__(self, memo: object) -> Grid:
        return Grid(self)

    def __getstate__(self) -> tuple[Any, ...]:
        costs = self.costs[:].astype("uint16") if self._cells.has_costs() else None
        return self._cells.terrain(), self.shape, costs, dict(self.puzzle)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._cells = _core.Cells(memoryview(state[0]).cast("B", state[1]))
        costs, puzzle = state[2:] or (None, {})  # The first release had neither.
        if costs is not None:
            self.costs[:] = costs
        self.puzzle.update(puzzle)

    def __repr__(self) -> str:
        return f"<Grid of {self.rows} x {self.cols}>"
