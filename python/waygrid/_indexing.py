"""Reading and writing the cells that an index picks: one, or many as in NumPy."""

from __future__ import annotations

import functools
from types import EllipsisType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar, overload

from . import _core
from ._arguments import as_cell, as_numbers, is_mask, require_shape

# NumPy takes longer to load than most searches take, so it waits until an array is asked for.
if TYPE_CHECKING:
    import numpy
    from numpy.typing import ArrayLike, DTypeLike, NDArray

_Many: TypeAlias = "slice | EllipsisType | list[int] | NDArray[Any]"
Selection: TypeAlias = (
    "slice | EllipsisType | NDArray[numpy.bool_] | tuple[_Many, _Many | int] | tuple[int, _Many]"
)
"""An index that picks many cells."""

Number = TypeVar("Number", bound=int)
Item = TypeVar("Item", bound="numpy.generic")


def _picks_many(index: object) -> bool:
    if isinstance(index, tuple):
        if len(index) != 2 or type(index[0]) is type(index[1]) is int:
            return False
        spans = slice, list, EllipsisType
        return any(isinstance(part, spans) or getattr(part, "ndim", 0) > 0 for part in index)
    return isinstance(index, slice | EllipsisType) or is_mask(index)


def _picks_all(index: object) -> bool:
    parts = index if isinstance(index, tuple) else (index,)
    return all(part is ... or (isinstance(part, slice) and part == slice(None)) for part in parts)


def cell_inside(cells: _core.Cells, index: object) -> tuple[int, int]:
    row, col = cell = as_cell("the index", index)
    rows, cols = cells.shape()
    if 0 <= row < rows and 0 <= col < cols:
        return cell
    raise IndexError(
        f"({row}, {col}) is outside the map, which runs from (0, 0) to ({rows - 1}, {cols - 1})"
    )


@functools.lru_cache(maxsize=4)
def _coordinates(shape: tuple[int, int]) -> list[NDArray[numpy.int32]]:
    """Each cell's row and column, as views that hold only one of each."""
    import numpy

    return [numpy.broadcast_to(axis, shape) for axis in numpy.indices(shape, "int32", sparse=True)]


def _as_tables(*arrays: NDArray[Any]) -> list[NDArray[Any]]:
    return [array if array.ndim == 2 else array.reshape(1, -1) for array in arrays]


def _whole_number_in(value: Any) -> int | None:
    number = value.tolist() if hasattr(value, "tolist") else value  # As for a NumPy scalar.
    return int(number) if isinstance(number, (int, float)) and number % 1 == 0 else None


class Layer(Generic[Number, Item]):
    """One of the numbers that each cell has. An index gives a `Number`, or an array of `Item`s."""

    __slots__ = ("_cells",)
    _cells: _core.Cells

    _NAME: ClassVar[str]
    _RANGE: ClassVar[range]
    _IS_COST: ClassVar[bool]
    _DTYPE: ClassVar[str]
    _number_from: type[Number]

    @property
    def shape(self) -> tuple[int, int]:
        return self._cells.shape()

    @overload
    def __getitem__(self, index: tuple[int, int]) -> Number: ...
    @overload
    def __getitem__(self, index: Selection) -> NDArray[Item]: ...
    def __getitem__(self, index: Any) -> Any:
        if not _picks_many(index):
            return self._number_from(self._cells.at(self._IS_COST, cell_inside(self._cells, index)))
        import numpy

        rows, cols = (axis[index] for axis in _coordinates(self.shape))
        values = numpy.empty(rows.shape, numpy.int32)
        self._cells.gather(self._IS_COST, *_as_tables(rows, cols, values))
        return values.astype(self._DTYPE, copy=False)

    def __setitem__(self, index: tuple[int, int] | Selection, value: ArrayLike) -> None:
        """Changes nothing unless every value is in order."""
        if _picks_many(index):
            return self._write(index, as_numbers(self._NAME, value))
        cell = cell_inside(self._cells, index)
        number = value if type(value) is int else _whole_number_in(value)
        if number is not None and number in self._RANGE:
            return self._cells.set(self._IS_COST, cell, number)
        self._write(cell, as_numbers(self._NAME, value))

    def __array__(self, dtype: DTypeLike = None, copy: bool | None = None) -> NDArray[Item]:
        if copy is False:
            raise ValueError("a Grid holds no array, so what it gives is always a copy")
        return self._whole() if dtype is None else self._whole().astype(dtype, copy=False)

    def _whole(self) -> NDArray[Item]:
        return self[:]

    def _out_of_range(self, cell: tuple[int, int], value: object) -> ValueError:
        expected = f"a whole number from {self._RANGE[0]} to {self._RANGE[-1]}"
        return ValueError(f"{self._NAME} at {cell} is {value}; expected {expected}")

    def _load(self, values: NDArray[Any], makes_walls: bool = False) -> None:
        require_shape(self._NAME, values, self.shape)
        if fault := self._cells.load(self._IS_COST, values, makes_walls):
            raise self._out_of_range(fault, values[fault])

    def _write(self, index: Any, values: NDArray[Any]) -> None:
        import numpy

        if values.shape == self.shape and _picks_all(index):
            return self._load(values)
        rows, cols = (axis[index] for axis in _coordinates(self.shape))
        try:
            spread = numpy.broadcast_to(values, rows.shape)
        except ValueError:
            require_shape(self._NAME, values, rows.shape)
        with numpy.errstate(invalid="ignore"):
            whole = values.astype(numpy.int32)
        is_bad = (whole != values) | (whole < self._RANGE.start) | (whole >= self._RANGE.stop)
        if is_bad.any() and rows.size:
            at = numpy.broadcast_to(is_bad, rows.shape).argmax()
            raise self._out_of_range((int(rows.flat[at]), int(cols.flat[at])), spread.flat[at])
        tables = _as_tables(rows, cols, numpy.broadcast_to(whole, rows.shape))
        self._cells.scatter(self._IS_COST, *tables)
