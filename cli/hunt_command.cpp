#include "hunt_command.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "console.hpp"
#include "core/text/messages.hpp"
#include "io/stream/output_file.hpp"
#include "judge/source/language.hpp"
#include "test_case_options.hpp"

namespace waygrid::detail::cli {
namespace {

std::chrono::milliseconds parse_seconds(const std::string& text) {
  constexpr double kLeast = 0.001;
  constexpr double kMost = 1'000'000;
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  const std::string_view unit(end);
  if ((unit.empty() || unit == "s") && seconds >= kLeast && seconds <= kMost) {
    return std::chrono::milliseconds(std::llround(seconds * 1000));
  }
  throw Error(fmt::format("found {}; expected seconds from {} to {}, such as 2 or 0.5",
                          in_quotes(text), kLeast, kMost));
}

std::string summary_of_saved(const HuntResult& result) {
  const std::string saved = counted(result.inputs, "saved fault");
  return result.faults.empty() ? fmt::format("None left of {}. A full hunt may find others.", saved)
                               : fmt::format("{} left of {}.", result.faults.size(), saved);
}

std::string summary_of(const HuntResult& result, const HuntOptions& options) {
  const std::string inputs = counted(result.inputs, "input");
  if (!result.faults.empty()) {
    return fmt::format("{} found in {}.", counted(std::ssize(result.faults), "fault"), inputs);
  }
  if (result.tried_too_few) {
    // Enough for the small inputs, which have about half of a budget.
    constexpr double kAmpleInputs = 700;
    const double seconds = std::chrono::duration<double>(options.budget).count();
    const double needed = seconds * kAmpleInputs / static_cast<double>(result.inputs);
    return fmt::format(
        "Too few inputs to judge by: the budget allowed only {}, with no fault so far. "
        "This is not a pass. Try --budget {:.0f}.",
        inputs, std::ceil(std::max(2.0, needed / 10)) * 10);
  }
  const char* const more = " Time ran out before the last of the large ones; --budget gives more.";
  return fmt::format("No fault found in {}.{}", inputs, result.tried_all_kinds ? "" : more);
}

// Under the first number that no earlier fault has. Gives the input's path.
std::filesystem::path save_fault(const std::filesystem::path& folder, const TestCase& test_case) {
  for (int number = 1;; ++number) {
    std::filesystem::path input = folder / fmt::format("fault-{}.in", number);
    const std::filesystem::path output = folder / fmt::format("fault-{}.out", number);
    if (is_taken(input) || is_taken(output)) continue;
    write_files(
        {{input, input_text(*test_case.problem, test_case.input)}, {output, test_case.expected}});
    return input;
  }
}

std::vector<Fault> load_faults(const std::filesystem::path& folder, const Problem& problem,
                               bool has_reference) {
  std::error_code fault;
  std::set<std::pair<std::size_t, std::string>> files;  // Shorter numbers come first.
  for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("fault-") && name.ends_with(".in"))
      files.emplace(name.size(), entry.path().string());
  }
  if (fault) throw Error("cannot be read as a folder: " + fault.message(), {folder.string()});
  if (files.empty()) throw Error("holds no fault-N.in; --save writes those", {folder.string()});
  std::vector<Fault> faults;
  for (const auto& [length, file] : files) {
    TestCase test_case = read_test_case(problem, file);
    const std::filesystem::path output = std::filesystem::path(file).replace_extension(".out");
    const bool needs_output = !problem.has_answer() && !has_reference;
    if ((needs_output || is_taken(output)) &&
        !adopt_answer(test_case, read_output(output.string()))) {
      throw Error("differs from the problem's own answer; mend the one that is wrong",
                  {output.string()});
    }
    faults.push_back({.example = {std::move(test_case)}, .inputs = 1, .file = file});
  }
  return faults;
}

// `word` is the one after the problem. A command needs no `--` before it unless it has flags of its
// own.
void choose_program(const Problem& problem, const std::string& word, HuntOptions& options) {
  if (word.empty() && options.command.empty()) {
    throw Error(
        fmt::format("hunt needs a program, as in: waygrid hunt {} solution.cpp", problem.id));
  }
  const bool is_source = language_of(word) != nullptr;
  if (is_source && options.command.empty()) options.source = word;
  if (word.empty() || !options.source.empty()) return;
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(word, absent);
  using std::filesystem::perms;
  if (is_regular_file(status) && (status.permissions() & perms::owner_exec) == perms::none) {
    throw Error(is_source ? "is a source file, so no other file or command may follow it"
                          : "is not a program, and a source file must end in " + listed_endings(),
                {word});
  }
  options.command.insert(options.command.begin(), word);
}

