#include "read/read_cases.hpp"

#include <optional>
#include <utility>

#include "io/legend/doubt.hpp"
#include "judge/formats/number_lines.hpp"

namespace waygrid::detail {

void read_cases(Input& input, const ReadOptions& options, const CaseVisitor& visit) {
  take_off_fence(input, options);
  const bool is_named = !options.problem.empty();
  const Format format = is_named ? Format::PlainText : recognise_format(input, options);
  if (format != Format::Ldtk && !options.level.empty())
    throw Error("a level was named, but this is not an LDtk project", {input.name()});
  if (format != Format::Png && options.threshold.value_or(kUsualThreshold) != kUsualThreshold)
    throw Error("a threshold was given, but this is not a PNG", {input.name()});
  const CaseVisitor finish = [&](ProblemCase&& found) {
    if (!options.costs.empty()) lay_costs_over(found.level.grid, options);
    visit(std::move(found));
  };
  if (is_named) {
    read_judge_input(input, find_problem(options.problem), options, finish);
  } else if (format == Format::PlainText && looks_like_judge_input(input, options)) {
    finish(read_founding_input(input, options));
  } else {
    finish({read_as(format, input, options)});
  }
}

ProblemCase read_only_case(Input& input, const ReadOptions& options) {
  std::optional<ProblemCase> only;
  read_cases(input, options, [&only](ProblemCase&& found) {
    if (only) throw Error("a second case; expected only one map here", found.position);
    only = std::move(found);
  });
  if (!only) throw Error("there are no cases; expected one map", input.position());
  return std::move(*only);
}

void require_movable_ends(const ProblemCase& found, const ReadOptions& options) {
  if (found.problem == nullptr || !options.problem.empty() || !found.problem->joins_corners())
    return;
  const std::string& id = found.problem->id;
  throw doubt("a size line over rows of 0 and 1 may be a plain matrix, or " + id +
                  ", in which one wall may be broken",
              {found.position.file},
              {{"read it as the judge's input", {{"problem", id}}}, advice_for_matrix()});
}

}  // namespace waygrid::detail

namespace waygrid {

Level read_level(const std::filesystem::path& file, const ReadOptions& options) {
  detail::Input input = detail::Input::from_file(file);
  return detail::read_only_case(input, options).level;
}

Level parse_level(std::string_view contents, const ReadOptions& options) {
  detail::Input input = detail::Input::from_memory(contents);
  return detail::read_only_case(input, options).level;
}

}  // namespace waygrid
