// A program is built, run and limited as its judge would. Tests that need Java, Node or PyPy are
// disabled here, and run by scripts/test-languages.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>

#include "io/stream/json.hpp"
#include "judge/inputs/case_generator.hpp"
#include "judge/run/grader.hpp"
#include "judge/source/problem_in_path.hpp"
#include "solutions.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class JudgesWays : public testing::Test {
 protected:
  static std::string sample(const std::string& name) {
    return source_path("tests/judge/cases/" + name);
  }

  std::string source(const std::string& name) const {
    return scratch.write(name, contents_of(sample(name + ".txt")));
  }

  // From the scratch folder, with a budget that only a fault ends.
  Outcome hunted(std::vector<std::string> words, const std::string& prefix = {}) const {
    words.insert(words.begin(), {"hunt", "--budget", "600"});
    return run_waygrid(words, {}, "cd '" + scratch.path("") + "' && " + prefix);
  }

  // On one input alone, which is quick.
  Outcome tried(const std::string& problem, const std::string& file, const std::string& input,
                const std::string& prefix = {}) const {
    scratch.write("fault-1.in", input);
    return hunted({problem, file, "--again", "."}, prefix);
  }

  // Runs a package's reference, from a folder of its own, on a test of the package.
  void expect_reference_runs(const std::string& name, const std::string& commands) const {
    const std::string package = scratch.path("maze");
    ASSERT_EQ(run_waygrid({"tests", "2178", package, "--layout", "kattis", "--count", "1",
                           "--max-side", "2", "--reference", source(name)})
                  .exit_code,
              0);
    const std::string line = fmt::format(
        "cd {0}/submissions/accepted/reference && {1} <$(echo {0}/data/secret/*.in) | "
        "cmp - {0}/data/secret/*.ans",
        package, commands);
    EXPECT_EQ(std::system(line.c_str()), 0) << line;
  }

  Scratch scratch;
};

using DISABLED_LanguagesAndJudgesWays = JudgesWays;

constexpr const char* kMaze = "2 3\n110\n011\n";

TEST_F(JudgesWays, DISABLED_LeetCodeMakesAllItsCallsInOneProcess) {
  const std::string file = source("shared_state_1091.py");
  const Outcome outcome = hunted({"1091", file, "--max-side", "2", "--save", "."});
  EXPECT_THAT(outcome.out, HasSubstr("in call 2, it finds no route"));
  EXPECT_THAT(outcome.out, HasSubstr("Those are 2 calls."));
  EXPECT_EQ(hunted({"1091", file, "--again", "."}).exit_code, 1);
  EXPECT_EQ(hunted({"1091", source("dataclass_1091.py"), "--again", "."}).exit_code, 0);
}

TEST_F(JudgesWays, LeetCodeBuildsWithAddressSanitizer) {
  const Outcome outcome = tried("1091", source("overrun_1091.cpp"), "[[0,0],[0,0]]");
  EXPECT_THAT(outcome.out, HasSubstr("crash: it was stopped by AddressSanitizer: heap-buffer"));
  EXPECT_THAT(outcome.out, HasSubstr("overrun_1091.cpp:13"));
}

TEST_F(JudgesWays, MemoryIsHeldToTheProblemsLimit) {
  std::string hall = "1000 1000\n";
  for (int row = 0; row < 1000; ++row) hall += std::string(1000, '0') + '\n';
  EXPECT_THAT(tried("2206", source("hungry_2206.cpp"), hall).out, HasSubstr("more than 192 MB"));
  const std::string python = scratch.write(
      "a.py", "import time\nif input() != '1 1':\n  held = b'x' * (420 << 20)\n  time.sleep(5)");
  EXPECT_THAT(tried("2206", python, "1 2\n00\n").out, HasSubstr("more than 416 MB"));
}

