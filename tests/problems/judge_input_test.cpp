#include <gmock/gmock.h>

#include <array>
#include <string>
#include <vector>

#include "io/stream/json.hpp"
#include "judge/inputs/directed_cases.hpp"
#include "judge/inputs/shrink.hpp"
#include "judge/inputs/validate.hpp"
#include "judge/problems/problem_file.hpp"
#include "judge/problems/problems.hpp"
#include "judge/problems/violation.hpp"
#include "judge/run/grade.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using Rows = std::vector<std::array<std::string, 3>>;

TEST(JudgeInput, ForgivesTheWaysThatPeopleTypeIt) {
  const Rows cases{{"boj-7576", "\uFEFFInput\r\n2  2\r\n1\t0 \r\n\r\n-1 0", "2\n"},
                   {"boj-14940", "2 2\n21\n01\n", "0 1\n0 2\n"},
                   {"boj-1194", "1 4\n0 a A 1\n", "3\n"},
                   {"boj-6593", "2 1 1\ns\ne\n", "Escaped in 1 minute(s).\n"},
                   {"boj-4485", "2\n1 2\n3 4\n2\n0 0\n0 9\n0\n", "Problem 1: 7\nProblem 2: 9\n"},
                   {"leetcode-1293", "Input: grid = [[0,1],\n  [1,0]], k = 1", "2\n"},
                   {"leetcode-1926", "[\"..\"]\n[0, 0]\n", "1\n"},
                   {"leetcode-542", "[[0,1],[1,1]]", "[[0,1],[1,2]]\n"}};
  for (const auto& [problem, input, output] : cases) {
    const Outcome outcome = run_waygrid({"judge", problem}, input);
    EXPECT_EQ(outcome.out, output) << problem << outcome.err;
  }
}

TEST(JudgeInput, AnEndMayBeOnAWallWhereTheJudgeDoesNotSayOtherwise) {
  const Rows cases{{"boj-14923", "2 2\n1 1\n2 2\n1 0\n0 1\n", "2\n"},
                   {"boj-14923", "2 2\n1 1\n2 2\n0 1\n1 1\n", "-1\n"},
                   {"programmers-1844", "[[0,1]]\n", "2\n"},
                   {"programmers-1844", "[[1,0]]\n", "-1\n"},
                   {"leetcode-1091", "[[1,0],[0,0]]\n", "-1\n"},
                   {"leetcode-1091", "[[1]]\n", "-1\n"}};
  for (const auto& [problem, input, output] : cases) {
    EXPECT_EQ(run_waygrid({"judge", problem}, input).out, output) << input;
    EXPECT_FALSE(first_violation(find_problem(problem), input)) << input;
  }
}