void print_result(const HuntResult& result, const std::string& summary, bool as_json) {
  for (std::size_t number = 1; const Fault& fault : result.faults) {
    print(as_json ? json_line(fault_json(fault)) : fault_text(fault, number++) + '\n');
  }
  if (!as_json) print(summary + '\n');
  flush_output();
  if (as_json) note(summary);
  for (const std::string& sentence : result.notes) note("waygrid: note: " + sentence);
}

Exit run_hunt(Arguments& arguments) {
  std::string name;
  std::string source;
  HuntOptions options;
  std::string all;
  std::string folder;
  std::string again;
  bool json = false;
  arguments.optional("PROBLEM", name, "An id such as boj-2206, a number, a URL or a problem file");
  arguments.optional("SOURCE", source, "Your solution: a " + listed_endings() + " file");
  arguments.rest("COMMAND", options.command, "Or, after --, your program and its arguments");
  arguments.option("--budget", "SECONDS", "For the whole hunt; 20 unless told",
                   [&](const std::string& given) { options.budget = parse_seconds(given); });
  arguments.option("--time-limit", "SECONDS",
                   "For each run; unless told, lenient and never under the judge's",
                   [&](const std::string& given) { options.time_limit = parse_seconds(given); });
  arguments.number("--memory-limit", "For each run, in MB; the judge's unless told", 1, 1 << 20,
                   [&](std::int64_t limit) { options.memory_limit_mb = limit; });
  declare_test_case_flags(arguments, options.seed, options.most_side, options.reference);
  declare_source_flag(arguments, "--validator",
                      "Use only the inputs on which this source exits with 0", options.validator);
  arguments.flag("--pypy", "Run Python with pypy3", options.wants_pypy);
  arguments.text("--all", "DIR", "Hunt each source there whose path names a problem", all);
  arguments.text("--save", "DIR", "Write each fault there as fault-N.in and fault-N.out", folder);
  arguments.text("--again", "DIR", "Run only the faults that --save wrote there", again);
  arguments.flag("--json", "Print one JSON object for each fault", json);
  arguments.parse();

  if (!all.empty()) {
    if (!(name + folder + again).empty() || !options.command.empty() ||
        !options.reference.empty() || !options.validator.empty()) {
      throw Error("--all takes no problem, program, --reference, --validator, --save or --again");
    }
    return hunt_all(all, options, json);
  }
  if (name.empty()) throw Error("PROBLEM is required; see waygrid hunt --help");
  const Problem& problem = find_problem(name);
  choose_program(problem, source, options);
  note_if_capped(problem, options.most_side);
  if (!again.empty() && !folder.empty()) {
    folder.clear();
    note("waygrid: note: --again finds no new faults, so --save writes nothing");
  }
  if (!folder.empty()) require_folder(folder);
  Progress progress;
  options.on_progress = [&progress](std::string_view stage, std::int64_t runs) {
    progress.show(fmt::format("Run {}: {}", runs, stage));
  };
  const auto saved = [&] {
    return load_faults(again, as_hunted(problem, options), !options.reference.empty());
  };
  const HuntResult result =
      again.empty() ? hunt(problem, options) : hunt_again(problem, options, saved());
  progress.clear();
  print_result(result, again.empty() ? summary_of(result, options) : summary_of_saved(result),
               json);
  for (const Fault& fault : result.faults) {
    if (!folder.empty()) note("Saved " + save_fault(folder, fault.example.test_case).string());
  }
  return exit_of(result);
}

const Subcommand hunt_command({
    .name = "hunt",
    .section = Section::Judges,
    .summary = "Find the smallest inputs on which your program is wrong",
    .examples = "  waygrid hunt boj-4179 solution.py\n"
                "  waygrid hunt boj-4179 -- ./my_solution\n"
                "  waygrid hunt boj-17713 --max-side 200 --save faults -- python3 solution.py",
    .run = run_hunt,
});

}  // namespace
}  // namespace waygrid::detail::cli
