// `verdict`, the layouts of `tests`, and answers from a reference program.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <set>

#include "judge/package/test_set.hpp"
#include "judge/run/reference.hpp"
#include "solutions.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

// It has no answers of its own. The reference below counts the walls.
constexpr std::string_view kWallsProblem = R"(format = 1
title = "Walls & 100% \"floor\""
[input]
lines = ["rows cols", "grid"]
cells = "packed"
[limits]
rows = "1..6"
cols = "1..6"
[symbols]
"." = "floor"
"#" = "wall"
)";

// `change` is C that may alter the count, `n`.
std::string wall_counter(const std::string& change = "") {
  return "#include <stdio.h>\n#include <unistd.h>\nint main() { int rows, cols, n = 0;"
         "scanf(\"%d %d\", &rows, &cols); for (int c; (c = getchar()) > 0;) n += c == '#';" +
         change + "; printf(\"%d\\n\", n); }";
}

// The exit code of a line of shell that finds our command on its path.
int exit_code_of(const std::string& line) {
  const std::string path = fs::path(waygrid_path()).parent_path().string();
  return WEXITSTATUS(std::system(("PATH='" + path + "':$PATH; " + line + " >/dev/null").c_str()));
}

std::vector<fs::path> inputs_under(const std::string& folder) {
  std::vector<fs::path> inputs;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".in") inputs.push_back(entry.path());
  }
  return inputs;
}

TEST(Verdict, TakesAnyRightRouteAndSaysWhatIsWrongWithOthers) {
  const Scratch scratch;
  const std::string input = scratch.write("in", "3 4\r\n#.##\r\n#A..\r\nM###\r\n");
  const std::string answer = scratch.write("ans", "YES\n1\nU\n");
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"YES\n1\nU\n", 0, "Accepted"},
      {"\uFEFFYES\r\n2\r\nRR", 0, "Accepted"},
      {"YES\n1\nL\n", 1, "move 1"},
      {"NO\n", 1, "finds no route"},
      {"\xFF\xFEY", 1, "UTF-16"},
      {"", 1, "prints nothing"},
      {"at 1 1\nYES\n1\nU\n", 1, "extra text"}};
  for (const auto& [output, exit_code, words] : cases) {
    const Outcome outcome =
        run_waygrid({"verdict", "cses-1194", input, scratch.write("out", output), answer});
    EXPECT_EQ(outcome.exit_code, exit_code) << output;
    EXPECT_THAT(outcome.out, HasSubstr(words));
    EXPECT_EQ(outcome.err, "");
  }
  const Outcome misled =
      run_waygrid({"verdict", "cses-1194", input, "-", scratch.write("ans", "NO")}, "NO");
  EXPECT_EQ(misled.exit_code, 1);
  EXPECT_THAT(misled.err, HasSubstr("is ignored"));
  const std::string report = scratch.path("report");
  EXPECT_EQ(run_waygrid({"verdict", "cses-1194", input, "-", answer, report}, "NO").exit_code, 1);
  EXPECT_THAT(contents_of(report), HasSubstr("finds no route"));
  EXPECT_EQ(run_waygrid({"verdict", "cses-1194", answer, answer}).exit_code, 2);
  EXPECT_EQ(run_waygrid({"verdict", "cses-1194", input, "absent"}).exit_code, 2);
}

// online-judge-tools adds the input, the program's output and the `.out` to its --judge-command.
TEST(Verdict, PassesARightProgramThatComparingFilesFails) {
  const Scratch scratch;
  const std::string folder = scratch.path("test");
  ASSERT_EQ(run_waygrid({"tests", "cses-1194", folder, "--max-side", "6"}).exit_code, 0);
  Program program(solution("cses-1194"));
  int other_routes = 0;
  for (const fs::path& input : inputs_under(folder)) {
    const std::string answer = fs::path(input).replace_extension(".out");
    const std::string output =
        program.run(contents_of(input), {std::chrono::seconds(20), 1 << 20, 1 << 30}).output;
    other_routes += output != contents_of(answer) ? 1 : 0;
    EXPECT_EQ(
        run_waygrid({"verdict", "cses-1194", input, scratch.write("actual.out", output), answer})
            .exit_code,
        0)
        << input;
  }
  EXPECT_GT(other_routes, 0);
}

