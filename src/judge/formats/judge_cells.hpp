// Reads the cells of any problem's case, from rows of text or from a function's parameters.
#pragma once

#include <functional>

#include "judge/formats/number_lines.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {

/// A case, and where its parts stand in the input.
struct PlacedInstance {
  Instance instance{};
  Position start{};
  std::map<std::string, Position, std::less<>> numbers{};
  std::function<Position(std::size_t)> position_of_cell{};

  /// Throws `Error` at the part that is at fault, if there is a violation.
  void refuse(const std::optional<Violation>& violation) const;
  /// Takes a size, a coordinate such as `start.row`, or any other number.
  void take(const Problem& problem, const std::string& name, const Number& number);
};

/// Reads as many rows as the sizes say. Memory is taken only as they arrive.
void read_grid_lines(Input& input, const Problem& problem, PlacedInstance& placed);

/// Reads the list that ends a case, and draws it if it stands for the map.
void read_list_lines(Input& input, const Problem& problem, PlacedInstance& placed);

/// Reads all of a function's input: for each call, a JSON value for each parameter, maybe after
/// `NAME =`.
void read_calls(Input& input, const Problem& problem,
                const std::function<void(PlacedInstance)>& visit);

}  // namespace waygrid::detail
