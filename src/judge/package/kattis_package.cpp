#include <fmt/ranges.h>

#include "generate/random.hpp"
#include "io/stream/json.hpp"
#include "judge/package/test_set.hpp"
#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

// The format's exit codes are 42 for yes and 43 for no; any other says that the validator broke.
constexpr std::string_view kValidatorScript = R"sh(#!/bin/sh
waygrid {} "$(dirname "$0")/problem.toml"{}
case $? in 0) exit 42 ;; 1) exit 43 ;; *) exit 1 ;; esac
)sh";

constexpr std::string_view kEngineSubmission = R"(#!/usr/bin/env python3
import os

problem = os.path.join(os.path.dirname(os.path.abspath(__file__)), "problem.toml")
os.execvp("waygrid", ["waygrid", "judge", problem])
)";

// Otherwise the format's own validator does, and a judge needs nothing installed to run a contest.
bool needs_output_validator(const Problem& problem) {
  return problem.prints_route() || problem.output.compare != OutputForm::Compare::Tokens ||
         problem.output.tolerance != 0;
}

std::string on_one_line(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char byte) { return byte < ' '; }, ' ');
  return text;
}

std::string latex_text(const std::string& text) {
  std::string escaped;
  for (const char byte : on_one_line(text)) {
    const bool is_special = std::string_view("\\{}$&#^_~%<>|").find(byte) != std::string_view::npos;
    escaped += is_special ? fmt::format("\\symbol{{{}}}", int{byte}) : std::string(1, byte);
  }
  return escaped;
}

std::string statement_of(const Problem& problem, const std::string& name) {
  std::string text = fmt::format("\\problemname{{{}}}\n%% plainproblemname: {}\n\n",
                                 latex_text(name), on_one_line(name));
  text +=
      "% This is only an outline. Write the statement, and its Input and Output sections, here.\n";
  if (!problem.task.empty()) text += fmt::format("The task: {}.\n", latex_text(problem.task));
  if (!problem.urls.empty()) {
    text += fmt::format("\nThe full statement is at \\texttt{{{}}}.\n",
                        latex_text(problem.urls.front()));
  }
  return text;
}

// The longest input that is still read at a glance, or else the shortest.
const TestFile& sample_among(const std::vector<TestFile>& tests) {
  constexpr std::ptrdiff_t kMostSampleBytes = 60;
  const auto rank = [](const TestFile& test) {
    const std::ptrdiff_t size = std::ssize(test.input);
    return size <= kMostSampleBytes ? size : -size;
  };
  return *std::max_element(tests.begin(), tests.end(),
                           [&](auto& left, auto& right) { return rank(left) < rank(right); });
}

// As the format wants text: with no byte-order mark, and LF alone, after the last line too.
std::string with_unix_lines(std::string text) {
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  std::erase(text, '\r');
  return text.ends_with('\n') ? text : text + '\n';
}

// In the form of a random one, but the same tests of the same problem always get the same.
std::string uuid_of(const Problem& problem, const std::vector<TestFile>& tests) {
  std::uint64_t seed = std::hash<std::string>()(problem.text);
  for (const TestFile& test : tests)
    seed = Random(seed).next() ^ std::hash<std::string>()(test.input);
  Random random(seed);
  std::string uuid = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";
  for (char& digit : uuid) {
    if (digit == 'x') digit = "0123456789abcdef"[random.below(16)];
  }
  return uuid;
}

PackageFile reference_submission(const Problem& problem, const std::filesystem::path& reference) {
  if (problem.layout.function) {
    throw Error(
        "a Kattis package needs a solution that reads standard input, and the reference is a "
        "function");
  }
  const Language& language = *language_of(reference);
  auto [name, text] = language.program(read_source(reference)).files.front();
  // The format tells Python 3 from 2 by this line.
  std::string head = language.runtime == Runtime::Python ? "#!/usr/bin/env python3\n" : "";
  // Its answers came from a run with these defined, and with its input at `dev/stdin`.
  for (const auto macro : tokens_of(language.compilers != nullptr ? problem.judge->defines : "")) {
    if (text.find(macro) != std::string::npos) head += fmt::format("#define {} 1\n", macro);
  }
  for (const std::string quote : {"\"", "'", "`"}) {
    for (const char* const path : {"./dev/stdin", "dev/stdin"}) {
      replace_each(text, quote + path, quote + "/dev/stdin");
    }
  }
  return {"submissions/accepted/reference/" + name, head + with_unix_lines(text)};
}

}  // namespace

std::vector<PackageFile> kattis_package(const Problem& problem, std::vector<TestFile> tests,
                                        const std::filesystem::path& reference) {
  const std::string name = problem.title.empty() ? problem.id : problem.title;
  // A string of JSON is one of YAML too.
  const std::string metadata =
      "name: " + json_line(name) + "uuid: " + uuid_of(problem, tests) + '\n' +
      (needs_output_validator(problem) ? "validation: custom\n"
                                       : "validator_flags: case_sensitive\n");
  std::vector<PackageFile> files{{"problem.yaml", metadata},
                                 {"problem_statement/problem.en.tex", statement_of(problem, name)}};
  for (PackageFile& file : files) file.is_outline = true;
  // Each program has its own copy of the problem's file, since a judge moves it out of the package.
  const auto add_program = [&](const std::string& folder, std::string_view file,
                               std::string_view text) {
    files.push_back({fmt::format("{}/{}", folder, file), std::string(text), true});
    files.push_back({folder + "/problem.toml", with_unix_lines(problem.text)});
  };
  const auto add_validator = [&](const std::string& folder, auto command, auto arguments) {
    add_program(folder, "run", fmt::format(kValidatorScript, command, arguments));
    // problemtools takes a folder for a program of this kind only if it has this script too.
    files.push_back({folder + "/build", "#!/bin/sh\n", true});
  };
  add_validator("input_validators/waygrid", "validate", "");
  if (needs_output_validator(problem)) {
    add_validator("output_validators/waygrid", "verdict",
                  R"( "$1" - "$2" >"$3/judgemessage.txt" 2>&1)");
  }
  if (reference.empty()) {
    add_program("submissions/accepted/waygrid", "main.py", kEngineSubmission);
  } else {
    files.push_back(reference_submission(problem, reference));
  }

  // The secret tests are required, and a sample is not.
  const TestFile* const sample = tests.size() > 1 ? &sample_among(tests) : nullptr;
  for (TestFile& test : tests) {
    const std::string base = (&test == sample ? "data/sample/" : "data/secret/") + test.name;
    files.push_back({base + ".in", std::move(test.input)});
    files.push_back({base + ".ans", with_unix_lines(std::move(test.output))});
    if (test.defeats.empty()) continue;
    files.push_back({base + ".desc", fmt::format("Defeats {}\n", fmt::join(test.defeats, ", "))});
  }
  return files;
}

}  // namespace waygrid::detail