TEST(Verdict, NeedsAnAnswerWhereTheProblemHasNone) {
  const Scratch scratch;
  std::vector<std::string> words{"verdict", scratch.write("walls.toml", kWallsProblem),
                                 scratch.write("in", "1 2\n##\n"), "-"};
  EXPECT_THAT(run_waygrid(words, "2").err, HasSubstr("ANSWER"));
  words.push_back(scratch.write("ans", "2\n"));
  EXPECT_EQ(run_waygrid(words, "2").exit_code, 0);
  EXPECT_EQ(run_waygrid(words, "3").exit_code, 1);
  scratch.write("ans", "\n");
  EXPECT_THAT(run_waygrid(words, "").err, HasSubstr("ans: is empty"));
  scratch.write("ans", std::string_view("\xFE\xFF\0002", 4));
  EXPECT_THAT(run_waygrid(words, "2").err, HasSubstr("ans:1:1: UTF-16"));
}

TEST(TestSet, HasAsManyTestsAsAskedAndKeepsTheStrongest) {
  const Problem& problem = find_problem("boj-2206");
  const auto defeated_by = [](const std::vector<TestFile>& tests) {
    std::set<std::string_view> names;
    for (const TestFile& test : tests) names.insert(test.defeats.begin(), test.defeats.end());
    return names;
  };
  const std::vector<TestFile> many = make_test_set(problem, {.most_side = 12, .count = 150});
  const std::vector<TestFile> few = make_test_set(problem, {.most_side = 12, .count = 15});
  std::set<std::string> inputs;
  for (const TestFile& test : many) inputs.insert(test.input);
  EXPECT_EQ(inputs.size(), 150U);
  EXPECT_EQ(few.size(), 15U);
  EXPECT_EQ(defeated_by(few), defeated_by(many));
  EXPECT_TRUE(std::any_of(few.begin(), few.end(),
                          [](const TestFile& test) { return test.input.starts_with("12 12"); }));
  // Only the two corners of a 2 x 2 map can vary.
  EXPECT_EQ(make_test_set(problem, {.most_side = 2, .count = 50}).size(), 7U);
}

TEST(TestSet, ForcedOverALargerSetIsOneWholeSetBesideTheUsersFiles) {
  for (const std::string layout : {"oj", "kattis"}) {
    const Scratch scratch;
    const std::string tests = layout == "oj" ? "set/" : "set/data/secret/";
    const auto write = [&](std::vector<std::string> words) {
      words.insert(words.end(), {scratch.path("set"), "--layout", layout, "--max-side", "14"});
      return run_waygrid(words).exit_code;
    };
    ASSERT_EQ(write({"tests", "boj-4179"}), 0);
    std::vector<std::string> mine;
    for (const std::string& name : {tests + "100-mine-5x5.in", tests + "999-random.in",
                                    tests + "001-boundary.txt", std::string("set/problem.yaml")}) {
      mine.push_back(scratch.write(name, "mine"));
    }
    EXPECT_EQ(write({"tests", "boj-2206", "--count", "3"}), 2);
    EXPECT_EQ(write({"tests", "boj-2206", "--count", "3", "--force"}), 0);
    EXPECT_EQ(inputs_under(scratch.path("set")).size(), 3U + 2U) << layout;
    for (const std::string& file : mine) EXPECT_EQ(contents_of(file), "mine");
  }
}