TEST_F(JudgesWays, TimeIsNeverUnderTheJudges) {
  const HuntOptions options{.command = {"echo"}};
  for (const auto& [id, seconds] : {std::pair("boj-2206", 8), {"programmers-1844", 10}}) {
    Grader grader(find_problem(id), options);
    CaseGenerator generator(find_problem(id), 0, 0);
    const TestCase test_case = random_case(generator);
    grader.observe(test_case);
    EXPECT_GE(grader.full_time(test_case), std::chrono::seconds(seconds));
  }
}

TEST_F(JudgesWays, AProgramRunsInAFolderOfItsOwn) {
  const std::string mine = scratch.write("input.txt", "1 1\n1\n");
  EXPECT_EQ(tried("2178", source("local_input_2178.py"), kMaze).exit_code, 0);
  const std::string writer = scratch.write(
      "writer.py", "open('input.txt', 'x')\nprint(len(open('dev/stdin').read().split()))");
  EXPECT_EQ(tried("2178", writer, kMaze).exit_code, 0);
  EXPECT_EQ(contents_of(mine), "1 1\n1\n");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path("")), {}), 4);
}

TEST_F(JudgesWays, AnInterruptedBuildLeavesNothingBehind) {
  fs::create_directory(scratch.path("tmp"));
  // It stands for a compiler that has made a temporary file when the hunt is killed.
  const std::string compiler =
      scratch.write("gcc", "#!/bin/sh\nmktemp; kill -KILL $HUNT; sleep 60");
  fs::permissions(compiler, fs::perms::owner_all);
  const std::string prefix = "export HUNT=$$ TMPDIR=$PWD/tmp PATH=$PWD:$PATH; exec";
  EXPECT_EQ(hunted({"2178", scratch.write("a.c", "")}, prefix).exit_code, 128 + 9);
  const std::string wait = "for try in $(seq 600); do rmdir '" + scratch.path("tmp") +
                           "' 2>/dev/null && exit; sleep 0.05; done; false";
  EXPECT_EQ(std::system(wait.c_str()), 0);
}

TEST_F(JudgesWays, DISABLED_BaekjoonDefinesBojAndOffersOlderStandards) {
  EXPECT_EQ(tried("2178", source("ifndef_boj_2178.cpp"), kMaze).exit_code, 0);
  for (const std::string year : {"14", "17"}) {
    const Outcome outcome = tried("2178", source("cxx" + year + "_name_2178.cpp"), kMaze);
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.err, HasSubstr("compiles with g++ -std=gnu++" + year));
  }
}

TEST_F(JudgesWays, DISABLED_LeetCodeHasClangAndCxx23) {
  EXPECT_EQ(tried("864", source("cxx23_864.cpp"), R"(["@aA"])").exit_code, 0);
  const std::string file = source("clang_array_1091.cpp");
  if (std::system("clang++ --version >/dev/null 2>&1") == 0) {
    EXPECT_EQ(tried("1091", file, "[[0,1],[1,0]]").exit_code, 0);
  }
  fs::permissions(scratch.write("g++", "#!/bin/sh\nexit 1"), fs::perms::owner_all);
  EXPECT_THAT(tried("1091", file, "[[0]]", "PATH=$PWD").err,
              HasSubstr("LeetCode also has clang++, which is not installed"));
}

TEST_F(JudgesWays, AKnownMistakeIsNamedBesideOneThatIsNot) {
  const Outcome outcome = hunted({"4179", source("two_slips.cpp"), "--max-side", "12"});
  EXPECT_THAT(outcome.out, HasSubstr("Behaves like start-on-border"));
}

TEST_F(JudgesWays, AReferenceThatTestsForAJudgeRunsInItsPackage) {
  expect_reference_runs("ifndef_online_judge_2178.cpp", "g++ *.cpp && ./a.out");
}

