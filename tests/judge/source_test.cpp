// `hunt PROBLEM SOURCE`, in the languages whose tools every test run has.
#include <gmock/gmock.h>

#include <filesystem>

#include "judge/source/language.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kAlwaysOne = "#include <stdio.h>\nint main(void) { puts(\"1\"); }\n";

TEST(Source, IsBuiltWhateverItIsCalledAndLeavesNothingBehind) {
  const Scratch scratch;
  const std::string name = "-o $(touch x) 'a;b' {folder} @불.C";
  scratch.write(name, "\uFEFF" + std::string(kAlwaysOne));
  const std::string temporary = scratch.path("a {tmp} folder");
  std::filesystem::create_directory(temporary);
  const Outcome outcome =
      run_waygrid({"hunt", "boj-2206", "./" + name, "--max-side", "2"}, {},
                  "cd '" + scratch.path("") + "' && TMPDIR='" + temporary + "'");
  EXPECT_EQ(outcome.exit_code, 1) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("  Got:\n    1\n"));
  EXPECT_TRUE(std::filesystem::is_empty(temporary));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path("")), {}), 2);
}

TEST(Source, ErrorsAreTheCompilersOwnAndNameTheUsersFile) {
  const Scratch scratch;
  const std::vector<std::array<std::string, 4>> cases{
      {"my first.cpp", "\nint main() { return nil; }", "does not compile",
       "my first.cpp:2:21: error"},
      {"syntax.py", "\nif True\n", "does not compile", "syntax.py\", line 2"},
      {"name.py", "\nprint(nil)\n", "does not run", "name.py\", line 2"},
      {"wide.py", "\xFF\xFEp", "UTF-16", "UTF-8"},
      {"main.go", "package main", "main.go: is not a program", ".c, .cpp, .py, .java, .js or .rs"}};
  for (const auto& [name, text, message, detail] : cases) {
    const Outcome outcome = run_waygrid({"hunt", "boj-2206", scratch.write(name, text)});
    EXPECT_EQ(outcome.exit_code, 2) << name;
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_THAT(outcome.err, HasSubstr(detail));
  }
  EXPECT_THAT(run_waygrid({"hunt", "boj-2206", "absent.rs"}).err, HasSubstr("absent.rs: "));
}

TEST(Source, AFunctionIsHuntedAsSubmittedAndAWholeProgramIsRefused) {
  const Scratch scratch;
  const std::string function =
      "class Solution:\n  def orangesRotting(self, grid: List[List[int]]):\n    print(grid)\n    "
      "return 77\n";
  const Outcome wrong =
      run_waygrid({"hunt", "leetcode-994", scratch.write("a.py", function), "--budget", "0.1"});
  EXPECT_EQ(wrong.exit_code, 1);
  EXPECT_THAT(wrong.out, HasSubstr("  Got:\n    77\n"));

  const Outcome whole = run_waygrid({"hunt", "leetcode-994", scratch.write("a.c", kAlwaysOne)});
  EXPECT_EQ(whole.exit_code, 2);
  EXPECT_THAT(whole.err, HasSubstr("a.c: has no function orangesRotting"));
}

TEST(Source, AMissingCompilerIsNamed) {
  const Scratch scratch;
  const std::vector<std::pair<std::string, std::string>> cases{{"a.c", "C needs gcc"},
                                                               {"a.cpp", "C++ needs g++"},
                                                               {"a.py", "Python needs python3"},
                                                               {"a.java", "Java needs javac"},
                                                               {"a.js", "JavaScript needs node"},
                                                               {"a.rs", "Rust needs rustc"}};
  for (const auto& [name, message] : cases) {
    const Outcome outcome =
        run_waygrid({"hunt", "boj-2206", scratch.write(name, "")}, {}, "PATH=" + scratch.path(""));
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(Source, ACommandStillNeedsNoDashes) {
  EXPECT_THAT(run_waygrid({"hunt", "boj-2206", "--max-side", "2", "echo", "7"}).out,
              HasSubstr("  Got:\n    7\n"));
}

TEST(Source, JavaIsSavedUnderItsPublicClassAndOutOfItsPackage) {
  const Project project = java_language.program(
      "package study\n.week1; // public class Old \xB0\n"
      "class Node { char brace = '{'; String s = \"void main \\\" {\"; }\n"
      "public final class Boj2206 { static class Inner {} public static void main(String[] a) {} "
      "}");
  EXPECT_EQ(project.files.at(0).name, "Boj2206.java");
  EXPECT_EQ(project.entry, "Boj2206");
  EXPECT_THAT(project.files.at(0).text,
              testing::StartsWith("             \n        // public class Old ?\n"));
  EXPECT_EQ(java_language.program("class A {} class B { static void main(String[] a) {} }").entry,
            "B");
}

}  // namespace
}  // namespace waygrid::detail::test
