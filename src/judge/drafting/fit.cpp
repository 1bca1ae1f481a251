#include "judge/drafting/fit.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/ranges.hpp"
#include "core/text/words.hpp"
#include "io/stream/lines.hpp"
#include "judge/formats/judge_input.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {

Sample::Sample(Input input) : name(input.name()) {
  constexpr std::size_t kMostLines = 20'000;
  constexpr std::string_view kLabel = "Output:";
  input.skip_byte_order_mark();
  text = input.read_rest(std::size_t{4} << 20);
  if (const std::size_t at = text.find(kLabel); at != std::string::npos) {
    output = text.substr(at + kLabel.size());
    text.resize(at);
  }
  Input held = Input::from_memory(text, name);
  while (const std::optional<std::string_view> source = next_filled_line(held)) {
    if (lines.size() == kMostLines) {
      throw Error(fmt::format("a sample may have at most {} lines", kMostLines), held.position());
    }
    Line& line = lines.emplace_back(Line{held.line()});
    const std::vector<std::string_view> words = split_words(*source);
    std::int64_t bytes = 0;
    bool is_visible_ascii = true;
    for (const std::string_view word : words) {
      if (fits_an_integer(word) && parse_integer(word))
        line.numbers.push_back(*parse_integer(word));
      for (const char byte : word) is_visible_ascii &= byte > ' ' && byte <= '~';
      bytes += std::ssize(word);
    }
    if (line.numbers.size() != words.size()) line.numbers.clear();
    if (is_visible_ascii && words.size() == 1) line.packed_width = bytes;
    if (is_visible_ascii && (bytes == std::ssize(words) || !line.numbers.empty()))
      line.spaced_width = std::ssize(words);
  }
  if (lines.empty()) throw Error("the sample is empty", held.position_after());
}

std::string Fit::add_number(std::string name) {
  if (name.empty()) name = numbers.empty() ? "K" : fmt::format("K{}", numbers.size() + 1);
  return numbers.emplace_back(std::move(name));
}

std::string Fit::add_listed(std::string name) {
  if (name.empty() && listed.size() < 2) name = listed.empty() ? "start" : "goal";
  if (name.empty()) name = fmt::format("cell{}", listed.size() + 1);
  return listed.emplace_back(std::move(name));
}

void Fit::read(std::span<const Sample> samples) {
  // It takes any symbol, but in text a comma or a semicolon parts the cells.
  problem.symbols = {{{{'!'}, {'+'}}}, {{{'-'}, {':'}}}, {{{'<'}, {'~'}}}};
  if (problem.has_numeric_symbols) {
    problem.symbols = {{{{std::numeric_limits<std::int32_t>::min()}}}};
  } else if (problem.layout.function) {
    problem.symbols = {{{{'!'}, {'~'}}}};
  }
  cases.clear();
  for (const Sample& sample : samples) {
    const std::int64_t before = std::ssize(cases);
    Input input = Input::from_memory(sample.text, sample.name);
    read_instances(
        input, problem, {}, Strictness::Sense,
        [this](Instance&& instance, const Position&) { cases.push_back(std::move(instance)); });
    most_cases = std::max<std::int64_t>(most_cases, std::ssize(cases) - before);
  }
}

std::string Fit::symbol_at(const Place& place) const {
  std::optional<std::int32_t> symbol;
  for (const Instance& seen : cases) {
    for (const std::size_t at : cells_at(place, seen)) {
      if (at >= seen.cells.size() || (symbol && symbol != seen.cells[at])) return {};
      symbol = seen.cells[at];
    }
  }
  return symbol ? problem.spelling(*symbol) : "";
}

std::string Fit::symbol_on_borders() const {
  const auto has_inside = [](const Instance& seen) { return std::min(seen.rows, seen.cols) > 2; };
  const bool may_be = problem.layout.has_grid && all_of(cases, has_inside);
  return may_be ? symbol_at({Place::Kind::Border}) : "";
}

std::string Fit::symbol_on_corners() const {
  const std::string first = symbol_at({Place::Kind::Fixed, {0, 0}});
  return first == symbol_at({Place::Kind::Fixed, {-1, -1}}) ? first : "";
}

}  // namespace waygrid::detail