TEST(TestSet, ForcedRemovesOnlyWhatItCanTellThatItWrote) {
  const Scratch scratch;
  const auto write = [&](const std::string& count) {
    return run_waygrid(
        {"tests", "boj-2206", scratch.path("set"), "--max-side", "5", "--force", "--count", count});
  };
  const auto inputs = [&] {
    const std::vector<fs::path> found = inputs_under(scratch.path("set"));
    return std::set(found.begin(), found.end());
  };
  ASSERT_EQ(write("20").exit_code, 0);
  fs::path edited = *inputs().rbegin();
  scratch.write("set/" + edited.filename().string(), "mine");
  const std::string added = scratch.write("set/050-random.in", "mine");
  // A copy of one of ours, which an edited list names by ways that lead out of the folder.
  const std::string copy = scratch.write("copy", contents_of(scratch.path("set/MISTAKES")));
  fs::create_directory_symlink("..", scratch.path("set/link"));
  const std::string list = contents_of(scratch.path("set/WAYGRID-FILES"));
  scratch.write("set/WAYGRID-FILES", list + fmt::format("{0} ../copy\n{0} link/copy\n{0} {1}\n",
                                                        list.substr(0, list.find(' ')), copy));

  ASSERT_EQ(write("3").exit_code, 0);
  EXPECT_EQ(inputs().size(), 3U + 2U);
  EXPECT_EQ(contents_of(added), "mine");
  EXPECT_EQ(contents_of(edited), "mine");
  EXPECT_TRUE(fs::exists(edited.replace_extension(".out")));
  EXPECT_TRUE(fs::exists(copy));

  // The larger set has a test of the edited one's name.
  EXPECT_THAT(write("20").err, HasSubstr("is not of the earlier set, so nothing was written"));
  EXPECT_EQ(contents_of(edited.replace_extension(".in")), "mine");

  fs::remove(scratch.path("set/WAYGRID-FILES"));
  const std::set<fs::path> unlisted = inputs();
  ASSERT_EQ(write("1").exit_code, 0);
  EXPECT_THAT(inputs(), testing::IsSupersetOf(unlisted));
}

TEST(TestSet, ForcedReplacesAnEditedFileWhoseNameTheNewSetHas) {
  const Scratch scratch;
  const std::vector<std::string> words{
      "tests", "boj-2206", scratch.path("set"), "--max-side", "5", "--count", "1", "--force"};
  ASSERT_EQ(run_waygrid(words).exit_code, 0);
  const fs::path test = inputs_under(scratch.path("set")).at(0);
  const std::string written = contents_of(test);
  scratch.write("set/" + test.filename().string(), "mine");
  ASSERT_EQ(run_waygrid(words).exit_code, 0);
  EXPECT_EQ(contents_of(test), written);
}

TEST(KattisPackage, ItsProgramsAgreeWithItsDataByTheFormatsExitCodes) {
  const Scratch scratch;
  const std::string folder = scratch.path("monsters");
  const Outcome outcome = run_waygrid(
      {"tests", "cses-1194", folder, "--layout", "kattis", "--count", "4", "--max-side", "5"});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(
      contents_of(folder + "/problem.yaml"),
      testing::MatchesRegex("name: \"Monsters\"\nuuid: "
                            "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\nvalidation: custom\n"));
  EXPECT_EQ(exit_code_of(folder + "/input_validators/waygrid/build"), 0);
  EXPECT_EQ(exit_code_of(folder + "/output_validators/waygrid/build"), 0);
  EXPECT_EQ(inputs_under(folder + "/data/sample").size(), 1U);
  EXPECT_EQ(inputs_under(folder + "/data/secret").size(), 3U);
  const std::string validate = folder + "/input_validators/waygrid/run";
  for (const fs::path& input : inputs_under(folder)) {
    const std::string judge =
        fmt::format(" | {}/output_validators/waygrid/run {} {} {}", folder, input.string(),
                    fs::path(input).replace_extension(".ans").string(), scratch.path(""));
    const std::string solve =
        fmt::format("{}/submissions/accepted/waygrid/main.py <{}", folder, input.string());
    EXPECT_EQ(exit_code_of(validate + " <" + input.string()), 42);
    EXPECT_EQ(exit_code_of(solve + judge), 42);
    EXPECT_EQ(exit_code_of("echo MAYBE" + judge), 43);
  }
  EXPECT_THAT(contents_of(scratch.path("judgemessage.txt")), HasSubstr("Wrong answer"));
  EXPECT_EQ(exit_code_of("echo 1 1 | " + validate), 43);
}

TEST(KattisPackage, TakesItsAnswersAndItsSolutionFromAReference) {
  const Scratch scratch;
  const std::string folder = scratch.path("My Walls");
  const Outcome outcome = run_waygrid({"tests", scratch.write("walls.toml", kWallsProblem), folder,
                                       "--layout", "kattis", "--count", "12", "--reference",
                                       scratch.write("right one.c", wall_counter())});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("rename the folder"));
  EXPECT_THAT(contents_of(folder + "/problem.yaml"),
              testing::AllOf(testing::StartsWith("name: \"Walls & 100% \\\"floor\\\"\"\nuuid: "),
                             testing::EndsWith("\nvalidator_flags: case_sensitive\n")));
  EXPECT_THAT(contents_of(folder + "/problem_statement/problem.en.tex"),
              HasSubstr(R"({Walls \symbol{38} 100\symbol{37} "floor"})"));
  EXPECT_EQ(contents_of(folder + "/submissions/accepted/reference/solution.c"),
            wall_counter() + '\n');
  EXPECT_EQ(inputs_under(folder).size(), 12U);
  for (fs::path file : inputs_under(folder)) {
    const std::string input = contents_of(file);
    EXPECT_EQ(std::stoi(contents_of(file.replace_extension(".ans"))),
              std::count(input.begin(), input.end(), '#'));
  }
}