TEST(JudgeInput, EachKindOfViolationIsPointedAt) {
  const Rows cases{
      {"boj-2178", "2 2\n10\n01\n", ":2:1: this map has no route"},
      {"boj-7576", "2 2\n0 2\n0 0\n", ":2:3: unknown symbol '2'; expected '0', '1' or '-1'"},
      {"boj-7576", "2 2\n-1 -1\n-1 -1\n", ":3:4: one '-1' too many; expected at most 3"},
      {"boj-7576", "3 2\n0 0\n0 0\n0 0\n", ":2:4: this row has 2 cells; expected 3 (the two sizes"},
      {"boj-7569", "2 2 0\n", ":1:5: the number of layers is 0"},
      {"boj-14502", "3 3\n2 0 0\n0 0 0\n0 0 0\n", ":2:1: this map has 1 of '2'; expected 2 to 10"},
      {"boj-18405", "1 2\n3\n0 1 1\n", ":2:1: unknown symbol '3'; expected '0' or '1' to '2'"},
      {"boj-18405", "1 2\n2\n0 1 2\n", ":3:5: the target '1 2' is outside the map"},
      {"boj-18405", "1 2\n2\n10001 1 1\n", ":3:1: S is 10001; expected 0 to 10000"},
      {"boj-14923", "2 2\n1 1\n1 1\n0 0\n0 0\n", "are the same cell"},
      {"boj-2636", "3 3\n0 0 0\n0 1 1\n0 0 0\n", ":3:5: the border is '1' here; expected '0'"},
      {"boj-6593", "1 1 2\nSE\n0 0 0\n", ":3:1: found '0'; expected a newline"},
      {"boj-4485", "2\n1 1\n1 1\n", ":4:1: found the end of the input; expected '0'"},
      {"leetcode-1091", "[[0,0]]\n", "the map is 1 x 2; expected a square"},
      {"leetcode-1293", "[[0,0]]\n3\n", ":2:1: the number of breaks is 3; expected 1 to 2"},
      {"leetcode-1293", "[[0,0]]\n", ":2:1: the input ends here; expected k"},
      {"leetcode-1293", "[[0,0],[0]]\n1\n", ":1:8: this row has 1 cell; expected 2"},
      {"leetcode-1293", "[[0,0]] 1\n", ":1:9: found '1'; expected a newline"},
      {"leetcode-1926", "[[\".\"]]\n[0]\n", ":2:1: this is not two numbers"},
      {"leetcode-994", "[]\n", ":1:1: the grid has no cells"},
      {"leetcode-994", "[[]]\n", "the grid has no cells"},
      {"leetcode-2290", "[[0]]\n", "the number of cells is 1; expected 2 to 100000"},
      {"leetcode-864", "[\"@bB\"]\n", "0 of 'a' and 0 of 'A'"}};
  for (const auto& [problem, input, message] : cases) {
    const std::optional<Error> violation = first_violation(find_problem(problem), input, "input");
    EXPECT_THAT(violation ? violation->what() : "valid", testing::HasSubstr(message));
  }
  EXPECT_FALSE(first_violation(find_problem("leetcode-994"), "[[0, 1], [2, 1]]\n"));
  EXPECT_THAT(run_waygrid({"judge", "boj-2178"}, "2 2\n10\n01\n").err,
              testing::HasSubstr("no route"));
  EXPECT_THAT(run_waygrid({"judge", "boj-14502"}, "900 900\n").err,
              testing::HasSubstr("expected 3 to 8"));
}

TEST(JudgeInput, AFaultInALaterCallIsPointedAt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[[0]]\r\n1\r\n[[0]], k = x", "<stdin>:3:12: this is not a whole number; expected k"},
      {"[[0]] 1 [[0,0],\n [0,7]] 1", "<stdin>:2:5: unknown symbol '7'"},
      {"[[0]] 1 [[0,0],[0]] 1", "<stdin>:1:16: this row has 1 cell"}};
  for (const auto& [input, message] : cases) {
    EXPECT_THAT(run_waygrid({"judge", "leetcode-1293"}, input).err, testing::StartsWith(message));
  }
}

TEST(JudgeInput, ACallMayBeSpeltAsPythonPrintsIt) {
  const std::string call = "maze = [['+', '.'], ['.', '.'],], entrance = [1, 1]\n";
  EXPECT_EQ(run_waygrid({"judge", "leetcode-1926"}, call).out, "1\n");
}

TEST(JudgeInput, SolveGivesTheJudgesAnswerWhereverTheRulesPlayTheProblem) {
  for (const Problem& problem : problems()) {
    const std::string input = run_waygrid({"gen", "--as", problem.id, "--seed", "3"}).out;
    const Outcome solved = run_waygrid({"solve", "--json", "--as", problem.id}, input);
    if (!problem.asks_for_route()) {
      EXPECT_THAT(solved.err, testing::HasSubstr("use waygrid judge")) << problem.id;
      continue;
    }
    EXPECT_EQ(Json::parse(solved.out)["answer"].get<std::string>() + '\n',
              run_waygrid({"judge", problem.id}, input).out)
        << problem.id;
    EXPECT_EQ(run_waygrid({"show", "--as", problem.id}, input).exit_code, 0) << problem.id;
  }
}

TEST(JudgeInput, PicturesAndMessagesUseTheProblemsOwnWord) {
  const std::string monsters = "3 4\n#M##\n.A..\n####\n";
  const std::string solved = run_waygrid({"solve", "--as", "cses-1194"}, monsters).out;
  EXPECT_THAT(solved, testing::HasSubstr("# F # #\n"));
  EXPECT_THAT(solved, testing::HasSubstr("F monster"));
  const Scratch scratch;
  run_waygrid({"show", "--as", "cses-1194", "-o", scratch.path("map.svg")}, monsters);
  EXPECT_THAT(contents_of(scratch.path("map.svg")), testing::HasSubstr(">monster<"));
  for (const std::string command : {"solve", "report", "show", "check"}) {
    std::vector<std::string> words{command, "--as", "boj-3055"};
    if (command == "show" || command == "check") words.insert(words.end(), {"--route", "RRR"});
    const std::string said = run_waygrid(words, "2 4\nS..D\n..*.\n").out;
    EXPECT_THAT(said, testing::HasSubstr("water")) << command;
    EXPECT_THAT(said, testing::Not(testing::ContainsRegex("fire|burn"))) << command;
  }
}