TEST_F(JudgesWays, ADraftFindsAList) {
  const auto draft_of = [](const std::string& name) {
    return run_waygrid({"problems", "--draft", sample(name)}).out;
  };
  EXPECT_THAT(draft_of("points.in"), HasSubstr("lines = [\"rows cols K\"]\nlist = { length = "
                                               "\"K\", item = \"row col\" }\ncount-from = 1"));
  EXPECT_THAT(draft_of("rectangles.in"),
              HasSubstr(R"(item = "col1 row1 col2 row2", corners = "points")"));
}

TEST_F(JudgesWays, AResultOfAnotherTypeIsPutDownToTheFile) {
  const Outcome outcome =
      hunted({sample("list.toml"), source("list.py"), "--reference", source("list.cpp")});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("list.cpp: it returns an array, but the file says `int`"));
}

TEST_F(JudgesWays, DISABLED_OneSampleMakesNoPromiseAndAPassSaysWhatNeverVaried) {
  HuntOptions options{.source = source("corner_bug.cpp"),
                      .reference = source("corner_right.cpp"),
                      .budget = std::chrono::hours(1),
                      .most_rounds = 1};
  const std::string draft =
      scratch.write("draft.toml", run_waygrid({"problems", "--draft", sample("blocks.in")}).out);
  EXPECT_EQ(hunt(find_problem(draft), options).faults.size(), 1U);
  EXPECT_THAT(hunt(find_problem(sample("blocks.toml")), options).notes,
              testing::ElementsAre(testing::ContainsRegex("never varied.*the top left is '0'")));
}

TEST_F(JudgesWays, APathNamesAProblemOnlyWithItsJudge) {
  const std::vector<std::pair<std::string, std::string>> paths{
      {"백준/Gold/7576. 토마토/토마토.py", "boj-7576"},
      {"week12/BOJ_1926_v2.java", "boj-1926"},
      {"boj/leetcode/1926.py", "leetcode-1926"},
      {"LeetCodeSolutions/0200-number-of-islands/main.cpp", "leetcode-200"},
      {"leetcode/number-of-islands.py", "leetcode-200"},
      {"프로그래머스/2/게임\u2005맵\u2005최단거리.js", "programmers-1844"},
      {"CSES/Counting Rooms.cpp", "cses-1192"},
      {"atcoder/abc311/d.rs", "atcoder-abc311d"},
      {"atcoder/abc311/draft/a.rs", ""},
      {"7576.py", ""},
      {"subject/7576.py", ""},
      {"leetcode/7576.py", ""},
      {"leetcode/0200-0299/0201.Bitwise AND/Solution.py", ""},
      {"leetcode/number-of-islands-ii.py", ""},
      {"백준/Gold/16397. 탈출/탈출.py", ""}};
  for (const auto& [path, id] : paths) {
    const Problem* const problem = problem_in_path(path);
    EXPECT_EQ(problem != nullptr ? problem->id : "", id) << path;
  }
}

TEST_F(JudgesWays, AllHuntsARepositoryAndGivesItsWorstExitCode) {
  fs::create_directories(scratch.path("백준/.git"));
  scratch.write("백준/.git/2206.c", "");
  scratch.write("백준/1000.c", "");
  const auto all = [&](const std::string& flag) {
    return run_waygrid({"hunt", "--all", scratch.path("백준"), "--budget", "0.001", flag});
  };
  EXPECT_EQ(all("--seed=0").exit_code, 3);
  scratch.write("백준/2206.c", "int puts(const char*); int main() { puts(\"1\"); }");
  EXPECT_THAT(all("--seed=0").out,
              testing::ContainsRegex(
                  "boj-2206 +too few inputs .*/2206.c\n- +names no known problem .*/1000.c\n$"));
  scratch.write("백준/2178.c", "broken");
  EXPECT_EQ(all("--seed=0").exit_code, 2);
  const std::string wrong = scratch.write("백준/7576.c", "int main() {}");
  const Outcome outcome = all("--json");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_EQ(Json::parse(outcome.out)["source"], wrong);
  EXPECT_EQ(Json::parse(outcome.out)["problem"], "boj-7576");
}

