#include <fmt/format.h>

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "formats/output_file.hpp"
#include "judge/test_set.hpp"
#include "test_case_options.hpp"
#include "waygrid/error.hpp"

namespace waygrid::detail::cli {
namespace {

class TestsCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.required("PROBLEM", problem_, "The problem, such as boj-2206");
    arguments.required("DIR", folder_, "The folder to write into; made if absent");
    declare_test_case_flags(arguments, seed_, most_side_);
    arguments.flag("--force", "Overwrite files of the same names", force_);
  }

  Exit run() override {
    const Problem& problem = find_problem(problem_);
    note_if_capped(problem, most_side_);
    const std::vector<TestFile> tests = make_test_set(problem, most_side_, seed_);
    const std::string table = defeats_table(problem, tests);

    // The table's name has no dot, or online-judge-tools would take it for a broken test.
    const std::filesystem::path folder = folder_;
    std::vector<std::pair<std::filesystem::path, std::string_view>> files{
        {folder / "MISTAKES", table}};
    for (const TestFile& test : tests) {
      files.emplace_back(folder / (test.name + ".in"), test.input);
      files.emplace_back(folder / (test.name + ".out"), test.output);
    }
    for (const auto& [path, bytes] : files) {
      if (!force_) require_not_taken(path);
    }
    require_folder(folder);
    write_files(files);

    print(table);
    flush_output();
    note(fmt::format("Wrote {} tests to {}", tests.size(), folder_));
    if (problem.answer == Problem::Answer::Route) {
      note("waygrid: note: each .out holds one right route of many; waygrid hunt judges any route");
    }
    return Exit::Done;
  }

 private:
  std::string problem_;
  std::string folder_;
  std::uint64_t seed_ = 0;
  std::int64_t most_side_ = 0;
  bool force_ = false;
};

const Registration<TestsCommand> tests_registration({
    .name = "tests",
    .section = Section::Judges,
    .summary = "Write a strong test set as NAME.in and NAME.out",
    .examples = "  waygrid tests boj-2206 test\n"
                "  waygrid tests boj-17713 subtask2 --max-side 200",
});

}  // namespace
}  // namespace waygrid::detail::cli
