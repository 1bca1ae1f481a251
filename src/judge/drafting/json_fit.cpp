// Samples of a function's parameters: JSON values, bare or as in `Input: grid = [[0]], k = 1`.
#include "core/ranges.hpp"
#include "io/stream/json_tokens.hpp"
#include "io/stream/lines.hpp"
#include "judge/drafting/fit.hpp"
#include "judge/problems/problem_syntax.hpp"

namespace waygrid::detail {
namespace {

// It goes by the first item, and is empty if there is none.
std::optional<Signature::Type> type_of_json(std::string_view json) {
  using Scalar = Signature::Type::Scalar;
  const std::size_t at = json.find_first_not_of("[ \t\r\n");
  if (at == std::string_view::npos || json[at] == ']') return std::nullopt;
  const bool is_bool = json[at] == 't' || json[at] == 'f';
  return Signature::Type{json[at] == '"' ? Scalar::String
                         : is_bool       ? Scalar::Bool
                                         : Scalar::Int,
                         static_cast<int>(std::count(json.data(), json.data() + at, '['))};
}

// Passes what stands before a value, and gives the name in it.
std::string_view take_label(std::string_view& rest) {
  for (const char* const label : {",", "Input", ":"}) skip_token(rest, label);
  std::string_view after = rest;
  const std::string_view name = take_token(after);
  const bool is_named = skip_token(after, "=");
  rest = without_comments(is_named ? after : rest);
  return is_named ? name : "";
}

std::vector<Signature::Parameter> parameters_in(const Sample& sample) {
  constexpr std::size_t kMostParameters = 16;
  using Type = Signature::Type;
  std::vector<Signature::Parameter> parameters;
  int grids = 0;
  std::string_view rest = sample.text;
  for (std::string_view name = take_label(rest); !rest.empty(); name = take_label(rest)) {
    const std::size_t offset = sample.text.size() - rest.size();
    Type type = type_of_json(take_value(rest)).value_or(Type{Type::Scalar::Bool});
    if (type == Type{Type::Scalar::String, 2}) type.scalar = Type::Scalar::Char;
    const bool is_usable =
        is_grid(type) ? ++grids == 1 : type.scalar == Type::Scalar::Int && type.depth < 2;
    if (!is_usable || parameters.size() == kMostParameters) {
      throw Error(
          "this is not a parameter that can be made up; expected JSON for one grid, and for a few "
          "numbers or cells as [ROW,COL]",
          position_in(sample.text, offset, sample.name));
    }
    parameters.push_back({type, std::string(name)});
  }
  if (grids == 0) throw Error("this sample has no grid", {sample.name, 1, 1});
  return parameters;
}

// The names are those of whichever sample gives them.
std::vector<Signature::Parameter> parameters_in_each(std::span<const Sample> samples) {
  const auto is_alike = [](const auto& left, const auto& right) { return left.type == right.type; };
  std::vector<Signature::Parameter> parameters = parameters_in(samples.front());
  for (const Sample& sample : samples.subspan(1)) {
    const std::vector<Signature::Parameter> own = parameters_in(sample);
    if (!std::equal(own.begin(), own.end(), parameters.begin(), parameters.end(), is_alike)) {
      throw Error("this sample's parameters are not of the same types as those before it",
                  {sample.name, 1, 1});
    }
    if (!own.front().name.empty()) parameters = own;
  }
  return parameters;
}

bool lists_cell_outside(const Instance& seen) {
  return any_of(seen.listed, [&seen](const auto& named) { return !seen.contains(named.second); });
}

}  // namespace

Fit fit_json(std::span<const Sample> samples) {
  std::vector<Signature::Parameter> parameters = parameters_in_each(samples);
  std::optional<Signature::Type> result;
  for (const Sample& sample : samples) result = result ? result : type_of_json(sample.output);
  Fit fit{.doubts = {"On LeetCode, write the method's name for solution."}};
  for (auto& [type, name] : parameters) {
    if (is_grid(type)) {
      fit.problem.has_numeric_symbols = type.scalar == Signature::Type::Scalar::Int;
      if (name.empty()) name = "grid";
    } else if (!is_size_name(name)) {
      name = type.depth == 0 ? fit.add_number(name) : fit.add_listed(name);
    }
  }
  Layout& layout = fit.problem.layout;
  layout.function = {result.value_or(Signature::Type{}), "solution", parameters};
  layout.has_grid = true;
  fit.read(samples);
  layout.count_from = any_of(fit.cases, lists_cell_outside) ? 1 : 0;
  if (layout.count_from == 1) fit.read(samples);
  if (!result) {
    fit.doubts.emplace_back(
        "No sample shows its Output:, so write the result's type for int if it is long, bool, "
        "string or an array such as int[][].");
  }
  if (!fit.listed.empty())
    fit.doubts.emplace_back("count-from is the number of the first row and column.");
  return fit;
}

}  // namespace waygrid::detail
