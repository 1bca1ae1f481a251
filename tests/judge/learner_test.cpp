// What a hunt says to programs as learners really hand them in.
#include <gmock/gmock.h>

#include <cstdlib>

#include "io/stream/json.hpp"
#include "solutions.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// Hunts a shell script in which `solve` is our own program for the problem.
Outcome hunt_script(const std::string& problem, std::vector<std::string> flags,
                    const std::string& script) {
  flags.insert(flags.begin(), {"hunt", problem});
  const std::string solve = "solve() { \"$0\" " + problem + " \"$@\"; }; ";
  flags.insert(flags.end(), {"--", "sh", "-c", solve + script, solution(problem).front()});
  return run_waygrid(flags);
}

TEST(Learner, IsToldThatAProgramDoesNotRun) {
  const Outcome outcome = run_waygrid({"hunt", "boj-2206", "--json", "--", "sh", "missing.sh"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("the program does not run"));
  EXPECT_THAT(outcome.err, HasSubstr("  The simplest input:\n    1 1\n    0\n"));
  EXPECT_THAT(outcome.err, HasSubstr("missing.sh"));
}

TEST(Learner, IsShownAFaultIfTheProgramRunsOnOtherInputs) {
  const Outcome outcome = hunt_script("boj-2206", {"--max-side", "3", "--budget", "600"},
                                      "read size; [ \"$size\" != '1 1' ] || { echo too small >&2; "
                                      "exit 1; }; { echo $size; cat; } | solve");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("crash: it exited with code 1.\n  Input:\n    1 1\n"));
}

TEST(Learner, IsNotAccusedOfASlowStart) {
  const Outcome outcome = hunt_script("boj-2206", {"--budget", "0.1"}, "sleep 2.2; solve");
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_THAT(outcome.out,
              HasSubstr("Too few inputs to judge by: the budget allowed only 1 input"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("No fault found")));
}

TEST(Learner, MayHuntWithAnyStandardStreamClosed) {
  const Scratch scratch;
  const std::string hunt = waygrid_path() + " hunt boj-2206 --budget 0.001 --json -- " +
                           program_path("break_wall") + " boj-2206 ";
  const std::string out = scratch.path("out");
  for (const std::string& streams :
       {"<&- >" + out + " 2>&1", "<&- 2>&- >" + out, std::string("<&- >&- 2>&-")}) {
    EXPECT_EQ(WEXITSTATUS(std::system((hunt + streams).c_str())), 3) << streams << contents_of(out);
  }
}

TEST(Learner, IsToldOfExtraTextAndOfTheFaultBehindIt) {
  const std::vector<std::string> flags{"--max-side", "4", "--budget", "600"};
  const Outcome wrong =
      hunt_script("boj-2206", flags, "echo queue: 0 0; echo 7; solve never-breaks");
  EXPECT_EQ(wrong.exit_code, 1);
  EXPECT_THAT(wrong.out, HasSubstr("Fault 1, wrong answer: its output has extra text."));
  EXPECT_THAT(wrong.out, HasSubstr("  Got, less the extra text:\n    -1\n"));
  EXPECT_THAT(wrong.out, HasSubstr("Behaves like never-breaks"));
  EXPECT_THAT(wrong.out, HasSubstr("2 faults found"));

  const Outcome right = hunt_script("uva-11624", {"--max-side", "2", "--budget", "600", "--json"},
                                    "solve | sed 'i 5'");
  EXPECT_EQ(Json::parse(right.out)["why"], "its output has extra text");
}

TEST(Learner, HasTheAnswerPickedOutOfExtraText) {
  Solver solver;
  Board board(3, 4);
  board.start = {1, 1};
  board.goal = {2, 2};
  const auto posed_as = [&](std::string_view id, std::size_t cases) {
    return TestCase(find_problem(id), TestInput(cases, instance_of(find_problem(id), board)),
                    solver);
  };
  const TestCase fire = posed_as("boj-4179", 1);
  const TestCase twice = posed_as("uva-11624", 2);
  const TestCase route = posed_as("cses-1193", 1);
  const std::vector<std::tuple<const TestCase*, std::string, std::string>> cases{
      {&fire, "3", "no extra text"},
      {&fire, "no way out", "no extra text"},
      {&fire, "[1, 1]\r\n\r\n2\r\n", "2\r"},
      {&fire, "0\n1\n3\n", "3"},
      {&fire, "Size? Rows? 3\n", "3"},
      {&fire, "3\ntook 0.1 s\n", "3"},
      {&fire, "2\nIMPOSSIBLE\n", "cannot tell"},
      {&fire, "begin\n2\nend\n", "cannot tell"},
      {&twice, "7\n2\n2\n", "2\n2"},
      {&twice, "7\n2\n7\n2\n", "cannot tell"},
      {&route, "at 1 1\nYES\n2\nDR\n", "YES\n2\nDR"},
      {&route, "at 1 1\nNO\n", "NO"}};
  for (const auto& [test_case, output, answer] : cases) {
    const std::optional<ExtraText> extra = find_extra_text(*test_case, output);
    EXPECT_EQ(extra ? extra->answer.value_or("cannot tell") : "no extra text", answer) << output;
  }
}

TEST(Learner, TriesSavedFaultsAgainAndIsShownThoseThatAreLeft) {
  const Scratch scratch;
  scratch.write("fault-10.in", "\uFEFF1 3\r\n010\r\n");
  scratch.write("fault-9.in", "3 1\n0\n1\n0\n");
  scratch.write("fault-1.in", "1 2\n00\n");
  scratch.write("fault-1.out", "2\n");
  const auto again = [&](const std::string& script) {
    return hunt_script("boj-2206", {"--again", scratch.path("")}, script);
  };
  const Outcome wrong = again("solve never-breaks");
  EXPECT_EQ(wrong.exit_code, 1);
  EXPECT_THAT(wrong.out,
              testing::ContainsRegex("fault-9.in.*fault-10.in\n\n2 left of 3 saved faults"));
  EXPECT_EQ(again("solve").exit_code, 0);
  EXPECT_THAT(again("echo here; solve").out, HasSubstr("3 left of 3"));
  EXPECT_THAT(again("sh missing.sh").err, HasSubstr("the program does not run"));
  scratch.write("fault-2.in", "1 1\nJ\n");
  EXPECT_THAT(again("solve").err, HasSubstr("fault-2.in:2:1: "));
}

TEST(Learner, CannotHideMemoryBehindAScript) {
  Program wrapped({"sh", "-c", "sh -c '\"$0\" hoards; exit' \"$0\"; exit", program_path("unruly")});
  EXPECT_EQ(wrapped.run("", {std::chrono::seconds(10), 100, 32 << 20}).overrun, Overrun::Memory);
}

TEST(Learner, IsToldThatTheJudgeCapsTheSide) {
  const Scratch scratch;
  const std::string capped = "boj-3055 allows no side over 50";
  EXPECT_THAT(hunt_script("boj-3055", {"--max-side", "51", "--budget", "0.01"}, "solve").err,
              HasSubstr(capped));
  EXPECT_EQ(hunt_script("boj-3055", {"--max-side", "50", "--budget", "0.01"}, "solve").err, "");
  EXPECT_THAT(run_waygrid({"tests", "boj-3055", scratch.path("set"), "--max-side", "2000"}).err,
              HasSubstr(capped));
}

}  // namespace
}  // namespace waygrid::detail::test