class WithAReference : public testing::Test {
 protected:
  Outcome hunt_walls(const std::string& mine, std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"hunt", scratch.write("walls.toml", kWallsProblem),
                                 scratch.write("mine.c", wall_counter(mine))});
    return run_waygrid(flags);
  }
  std::string reference(const std::string& change) const {
    return scratch.write("slow.c", wall_counter(change));
  }

  Scratch scratch;
};

TEST_F(WithAReference, AFaultIsShrunkSavedAndTriedAgain) {
  const std::string faults = scratch.path("faults");
  const Outcome found =
      hunt_walls("n %= 3", {"--reference", reference(""), "--save", faults, "--budget", "600"});
  EXPECT_EQ(found.exit_code, 1) << found.err;
  EXPECT_EQ(contents_of(faults + "/fault-1.out"), "3\n");

  const Outcome unmended = hunt_walls("n %= 3", {"--again", faults});
  EXPECT_EQ(unmended.exit_code, 1);
  EXPECT_THAT(unmended.out, HasSubstr("fault-1.in\n"));
  EXPECT_THAT(unmended.out, HasSubstr("1 left of 1 saved fault."));
  const Outcome mended = hunt_walls("n %= 4", {"--again", faults});
  EXPECT_EQ(mended.exit_code, 0);
  EXPECT_THAT(mended.out, HasSubstr("None left of 1 saved fault."));
  EXPECT_THAT(hunt_walls("", {"--again", scratch.path("")}).err, HasSubstr("holds no fault-N.in"));
  EXPECT_THAT(hunt_walls("", {}).err, HasSubstr("--reference"));
}