TEST_F(DISABLED_LanguagesAndJudgesWays, JavaScriptHasDevStdinAndLeetCodesQueues) {
  EXPECT_EQ(tried("2178", source("dev_stdin_2178.js"), kMaze).exit_code, 0);
  EXPECT_EQ(tried("2290", source("queue_values_2290.js"), "[[0,1,1],[1,1,0]]").exit_code, 0);
  const std::string methods = scratch.write("a.js", R"(var maxAreaOfIsland = () => {
    const queue = MaxPriorityQueue.fromArray([1, 4, 2, 3]);
    const seen = [queue.back(), queue.contains(n => n === 2), queue.remove(n => n > 2), ...queue];
    return String([seen, queue.size(), new Queue([5]).clone().contains(5)]) === "1,true,4,3,2,1,0,true" ? 0 : 1;
  })");
  EXPECT_EQ(tried("695", methods, "[[0]]").exit_code, 0);
}

TEST_F(DISABLED_LanguagesAndJudgesWays, JavaIsToldThatBaekjoonNeedsClassMain) {
  const Outcome outcome = tried("2178", source("Maze2178.java"), kMaze);
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("Baekjoon needs class Main and no package"));
  EXPECT_EQ(tried("2178", source("PlainMain.java"), kMaze).err, "");
  expect_reference_runs("PlainMain.java", "javac *.java && java $(basename *.java .java)");
}

TEST_F(DISABLED_LanguagesAndJudgesWays, OneSearchForEachWallIsANamedTimeOut) {
  EXPECT_THAT(
      hunted({"2206", source("PerWall.java"), "--max-side", "400", "--time-limit", "1"}).out,
      testing::ContainsRegex("timeout.*Behaves like search-for-each-wall"));
}

TEST_F(DISABLED_LanguagesAndJudgesWays, PyPyIsUsedWhenAsked) {
  const std::string text = "import sys\nprint(4 if sys.implementation.name == 'pypy' else 0)";
  EXPECT_EQ(tried("2178", scratch.write("a.py", text), kMaze).exit_code, 1);
  EXPECT_EQ(hunted({"2178", "a.py", "--pypy", "--again", "."}).exit_code, 0);
  EXPECT_EQ(tried("2178", scratch.write("a.py", "#!/usr/bin/pypy3\n" + text), kMaze).exit_code, 0);
}

// Each prints how often it has run and then its input, and fails on the input 2.
TEST_F(DISABLED_LanguagesAndJudgesWays, AHostRunsAProgramAfreshOnEachInput) {
  const std::vector<std::pair<std::string, std::string>> programs{
      {"a.java", R"(class Main {
        static int runs;
        public static void main(String[] words) {
          int number = new java.util.Scanner(System.in).nextInt();
          System.out.println(++runs + " " + number);
          try { System.exit(number == 2 ? 1 : 0); } finally { System.out.println("late"); }
        }
      })"},
      {"a.js", R"(globalThis.runs = (globalThis.runs ?? 0) + 1;
        require("readline").createInterface({input: process.stdin}).on("line", number => {
          console.log(runs, +number);
          process.exit(number == 2 ? 1 : 0);
        }).on("close", () => console.log("late"));)"}};
  for (const auto& [name, text] : programs) {
    const std::string long_input = std::string(5000, ' ') + "3\n";
    const std::vector<std::string_view> inputs{"1\n", "2\n", long_input};
    EXPECT_THAT(Submission(scratch.write(name, text), {}, 256)
                    .run_hosted(inputs, {std::chrono::seconds(60), 1000, 1 << 30}, 0),
                testing::ElementsAre("1 1\n", testing::Ne("1 2\n"), "1 3\n"))
        << name;
  }
}

}  // namespace
}  // namespace waygrid::detail::test
