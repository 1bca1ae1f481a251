#include "io/legend/number_ranges.hpp"

#include "core/text/words.hpp"
#include "io/stream/json_tokens.hpp"

namespace waygrid::detail {

std::optional<double> parse_number(std::string_view word) {
  // Most fractions in a matrix are `1.0`, or NumPy's `1.`, and the JSON parser is slow to start.
  const std::size_t point = word.find_last_not_of('0');
  const bool is_whole = point != std::string_view::npos && word[point] == '.';
  if (const auto whole = parse_integer(is_whole ? word.substr(0, point) : word))
    return static_cast<double>(*whole);
  if (word.empty() || word.back() < '0' || word.back() > '9') return std::nullopt;
  return word.find_first_not_of("0123456789+-.eE") == std::string_view::npos ? json_number(word)
                                                                             : std::nullopt;
}

std::string_view non_finite_name(std::string_view word) {
  if (word.size() < 3 || word.size() > std::string_view("-infinity").size()) return {};
  const std::string bare = lower_case(word.substr(word.find_first_of("+-") == 0 ? 1 : 0));
  if (bare == "inf" || bare == "infinity") return word.starts_with('-') ? "-inf" : "inf";
  return bare == "nan" ? "nan" : "";
}

std::optional<NumberRange> parse_range(std::string_view key) {
  const std::size_t dots = key.find("..");
  const std::optional<double> least = parse_number(key.substr(0, dots));
  const auto most = dots == std::string_view::npos ? least : parse_number(key.substr(dots + 2));
  if (!least || !most || *least > *most) return std::nullopt;
  return NumberRange{*least, *most};
}

}  // namespace waygrid::detail
