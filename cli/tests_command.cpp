#include <fmt/format.h>

#include "console.hpp"
#include "core/text/messages.hpp"
#include "io/stream/output_file.hpp"
#include "judge/package/test_set.hpp"
#include "judge/run/reference.hpp"
#include "test_case_options.hpp"

namespace waygrid::detail::cli {
namespace {

// The table's name has no dot, or online-judge-tools would take it for a broken test.
std::vector<PackageFile> oj_layout(std::vector<TestFile> tests, const std::string& table) {
  std::vector<PackageFile> files{{"MISTAKES", table}};
  for (TestFile& test : tests) {
    files.push_back({test.name + ".in", std::move(test.input)});
    files.push_back({test.name + ".out", std::move(test.output)});
  }
  return files;
}

void write_package(const std::filesystem::path& folder, std::vector<PackageFile> package,
                   bool force) {
  namespace fs = std::filesystem;
  add_manifest(package);
  std::vector<std::pair<fs::path, std::string_view>> files;
  for (const PackageFile& file : package) {
    const fs::path path = folder / file.path;
    if (!force) require_not_taken(path);
    if (file.is_outline && is_taken(path)) {
      note(fmt::format("waygrid: note: {} is yours to edit, so it was kept", path.string()));
      continue;
    }
    if (fs::is_symlink(path)) throw Error("is a link, so nothing was written", {path.string()});
    files.emplace_back(path, file.bytes);
  }
  const std::vector<fs::path> leftovers = leftovers_in(folder, package);
  for (const auto& [path, bytes] : files) require_folder(path.parent_path());
  write_files(files);
  for (const fs::path& leftover : leftovers) {
    fs::remove(leftover);
    // A judge would take an empty folder for a program.
    if (fs::is_empty(leftover.parent_path())) fs::remove(leftover.parent_path());
  }
  constexpr auto kRun = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
  for (const PackageFile& file : package) {
    if (file.is_executable) fs::permissions(folder / file.path, kRun, fs::perm_options::add);
  }
}

Exit run_tests(Arguments& arguments) {
  constexpr std::int64_t kMostTests = 10'000;
  constexpr std::chrono::seconds kReferenceTime{20};
  std::string name;
  std::string folder;
  std::filesystem::path source;
  TestSetOptions options;
  bool is_kattis = false;
  bool force = false;
  arguments.required("PROBLEM", name, "An id such as boj-2206, a number, a URL or a problem file");
  arguments.required("DIR", folder, "The folder to write into; made if absent");
  arguments.number("--count", "How many tests; about a hundred unless told", 1, kMostTests,
                   [&](std::int64_t count) { options.count = count; });
  arguments.option("--layout", "NAME",
                   "oj (the default) or kattis: pairs of files, or a problem package",
                   [&](const std::string& given) {
                     is_kattis = given == "kattis";
                     if (is_kattis || given == "oj") return;
                     throw Error(fmt::format("found {}; expected oj or kattis", in_quotes(given)));
                   });
  declare_test_case_flags(arguments, options.seed, options.most_side, source);
  arguments.flag("--force", "Replace the set that was written there before", force);
  arguments.parse();

  const Problem& problem = find_problem(name);
  note_if_capped(problem, options.most_side);
  std::optional<Reference> reference;
  if (!source.empty()) options.reference = &reference.emplace(problem, source, kReferenceTime);
  std::vector<TestFile> tests = make_test_set(problem, options);
  for (const std::string& sentence : reference ? reference->notes() : std::vector<std::string>{}) {
    note("waygrid: note: " + sentence);
  }
  const std::string table = defeats_table(problem, tests);
  const std::int64_t count = std::ssize(tests);
  write_package(folder,
                is_kattis ? kattis_package(problem, std::move(tests), source)
                          : oj_layout(std::move(tests), table),
                force);

  print(table);
  flush_output();
  note(fmt::format("Wrote {} to {}", counted(count, "test"), folder));
  if (count < options.count) note("waygrid: note: no more inputs were found within the limits");
  const std::string own_name = std::filesystem::canonical(folder).filename().string();
  if (is_kattis &&
      own_name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    note("waygrid: note: rename the folder, since a package's name may hold only a-z and 0-9");
  }
  if (!is_kattis && problem.prints_route()) {
    note("waygrid: note: each .out holds one right route of many, so judge with: waygrid verdict " +
         name);
  }
  return Exit::Done;
}

const Subcommand tests_command({
    .name = "tests",
    .section = Section::Judges,
    .summary = "Write a strong test set, or a whole problem package",
    .examples = "  waygrid tests boj-2206 test\n"
                "  waygrid tests boj-17713 subtask2 --max-side 200\n"
                "  waygrid tests boj-3055 escape --count 30 --layout kattis",
    .run = run_tests,
});

}  // namespace
}  // namespace waygrid::detail::cli