TEST_F(WithAReference, ItsOwnFailureIsNotBlamedOnTheProgram) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"if (rows == 2) return 3",
       "slow.c fails, so there is no right answer: it exited with code 3\n  Input:\n    2 "},
      {"return 0", "slow.c fails, so there is no right answer: it prints nothing"},
      {"nil", "slow.c does not compile"}};
  for (const auto& [change, message] : cases) {
    const Outcome outcome = hunt_walls("", {"--reference", reference(change), "--budget", "600"});
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(WithAReference, InputsThatAreTooLargeForItAreLeftOut) {
  const Problem& problem = find_problem(scratch.write("walls.toml", kWallsProblem));
  Reference slow(problem, reference("if (rows * cols > 30) pause()"),
                 std::chrono::milliseconds(500));
  const std::vector<TestFile> tests = make_test_set(problem, {.reference = &slow});
  EXPECT_GT(tests.size(), 10U);
  for (const TestFile& test : tests) EXPECT_FALSE(test.input.starts_with("6 6"));
  EXPECT_THAT(
      slow.notes(),
      testing::ElementsAre(HasSubstr("on 36 cells, so it answered no later input of over 18")));

  Reference stuck(problem, reference("if (rows == 2) pause()"), std::chrono::milliseconds(500));
  EXPECT_THROW(make_test_set(problem, {.reference = &stuck}), ProgramFailure);
}

TEST_F(WithAReference, ACrashIsFoundOnAnInputThatIsTooLargeForIt) {
  const std::string crash = "if (rows * cols == 36) return 9";
  const HuntResult result = hunt(find_problem(scratch.write("walls.toml", kWallsProblem)),
                                 {.source = scratch.write("mine.c", wall_counter(crash)),
                                  .reference = reference("if (rows * cols == 36) pause()"),
                                  .budget = std::chrono::hours(1),
                                  .reference_time = std::chrono::milliseconds(500)});
  ASSERT_EQ(result.faults.size(), 1U);
  const Observation& seen = result.faults[0].example;
  EXPECT_EQ(seen.grade.why, "it exited with code 9");
  EXPECT_EQ(seen.test_case.expected, "");

  scratch.write("fault-1.in", input_text(*seen.test_case.problem, seen.test_case.input));
  scratch.write("fault-1.out", "");
  const std::string faults = scratch.path("");
  EXPECT_THAT(hunt_walls(crash, {"--again", faults}).out, HasSubstr("The reference is too slow"));
  EXPECT_EQ(hunt_walls("", {"--again", faults}).exit_code, 0);
}

TEST_F(WithAReference, ItsLaterCrashDoesNotCostAFaultThatIsFound) {
  const Outcome outcome = hunt_walls(
      "n += 1", {"--reference", reference("if (rows == 6) return 3"), "--budget", "600"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("its answer is too high"));
  EXPECT_THAT(outcome.err, HasSubstr("the reference itself failed on"));
}

TEST_F(WithAReference, AValidatorKeepsOutInputsThatTheJudgeWouldNeverGive) {
  HuntOptions options{.source = scratch.write("mine.c", wall_counter("n |= 1")),
                      .reference = reference(""),
                      .validator = scratch.write("odd.c", wall_counter("return n % 2 == 0")),
                      .budget = std::chrono::hours(1),
                      .most_rounds = 1};
  const Problem& problem = find_problem(scratch.write("walls.toml", kWallsProblem));
  const HuntResult result = hunt(problem, options);
  EXPECT_TRUE(result.faults.empty());
  EXPECT_GT(result.inputs, 30);
  EXPECT_THAT(result.notes, testing::Contains(HasSubstr("the validator refused")));
  EXPECT_THAT(hunt_walls("", {"--reference", reference(""), "--validator",
                              scratch.write("no.c", wall_counter("return 1"))})
                  .err,
              HasSubstr("no.c: refused every input"));
}

TEST_F(WithAReference, ARightProgramPasses) {
  const HuntResult result = hunt(find_problem(scratch.write("walls.toml", kWallsProblem)),
                                 {.source = scratch.write("mine.c", wall_counter()),
                                  .reference = reference(""),
                                  .budget = std::chrono::hours(1),
                                  .most_rounds = 1});
  EXPECT_TRUE(result.faults.empty());
  EXPECT_GT(result.inputs, 100);
}

TEST_F(WithAReference, AWrongAnswerOfMoreLinesIsNotTakenForExtraText) {
  const std::vector<std::string> flags{"--reference", reference(""), "--budget",
                                       "600",         "--max-side",  "2"};
  const Outcome longer = hunt_walls("if (n == 2) printf(\"%d\\n\", ++n)", flags);
  EXPECT_EQ(longer.exit_code, 1);
  EXPECT_THAT(longer.out, testing::Not(HasSubstr("extra text")));
  EXPECT_THAT(hunt_walls("puts(\"counted\")", flags).out, HasSubstr("has extra text"));
}

TEST_F(WithAReference, ADisputeWithTheProblemStopsAHuntAndATestSet) {
  const std::string walls = reference("n = 77");
  const auto hunted = [&](const std::string& problem) {
    std::vector<std::string> words{"hunt", problem,    "--reference", walls, "--max-side",
                                   "3",    "--budget", "600",         "--"};
    for (const std::string& word : solution(problem)) words.push_back(word);
    return run_waygrid(words);
  };
  const Outcome disputed = hunted("boj-2206");
  EXPECT_EQ(disputed.exit_code, 2);
  EXPECT_THAT(disputed.err,
              HasSubstr("  The problem's answer:\n    1\n  The reference's:\n    77\n"));
  scratch.write("fault-1.in", "1 1\n0\n");
  scratch.write("fault-1.out", "77\n");
  EXPECT_THAT(run_waygrid({"hunt", "boj-2206", "--again", scratch.path(""), "--", "echo", "1"}).err,
              HasSubstr("fault-1.out: differs from the problem's own answer"));
  EXPECT_EQ(hunted("cses-1194").exit_code, 2);

  const Outcome stopped =
      run_waygrid({"tests", "boj-2206", scratch.path("set"), "--reference", walls});
  EXPECT_EQ(stopped.exit_code, 2);
  EXPECT_THAT(stopped.err,
              HasSubstr("  The problem's answer:\n    1\n  The reference's:\n    77\n"));
  EXPECT_FALSE(fs::exists(scratch.path("set")));
}

}  // namespace
}  // namespace waygrid::detail::test
