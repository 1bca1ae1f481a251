#include "formats/cases.hpp"

#include <optional>
#include <utility>

#include "formats/judge_input.hpp"
#include "formats/plain_text.hpp"

namespace waygrid {

void read_cases(Input& input, const ReadOptions& options, const CaseVisitor& visit) {
  if (!options.problem.empty()) {
    read_judge_input(input, find_problem(options.problem), options, visit);
  } else if (looks_like_judge_input(input)) {
    visit(read_founding_input(input, options));
  } else {
    visit(read_plain_text(input));
  }
}

Case read_only_case(Input& input, const ReadOptions& options) {
  std::optional<Case> only;
  read_cases(input, options, [&only](Case&& found) {
    if (only) throw Error("a second case; expected only one map here", found.position);
    only = std::move(found);
  });
  if (!only) throw Error("there are no cases; expected one map", input.position());
  return std::move(*only);
}

Level read_level(const std::filesystem::path& file, const ReadOptions& options) {
  Input input = Input::from_file(file);
  return read_only_case(input, options).level;
}

Level parse_level(std::string_view contents, const ReadOptions& options) {
  Input input = Input::from_memory(contents);
  return read_only_case(input, options).level;
}

}  // namespace waygrid
