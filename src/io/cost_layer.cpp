#include <fmt/format.h>

#include "core/text/messages.hpp"
#include "core/world/each_cell.hpp"
#include "core/world/terrain.hpp"
#include "io/formats.hpp"

namespace waygrid::detail {
namespace {

/// A 0, `inf` or `nan` is a wall, and any other number floor of that cost.
Grid read_costs(Input& input, const ReadOptions& given) {
  const ReadOptions options{
      .on_note = given.on_note,
      .legend = {"0=wall", "inf=wall", "nan=wall", fmt::format("1..{}=cost", Grid::kMaxCost)},
      .trim = given.trim};
  take_off_fence(input, options);
  const Format format = recognise_format(input, options);
  if (format == Format::Png) return read_png_costs(input);
  const std::string expected = fmt::format(
      "expected costs: a grey PNG, or a matrix of whole numbers from 0 to {}, inf and nan",
      Grid::kMaxCost);
  if (format != Format::PlainText && format != Format::JsonRows)
    throw Error(expected, {input.name()});
  try {
    Case found = read_as(format, input, options);
    if (found.format == kMatrixFormat) return std::move(found.level.grid);
  } catch (const Error& error) {
    // These numbers take no legend, so one that is asked for names those that are no costs.
    if (error.advice().size() != 1) throw;
    throw Error(fmt::format("found {}; {}", quoted_list(error.advice().front().choices), expected),
                error.position());
  }
  throw Error("this has symbols; " + expected, {input.name()});
}

}  // namespace

void lay_costs_over(Grid& grid, const ReadOptions& options) {
  Input input = Input::from_file(options.costs);
  const Grid costs = read_costs(input, options);
  if (costs.rows() != grid.rows() || costs.cols() != grid.cols()) {
    throw Error(fmt::format("these costs are {} x {}, but the map is {} x {}", costs.rows(),
                            costs.cols(), grid.rows(), grid.cols()),
                {input.name()});
  }
  for_each_cell(grid.rows(), grid.cols(), [&](Cell cell) {
    if (costs.at(cell) == Terrain::Floor) {
      grid.set_cost(cell, costs.cost(cell));
    } else if (is_standable(grid.at(cell))) {
      grid.set(cell, Terrain::Wall);
    }
  });
}

}  // namespace waygrid::detail
