// An input is valid if the forgiving reader understands it, writing it out again gives the same
// bytes, and it is within the judge's limits. So there is no second parser to keep in step.
#include "judge/inputs/validate.hpp"

#include <fmt/format.h>

#include "core/text/messages.hpp"
#include "core/text/utf8.hpp"
#include "io/stream/lines.hpp"
#include "judge/formats/judge_input.hpp"
#include "judge/formats/judge_text.hpp"
#include "judge/problems/violation.hpp"

namespace waygrid::detail {
namespace {

std::string name_of_first_character(std::string_view text) {
  if (text.empty()) return "the end of the input";
  if (text.starts_with("\uFEFF")) return "a byte-order mark";
  if (text.front() == '\n') return "a newline";
  if (text.front() == '\r') return "a carriage return";
  if (text.front() == ' ') return "a space";
  if (text.front() == '\t') return "a tab";
  return in_quotes(first_character(text));
}

void require_same_bytes(std::string_view text, std::string_view clean, const std::string& name) {
  if (text == clean) return;
  const auto same = static_cast<std::size_t>(
      std::mismatch(text.begin(), text.end(), clean.begin(), clean.end()).first - text.begin());
  throw Error(fmt::format("found {}; expected {}", name_of_first_character(text.substr(same)),
                          name_of_first_character(clean.substr(same))),
              position_in(text, same, name));
}

// Spaces in JSON do not matter, so those of `text` are put into `clean`, as far as the two agree.
std::string with_spaces_of(std::string_view text, std::string_view clean) {
  std::string spaced;
  for (const char byte : text) {
    if (byte != ' ' && !clean.starts_with(byte)) break;
    if (byte != ' ') clean.remove_prefix(1);
    spaced += byte;
  }
  return spaced += clean;
}

}  // namespace

std::optional<Error> first_violation(const Problem& problem, std::string_view text,
                                     const std::string& name) {
  try {
    std::int64_t count = 0;
    std::string cases;
    Input input = Input::from_memory(text, name);
    read_instances(input, problem, {}, Strictness::Limits,
                   [&](Instance&& instance, const Position&) {
                     cases += case_text(problem, instance);
                     ++count;
                   });
    const std::string clean = input_text(problem, count, std::move(cases));
    require_same_bytes(text, problem.layout.function ? with_spaces_of(text, clean) : clean, name);
    if (!problem.limits.cases.contains(count)) {
      return Error(fmt::format("the number of cases is {}; expected {}", count,
                               to_string(problem.limits.cases)),
                   {name, 1, 1});
    }
    return std::nullopt;
  } catch (const Error& violation) {
    return violation;
  }
}

}  // namespace waygrid::detail
