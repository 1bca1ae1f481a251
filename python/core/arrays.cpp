#include "arrays.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <string_view>
#include <type_traits>

#include "core/text/messages.hpp"
#include "core/world/planes.hpp"

namespace waygrid::detail::python {
namespace {

/// NumPy's bool: a byte, which is true unless it is 0.
enum class Truth : std::uint8_t { False };

/// A `Code` is terrain in a byte, or a cost in two.
template <class Code>
constexpr Code kMostCode = sizeof(Code) == 1 ? static_cast<Code>(Terrain::Pit) : Grid::kMaxCost;

/// The code, and whether it stands for just that number. An endless cost has the code 0.
template <class Code, class Number>
std::pair<Code, bool> code_of(Number number) {
  if constexpr (std::is_same_v<Number, Truth>) {
    return {number != Truth::False, true};
  } else if constexpr (std::is_floating_point_v<Number>) {
    const auto code = static_cast<int>(number >= 0 && number <= kMostCode<Code> ? number : 0);
    const bool is_endless =
        sizeof(Code) == 2 && !(number < std::numeric_limits<Number>::infinity());
    return {code, is_endless || static_cast<Number>(code) == number};
  } else {
    return {number, std::cmp_equal(static_cast<Code>(number), number)};
  }
}

/// Returns whether each of the numbers is a code.
template <class Number, class Code>
bool read_row(const char* first, std::ptrdiff_t stride, int count, Code least, Code* out) {
  const auto read = [=](std::ptrdiff_t step) {
    unsigned faults = 0;
    for (int col = 0; col < count; ++col) {
      Number number{};
      std::memcpy(&number, first + col * step, sizeof(Number));
      const auto [code, is_exact] = code_of<Code>(number);
      faults |= static_cast<unsigned>(!is_exact) | static_cast<unsigned>(code < least) |
                static_cast<unsigned>(code > kMostCode<Code>);
      out[col] = code;
    }
    return faults == 0;
  };
  // With a constant, the loop takes a vector at a time.
  return stride == sizeof(Number) ? read(sizeof(Number)) : read(stride);
}

/// A wide integer that is negative is read as a large one, and so refused.
template <class Code>
auto row_reader(const Py_buffer& array) {
  const char type = std::string_view(array.format).back();
  if (type == '?') return read_row<Truth, Code>;
  if (type == 'f') return read_row<float, Code>;
  if (type == 'd') return read_row<double, Code>;
  if (type == 'b') return read_row<std::int8_t, Code>;
  if (type == 'B') return read_row<std::uint8_t, Code>;
  if (type == 'h') return read_row<std::int16_t, Code>;
  if (type == 'H') return read_row<std::uint16_t, Code>;
  return array.itemsize == 4 ? read_row<std::uint32_t, Code> : read_row<std::uint64_t, Code>;
}

char* item_at(const Py_buffer& array, std::ptrdiff_t row, std::ptrdiff_t col) {
  return static_cast<char*>(array.buf) + row * array.strides[0] + col * array.strides[1];
}

/// Returns the first cell whose item is no code, if there is one.
template <class Code>
std::optional<Cell> read_array(const Py_buffer& array, Code least, Code* out) {
  const auto read = row_reader<Code>(array);
  const auto cols = static_cast<int>(array.shape[1]);
  for (int row = 0; row < array.shape[0]; ++row, out += cols) {
    if (read(item_at(array, row, 0), array.strides[1], cols, least, out)) continue;
    int col = 0;
    while (col + 1 < cols && read(item_at(array, row, col), 0, 1, least, out)) ++col;
    return Cell{row, col};
  }
  return std::nullopt;
}

std::optional<Cell> load_terrain(Planes& planes, const Py_buffer& array) {
  ZeroedArray<std::uint8_t> codes(static_cast<std::size_t>(array.len / array.itemsize));
  const std::optional<Cell> fault = read_array<std::uint8_t>(array, 0, codes.data());
  if (!fault) planes.load_terrain(codes.data());
  return fault;
}

void raise_walls(Planes& planes, const std::uint16_t* cost, std::size_t count) {
  if (std::count(cost, cost + count, 0) == 0) return;
  ZeroedArray<std::uint8_t> codes(count);
  std::uint8_t* const code = codes.data();
  planes.store_terrain(code);
  for (std::size_t at = 0; at < count; ++at) code[at] = (cost[at] | code[at]) == 0 ? 1 : code[at];
  std::vector<std::pair<Cell, PuzzleCell>> puzzle;
  planes.puzzle().for_each([&](Cell cell) { puzzle.emplace_back(cell, planes.puzzle_at(cell)); });
  planes.load_terrain(code);
  for (const auto& [cell, kind] : puzzle) {
    if (planes.is_open(cell)) planes.set_puzzle(cell, kind);
  }
}

/// Calls `visit(cell, value)` for each place of the three arrays.
template <class Visit>
void for_each_picked(const Py_buffer& rows, const Py_buffer& cols, const Py_buffer& values,
                     const Visit& visit) {
  for (std::ptrdiff_t row = 0; row < values.shape[0]; ++row) {
    for (std::ptrdiff_t col = 0; col < values.shape[1]; ++col) {
      const auto in = [=](const Py_buffer& array) -> std::int32_t& {
        return *reinterpret_cast<std::int32_t*>(item_at(array, row, col));
      };
      visit(Cell{in(rows), in(cols)}, in(values));
    }
  }
}

}  // namespace

SharedGrid grid_of(const Py_buffer& terrain) {
  return SharedGrid(without_gil([&terrain] {
    Grid grid(terrain.shape[0], terrain.shape[1], Terrain::Bedrock);
    const std::optional<Cell> fault = load_terrain(Planes::to_edit(grid), terrain);
    if (!fault) return grid;
    throw Error(fill_in("the cell at {} is no Terrain; expected 0 to {}, or a bool",
                        to_string(*fault), static_cast<int>(Terrain::Pit)));
  }));
}

std::optional<Cell> load(SharedGrid& cells, bool of_costs, const Py_buffer& values,
                         bool makes_walls) {
  Planes& planes = Planes::to_edit(cells.to_change());
  if (!of_costs) return load_terrain(planes, values);
  ZeroedArray<std::uint16_t> costs(static_cast<std::size_t>(values.len / values.itemsize));
  const auto fault = read_array<std::uint16_t>(values, makes_walls ? 0 : 1, costs.data());
  if (!fault) planes.load_costs(costs.data());
  if (!fault && makes_walls) raise_walls(planes, costs.data(), costs.size());
  return fault;
}

int number_at(const SharedGrid& cells, bool of_costs, Cell cell) {
  const Planes& planes = Planes::of(cells.now());
  return of_costs ? static_cast<int>(planes.cost_at(cell)) : static_cast<int>(planes.at(cell));
}

void set_number(SharedGrid& cells, bool of_costs, Cell cell, int number) {
  Grid& grid = cells.to_change(cell);
  of_costs ? grid.set_cost(cell, number) : grid.set(cell, static_cast<Terrain>(number));
}

void gather(const SharedGrid& cells, bool of_costs, const Py_buffer& rows, const Py_buffer& cols,
            const Py_buffer& values) {
  for_each_picked(rows, cols, values,
                  [&](Cell cell, int& value) { value = number_at(cells, of_costs, cell); });
}

void scatter(SharedGrid& cells, bool of_costs, const Py_buffer& rows, const Py_buffer& cols,
             const Py_buffer& values) {
  for_each_picked(rows, cols, values,
                  [&](Cell cell, int value) { set_number(cells, of_costs, cell, value); });
}

}  // namespace waygrid::detail::python
