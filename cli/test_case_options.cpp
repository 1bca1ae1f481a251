#include "test_case_options.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "judge/inputs/case_generator.hpp"
#include "judge/inputs/tokens.hpp"
#include "map_source.hpp"

namespace waygrid::detail::cli {

constexpr std::size_t kMostFileBytes = std::size_t{256} << 20;

void declare_source_flag(Arguments& arguments, const std::string& name, const std::string& help,
                         std::filesystem::path& source) {
  arguments.option(name, "FILE", help, [&source](const std::string& given) {
    if (given.empty()) throw Error("found nothing; expected a source file");
    source = given;
  });
}

void declare_test_case_flags(Arguments& arguments, std::uint64_t& seed, std::int64_t& most_side,
                             std::filesystem::path& reference) {
  arguments.number("--seed", "Another seed gives other inputs; 0 unless told", 0, kUnbounded - 1,
                   [&seed](std::int64_t given) { seed = static_cast<std::uint64_t>(given); });
  arguments.number("--max-side", "No map has a longer side, as in a subtask", 2, Grid::kMaxSide,
                   [&most_side](std::int64_t given) { most_side = given; });
  declare_source_flag(arguments, "--reference", "Take the right answers from this source file",
                      reference);
}

void note_if_capped(const Problem& problem, std::int64_t most_side) {
  const std::int64_t used = CaseGenerator(problem, most_side, 0).most_side;
  if (used >= most_side) return;
  note(fmt::format("waygrid: note: {} allows no side over {}, so that stands for --max-side {}",
                   problem.id, used, most_side));
}

std::string read_output(const std::string& name) {
  return read_program_text(open_input(name), kMostFileBytes);
}

TestCase read_test_case(const Problem& problem, const std::string& name) {
  Input input = open_input(name);
  Solver solver;
  return {problem, parse_test_input(problem, input.read_rest(kMostFileBytes), input.name()),
          solver};
}

void require_folder(const std::filesystem::path& folder) {
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) throw Error("cannot be made a folder: " + fault.message(), {folder.string()});
}

bool is_taken(const std::filesystem::path& path) {
  std::error_code unreachable;
  return std::filesystem::exists(std::filesystem::symlink_status(path, unreachable));
}

void require_not_taken(const std::filesystem::path& path) {
  if (!is_taken(path)) return;
  throw Error("exists already, so nothing was written; --force replaces it", {path.string()});
}

}  // namespace waygrid::detail::cli
