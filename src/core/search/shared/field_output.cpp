#include "core/search/shared/field_output.hpp"

#include "core/text/messages.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail {

std::int64_t FieldOutput::checked_cols(const Grid& grid, std::size_t places) {
  if (static_cast<std::int64_t>(places) != std::int64_t{grid.rows()} * grid.cols()) {
    throw Error(fill_in("the buffer has {} places; expected one for each of {} x {} cells", places,
                        grid.rows(), grid.cols()));
  }
  return grid.cols();
}

std::int32_t FieldOutput::as_integer(Cell cell, double value) {
  constexpr std::int32_t kLargest = std::numeric_limits<std::int32_t>::max();
  if (std::isnan(value)) return -1;
  if (std::isinf(value)) return kLargest;
  if (value < kLargest && value == std::floor(value)) return static_cast<std::int32_t>(value);
  const bool is_too_large = value >= kLargest;
  throw Error(
      fill_in("the value at {} is {}, which {}; use doubles", to_string(cell), cost_in_words(value),
              is_too_large ? "does not fit 32 bits" : "is not a whole number"),
      {}, is_too_large ? Error::Kind::PastLimit : Error::Kind::BadInput);
}

}  // namespace waygrid::detail
