#include <fmt/format.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "core/ranges.hpp"
#include "core/text/words.hpp"
#include "io/stream/output_file.hpp"
#include "judge/drafting/draft_file.hpp"
#include "judge/problems/problems.hpp"
#include "map_source.hpp"
#include "test_case_options.hpp"

namespace waygrid::detail::cli {
namespace {

// Those whose line or address has each of the words.
std::string list_of_problems(const std::vector<std::string>& words) {
  std::string text;
  for (const Problem& problem : problems()) {
    const std::string original =
        problem.original_title.empty() ? "" : " (" + problem.original_title + ')';
    const std::string line =
        fmt::format("{:<18}  {}{}: {}; sides {} to {}\n", problem.id, problem.title, original,
                    problem.task, problem.limits.least_side(), problem.limits.most_side());
    const std::string searched = lower_case(line + problem.urls.back());
    const auto is_there = [&searched](const std::string& word) {
      return searched.find(lower_case(word)) != std::string::npos;
    };
    if (all_of(words, is_there)) text += line;
  }
  return text;
}

std::string draft_from(const std::vector<std::string>& files) {
  std::vector<Sample> samples;
  samples.reserve(files.size());
  for (const std::string& file : files) samples.emplace_back(open_input(file));
  if (samples.empty()) samples.emplace_back(open_input("-"));
  return draft_problem_file(samples);
}

Exit run_problems(Arguments& arguments) {
  std::vector<std::string> words;
  const Problem* shown = nullptr;
  std::optional<std::string> output;
  bool drafts = false;
  bool force = false;
  arguments.rest("SAMPLE", words,
                 "Sample inputs for --draft; otherwise, words to search the list for");
  arguments.option("--show", "PROBLEM", "Print its problem file, to start your own from",
                   [&](const std::string& name) { shown = &find_problem(name); });
  arguments.flag("--draft", "Print a problem file that fits the samples", drafts);
  arguments.option("-o,--output", "FILE", "Write to this file instead",
                   [&](const std::string& file) { output = file; });
  arguments.flag("--force", "Replace that file if it is there", force);
  arguments.parse();

  if (drafts && shown != nullptr) throw Error("give --draft or --show, but not both");
  std::error_code absent;
  if (!drafts && !words.empty() &&
      (shown != nullptr || std::filesystem::is_regular_file(words.front(), absent))) {
    throw Error("expected --show before a problem, or --draft before sample inputs");
  }
  const std::string text = drafts             ? draft_from(words)
                           : shown != nullptr ? shown->text
                                              : list_of_problems(words);
  if (text.empty()) {
    note("waygrid: no built-in problem matches, but --draft SAMPLE starts a file for one");
    return Exit::No;
  }
  if (output && !force && std::filesystem::is_regular_file(*output, absent))
    require_not_taken(*output);
  output ? write_file(*output, text) : print(text);
  return Exit::Done;
}

const Subcommand problems_command({
    .name = "problems",
    .section = Section::Judges,
    .summary = "List the judge problems, or start a file for your own",
    .examples = "  waygrid problems\n"
                "  waygrid problems tomato\n"
                "  waygrid problems --show boj-2178\n"
                "  waygrid problems --draft input.txt -o mine.toml",
    .run = run_problems,
});

}  // namespace
}  // namespace waygrid::detail::cli