TEST(MadeUpInputs, ShrinkingKeepsEveryPromiseAndReachesASmallCase) {
  for (const Problem& problem : problems()) {
    CaseGenerator generator(problem, 0, 2);
    const TestInput small = shrink(
        problem, {random_instance(generator, 12)},
        [&](const TestInput& input) {
          const std::string text = input_text(problem, input);
          EXPECT_FALSE(first_violation(problem, text)) << problem.id << '\n' << text;
          EXPECT_FALSE(any_violation(problem, problem.generated, input.front()))
              << problem.id << '\n'
              << text;
          return true;
        },
        [] { return true; });
    EXPECT_LE(cell_count(small), 25) << problem.id << '\n' << input_text(problem, small);
  }
}

TEST(MadeUpInputs, SomeLieOnEitherSideOfAThreshold) {
  CaseGenerator marbles(find_problem("boj-13460"), 0, 0);
  std::vector<Measure> tilts;
  for (const TestCase& test_case : telling_cases(marbles, 6))
    tilts.push_back(test_case.measures[0]);
  EXPECT_THAT(tilts, testing::IsSupersetOf({Measure(10), Measure(11)}));

  CaseGenerator princess(find_problem("boj-17836"), 0, 0);
  int just_in_time = 0;
  for (const TestCase& test_case : telling_cases(princess, 2)) {
    just_in_time += test_case.measures[0] == test_case.input[0].number("T") ? 1 : 0;
  }
  EXPECT_GE(just_in_time, 3);
}

TEST(CompareOutput, FollowsTheProblemsForm) {
  const auto why = [](const Problem& problem, const std::string& input, const std::string& output) {
    Solver solver;
    return grade_output({problem, parse_test_input(problem, input), solver}, output).why;
  };
  const Problem& matrix = find_problem("leetcode-542");
  EXPECT_EQ(why(matrix, "[[0,1],[1,1]]", " [ [0, 1],\n[1, 2] ]\r\n"), "");
  EXPECT_EQ(why(matrix, "[[0,1],[1,1]]", "[[0,1],[2,2]]"),
            "in row 1, column 0, counted from 0, it prints '2' in place of '1'");
  EXPECT_NE(why(matrix, "[[0,1],[1,1]]", "[[0],[1,1,2]]"), "");
  const Problem& walls = find_problem("boj-16946");
  EXPECT_EQ(why(walls, "1 2\n01\n", "02\n"), "");
  EXPECT_NE(why(walls, "1 2\n01\n", "2\n"), "");
  EXPECT_THAT(why(walls, "1 2\n01\n", "01\n"), testing::HasSubstr("row 0, column 1"));
  EXPECT_EQ(why(find_problem("boj-6593"), "1 1 2\nSE\n", "Trapped!\n"),
            "it prints 'Trapped!' in place of 'Escaped in 1 minute(s).'");
  EXPECT_EQ(why(find_problem("boj-7562"), "2\n4\n0 0\n0 0\n4\n0 0\n1 2\n", "0\n3\n"),
            "in case 2, its answer is too high");

  const std::string wizard = contents_of(source_path("examples/wizard.toml"));
  const std::string input = "2 2 0\nW.\n..\n2 2\n";
  const Problem by_line = parse_problem(wizard + "compare = \"lines\"\n", "mine");
  EXPECT_EQ(why(by_line, input, "Out in 2 steps \r\n\n"), "");
  EXPECT_NE(why(by_line, input, "Out in  2 steps\n"), "");
  const Problem loose = parse_problem(wizard + "tolerance = 1e-3\n", "mine");
  EXPECT_EQ(why(loose, input, "Out in 2.0015 steps"), "");
  EXPECT_NE(why(loose, input, "Out in 2.003 steps"), "");
}

}  // namespace
}  // namespace waygrid::detail::test
