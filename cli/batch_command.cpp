#include <fmt/format.h>

#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "core/analysis/batch_stream.hpp"
#include "core/text/messages.hpp"
#include "io/results/query_lines.hpp"
#include "map_source.hpp"
#include "solution.hpp"

namespace waygrid::detail::cli {
namespace {

/// Returns how many of the lines were bad.
std::size_t answer_all(const ProblemCase& found, const std::vector<QueryLine>& lines,
                       unsigned threads) {
  // Answers that go to the terminal show the progress themselves.
  const bool shows_progress = !output_terminal();
  Progress progress;
  std::size_t bad = 0;
  const auto query_at = [&](std::size_t index) { return parse_query(lines[index], found.level); };
  const auto deliver = [&](std::size_t index, BatchAnswer&& answer) {
    if (shows_progress) progress.show(fmt::format("{} of {} queries", index, lines.size()));
    if (!answer.error) return print_solution(solution_json(found, std::move(answer.route)));
    print(json_line({{"error", answer.error->message()}, {"line", lines[index].number}}));
    ++bad;
  };
  run_batch(found.level.grid, {lines.size(), query_at, deliver}, threads);
  return bad;
}

Exit run_queries(Arguments& arguments) {
  constexpr std::int64_t kMostThreads = 1024;
  constexpr std::size_t kLongestName = 200;
  unsigned threads = 0;
  bool takes_any_map = false;
  std::string queries;
  arguments.number("--threads", "How many threads search; one for each core if absent", 1,
                   kMostThreads,
                   [&](std::int64_t count) { threads = static_cast<unsigned>(count); });
  arguments.flag("--json", "Changes nothing: the answers are always JSON", [](bool) {});
  arguments.flag("--any-map", "Take a scenario that names another map", takes_any_map);
  MapSource map(arguments);
  arguments.optional("QUERIES", queries,
                     "A .scen file, or a JSON object on each line; standard input if absent or -");
  arguments.parse();

  if (map.is_standard_input() && means_standard_input(queries)) {
    throw Error("batch needs MAP and QUERIES, and only one of them can be standard input");
  }
  ProblemCase found = map.read_one(Needs::Nothing);
  Input input = open_input(queries);
  const std::vector<QueryLine> lines = read_query_lines(input);
  if (std::any_of(lines.begin(), lines.end(), gives_an_end)) map.require_movable_ends(found);
  // A scenario's own lengths hold with diagonals, unless the user has said how to move.
  const bool is_scenario = !lines.empty() && is_scenario_line(lines.front().text);
  if (Walk* const walk = std::get_if<Walk>(&found.level.query.rules);
      is_scenario && walk != nullptr && walk->diagonals == Diagonals::No &&
      !map.flags().given("diagonals")) {
    walk->diagonals = Diagonals::Clear;
  }
  if (const auto other = other_map_named(lines, found.position.file);
      other && !map.is_standard_input() && !takes_any_map) {
    throw Error(fmt::format("was written for {}, and the map is {}; --any-map goes on with it",
                            printable(*other, kLongestName), found.position.file),
                {input.name()});
  }

  const std::size_t bad = answer_all(found, lines, threads);
  if (bad == 0) return Exit::Done;
  flush_output();
  note(fmt::format("{}: {} of {} could not be answered; see the \"error\" lines", input.name(), bad,
                   lines.size()));
  return Exit::BadInput;
}

const Subcommand batch_command({
    .name = "batch",
    .section = Section::Maps,
    .summary = "Find many routes on one map, on every core",
    .examples = "  waygrid batch arena.map arena.map.scen > routes.jsonl\n"
                "  echo '{\"from\": [0, 0], \"to\": [4, 0]}' | waygrid batch examples/walls.txt",
    .run = run_queries,
});

}  // namespace
}  // namespace waygrid::detail::cli
