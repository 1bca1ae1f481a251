#include <fmt/format.h>

#include "command.hpp"
#include "console.hpp"
#include "core/text/messages.hpp"
#include "judge/inputs/validate.hpp"
#include "map_source.hpp"

namespace waygrid::detail::cli {
namespace {

Exit run_validate(Arguments& arguments) {
  // Room for 250 cases of the largest size.
  constexpr std::size_t kMostBytes = std::size_t{256} << 20;
  auto [problem, input] = parse_problem_and_input(arguments);
  const std::optional<Error> violation =
      first_violation(problem, input.read_rest(kMostBytes), input.name());
  print(violation ? fmt::format("{}\n", violation->what())
                  : fmt::format("{}: valid for {}\n", printable(input.name()), problem.id));
  return violation ? Exit::No : Exit::Done;
}

const Subcommand validate_command({
    .name = "validate",
    .section = Section::Judges,
    .summary = "Hold an input strictly to the judge's format and limits",
    .examples = "  waygrid validate boj-2206 input.txt\n"
                "  waygrid gen --as boj-4179 | waygrid validate boj-4179",
    .run = run_validate,
});

}  // namespace
}  // namespace waygrid::detail::cli
