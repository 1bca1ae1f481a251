#include <gmock/gmock.h>

#include <cstdlib>
#include <iterator>
#include <set>
#include <sstream>

#include "core/text/messages.hpp"
#include "judge/inputs/directed_cases.hpp"
#include "judge/inputs/extreme_inputs.hpp"
#include "judge/inputs/layouts.hpp"
#include "judge/inputs/validate.hpp"
#include "judge/package/test_set.hpp"
#include "judge/problems/level_of.hpp"
#include "solutions.hpp"
#include "support/files.hpp"
#include "support/textbook.hpp"

namespace waygrid::detail::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr RunLimits kAmpleLimits{std::chrono::seconds(20), 1 << 24, 1 << 30};

// One word for each fault: its names, or else its verdict.
std::vector<std::string> names_in(const HuntResult& result) {
  std::vector<std::string> names;
  for (const Fault& fault : result.faults) {
    std::string name(fault.like.empty() ? verdict_of(fault.example.grade.symptom) : "");
    for (const Mistake* mistake : fault.like) name += mistake->name;
    names.push_back(name);
  }
  return names;
}

std::string input_of(const Fault& fault) {
  return input_text(*fault.example.test_case.problem, fault.example.test_case.input);
}

bool fails_on(Program& program, const std::string& input, const std::string& output) {
  const auto words = [](const std::string& text) {
    std::istringstream stream(text);
    return std::vector<std::string>(std::istream_iterator<std::string>(stream), {});
  };
  const Run run = program.run(input, kAmpleLimits);
  return !run.crash.empty() || words(run.output) != words(output);
}

class MistakeOfLogic : public testing::TestWithParam<WrongSolutions> {};

TEST_P(MistakeOfLogic, IsNamedAndShrunkToAValidInputThatStillFails) {
  const std::string& problem = GetParam().problem;
  for (const std::string& mistake : GetParam().mistakes) {
    SCOPED_TRACE(mistake);
    const HuntResult result = hunt_once(problem, solution(problem, {mistake}), 12);
    EXPECT_THAT(names_in(result), Contains(mistake));
    // A route that passes through the fire may be as long as a right one.
    if (problem != "cses-1194") {
      EXPECT_THAT(names_in(result), ElementsAre(mistake));
    }
    Program program(solution(problem, {mistake}));
    for (const Fault& fault : result.faults) {
      EXPECT_LE(cell_count(fault.example.test_case.input), 60) << input_of(fault);
      EXPECT_FALSE(first_violation(find_problem(problem), input_of(fault))) << input_of(fault);
      EXPECT_TRUE(fails_on(program, input_of(fault), fault.example.test_case.expected));
    }
  }
}

TEST_P(MistakeOfLogic, FailsATestThatTheTableSaysDefeatsIt) {
  const std::vector<TestFile> tests =
      make_test_set(find_problem(GetParam().problem), {.most_side = 12});
  for (const std::string& mistake : GetParam().mistakes) {
    Program program(solution(GetParam().problem, {mistake}));
    EXPECT_TRUE(std::any_of(tests.begin(), tests.end(), [&](const TestFile& test) {
      return std::count(test.defeats.begin(), test.defeats.end(), mistake) != 0 &&
             fails_on(program, test.input, test.output);
    })) << mistake;
  }
}

INSTANTIATE_TEST_SUITE_P(Hunt, MistakeOfLogic, testing::ValuesIn(mistakes_of_logic()));

TEST(Hunt, EveryMistakeInTheCatalogueHasARealProgram) {
  std::set<std::string> tried{"mark-on-pop", "never-checks-visited", "tries-every-path",
                              "small-infinity", "search-for-each-wall"};
  for (const WrongSolutions& wrong : mistakes_of_logic()) {
    tried.insert(wrong.mistakes.begin(), wrong.mistakes.end());
  }
  for (const Mistake& mistake : mistakes()) EXPECT_THAT(tried, Contains(mistake.name));
}

TEST(Hunt, TheManualListsEveryMistakeWithItsCause) {
  const std::string manual = contents_of(source_path("docs/mistakes.md"));
  for (const Mistake& mistake : mistakes()) {
    const std::string row =
        "| `" + std::string(mistake.name) + "` | " + fill_in(mistake.cause, "fire");
    EXPECT_NE(manual.find(row), std::string::npos) << row;
  }
}

TEST(Hunt, DISABLED_NamesMistakesOfSize) {
  for (const std::string problem : {"boj-2206", "boj-4179"}) {
    EXPECT_THAT(names_in(hunt_once(problem, solution(problem, {"small-infinity"}), 100)),
                ElementsAre("small-infinity"));
    const HuntResult result =
        hunt(find_problem(problem), {.command = solution(problem, {"mark-on-pop"}),
                                     .budget = std::chrono::hours(1),
                                     .memory_limit_mb = 8,
                                     .most_side = 64});
    EXPECT_THAT(names_in(result), ElementsAre("mark-on-pop"));
  }
}

TEST(Hunt, TellsSearchesThatWasteWorkApart) {
  for (const std::string mistake : {"never-checks-visited", "tries-every-path"}) {
    const HuntResult result =
        hunt(find_problem("boj-2206"), {.command = solution("boj-2206", {mistake}),
                                        .budget = std::chrono::hours(1),
                                        .time_limit = std::chrono::milliseconds(100),
                                        .memory_limit_mb = 16});
    EXPECT_THAT(names_in(result), ElementsAre(mistake));
  }
}

TEST(Hunt, DISABLED_NamesOneSearchForEachWall) {
  const HuntResult result =
      hunt(find_problem("boj-2206"), {.command = solution("boj-2206", {"search-for-each-wall"}),
                                      .budget = std::chrono::minutes(10),
                                      .time_limit = std::chrono::milliseconds(500),
                                      .most_side = 300});
  EXPECT_THAT(names_in(result), ElementsAre("search-for-each-wall"));
}

TEST(Hunt, DoesNotBlameACommandWhoseRunsShareAFile) {
  const Scratch scratch;
  const std::string script = R"(cat >"$1"; exec "$0" boj-2206 <"$1")";
  EXPECT_THAT(
      names_in(hunt_once(
          "boj-2206", {"sh", "-c", script, program_path("break_wall"), scratch.path("input")}, 6)),
      IsEmpty());
}

TEST(Hunt, NamesNothingForATypoThatMimicsAMistake) {
  for (const std::string problem : {"boj-2206", "boj-4179"}) {
    EXPECT_THAT(names_in(hunt_once(problem, solution(problem, {"marks-the-wrong-start"}), 12)),
                ElementsAre("wrong-answer"));
  }
}

TEST(Hunt, NamesMistakesOfAProgramThatTakesFireForAWall) {
  for (const std::string mistake :
       {"only-first-fire", "only-last-fire", "each-fire-separately", "fires-in-sequence"}) {
    EXPECT_THAT(
        names_in(hunt_once("boj-4179", solution("boj-4179", {mistake, "fire-is-a-wall"}), 12)),
        ElementsAre(mistake));
  }
}

TEST(Hunt, TestsDefeatMistakesOfSize) {
  for (const std::string problem : {"boj-2206", "boj-4179"}) {
    Program small_infinity(solution(problem, {"small-infinity"}));
    std::vector<TestFile> tests = make_test_set(find_problem(problem), {.most_side = 64});
    EXPECT_TRUE(std::any_of(tests.begin(), tests.end(), [&](const TestFile& test) {
      return fails_on(small_infinity, test.input, test.output);
    }));
    std::erase_if(tests, [](const TestFile& test) {
      return std::count(test.defeats.begin(), test.defeats.end(), "mark-on-pop") == 0;
    });
    ASSERT_THAT(tests, testing::Not(IsEmpty()));
    Program mark_on_pop(solution(problem, {"mark-on-pop"}));
    for (const TestFile& test : tests) {
      EXPECT_EQ(mark_on_pop.run(test.input, {std::chrono::seconds(20), 100, 8 << 20}).overrun,
                Overrun::Memory);
    }
  }
}

TEST(Hunt, TellsSeveralMistakesOfOneProgramApart) {
  const std::vector<std::string> slips{"tie-allowed", "misspelt-impossible", "start-on-border"};
  EXPECT_THAT(names_in(hunt_once("boj-4179", solution("boj-4179", slips), 12)),
              testing::UnorderedElementsAreArray(slips));
  const std::vector<std::string> opposed{"fire-unreachable", "tie-allowed", "tests-the-start"};
  EXPECT_THAT(names_in(hunt_once("boj-4179", solution("boj-4179", opposed), 12)),
              testing::UnorderedElementsAre("fire-unreachable", "tie-allowed"));
}

TEST(Hunt, NamesNothingInAProgramThatAlwaysSaysTheSame) {
  EXPECT_THAT(names_in(hunt_once("boj-4179", {"echo", "IMPOSSIBLE"}, 12)),
              ElementsAre("wrong-answer"));
  EXPECT_THAT(names_in(hunt_once("boj-2206", {"echo", "-1"}, 12)), ElementsAre("wrong-answer"));
}

TEST(Hunt, DoesNotBlameTheShapeOfAMapForWhatIsCarriedBetweenCases) {
  const HuntResult result =
      hunt_once("boj-5427", solution("boj-5427", {"fire-times-not-cleared"}), 12);
  ASSERT_THAT(names_in(result), testing::Not(IsEmpty()));
  EXPECT_THAT(names_in(result), testing::Not(Contains("swapped-dimensions")));
  EXPECT_EQ(result.faults[0].example.test_case.input.size(), 2U);
}

TEST(Hunt, CatchesAnOverflowAndARouteWrittenBackwards) {
  const HuntResult overflow = hunt_once("boj-2206", solution("boj-2206", {"length-in-a-byte"}), 30);
  ASSERT_EQ(overflow.faults.size(), 1U);
  EXPECT_GE(overflow.faults[0].example.test_case.measures[0], 255);

  const HuntResult reversed =
      hunt_once("cses-1193", solution("cses-1193", {"route-backwards"}), 12);
  ASSERT_EQ(reversed.faults.size(), 1U);
  EXPECT_THAT(reversed.faults[0].example.grade.why, testing::HasSubstr("read backwards"));
}

TEST(Hunt, DISABLED_PassesRightPrograms) {
  for (const auto& [id, program] : modelled_problems()) {
    const HuntResult result = hunt_once(id, solution(id), 70);
    EXPECT_THAT(names_in(result), IsEmpty()) << id << '\n' << input_of(result.faults.at(0));
    EXPECT_TRUE(result.tried_all_kinds);
    EXPECT_GT(result.inputs, 200);
  }
}

TEST(Hunt, PassesRightProgramsInPython) {
  if (std::system("python3 -c ''") != 0) GTEST_SKIP() << "there is no python3";
  for (const std::string problem : {"boj-2206", "boj-4179"}) {
    const HuntResult result =
        hunt(find_problem(problem),
             {.command = {"python3", source_path("tests/programs/right.py"), problem},
              .budget = std::chrono::seconds(1),
              .time_limit = std::chrono::seconds(60)});
    EXPECT_THAT(names_in(result), IsEmpty());
  }
}

TEST(Hunt, TheBudgetCutsALongRunShortAndBlamesNothing) {
  // It is right, and takes a minute over a large map.
  const std::string slow = R"(read rows cols; [ $((rows * cols)) -le 10000 ] || sleep 60
                              { echo $rows $cols; cat; } | "$0" boj-2206)";
  const HuntResult result =
      hunt(find_problem("boj-2206"), {.command = {"sh", "-c", slow, program_path("break_wall")},
                                      .budget = std::chrono::seconds(2),
                                      .time_limit = std::chrono::seconds(30),
                                      .most_side = 101});
  EXPECT_THAT(names_in(result), IsEmpty());
  EXPECT_FALSE(result.tried_all_kinds);
}

// The models that miss a direction stand for each feature of a rule in each direction.
TEST(Inputs, DirectedOnesDefeatEveryFormOfEveryMistakeOfLogic) {
  for (const Problem& problem : problems()) {
    CaseGenerator generator(problem, 0, 0);
    const std::vector<Model> models = models_for(problem);
    if (models.empty()) continue;
    const std::vector<TestCase> test_cases = directed_cases(generator, models, 1);
    for (const Model& model : models) {
      // A search that marks nothing ends on a small map, unless that has no route.
      const bool always_ends = problem.promises.route && model.can_cause(Symptom::Timeout);
      if (model.needs_size() || always_ends) continue;
      EXPECT_TRUE(
          std::any_of(test_cases.begin(), test_cases.end(),
                      [&](const TestCase& test_case) { return model.is_defeated_by(test_case); }))
          << problem.id << ' ' << model.mistake().name;
    }
  }
}

TEST(Inputs, ModelsWithNoFlawAgreeWithTheSolver) {
  for (const Problem& problem : problems()) {
    if (models_for(problem).empty()) continue;
    CaseGenerator generator(problem, 0, 1);
    for (int count = 0; count < 300; ++count) {
      const TestCase test_case = generator.test_case({random_instance(generator, 9)});
      EXPECT_EQ(catalogue::walks(problem) ? flawed_walks(problem, test_case.boards, {})[0]
                                          : flawed_cost(problem, test_case.boards[0], {}),
                test_case.measures[0])
          << input_text(problem, test_case.input);
    }
  }
}

TEST(Inputs, AHugeBudgetOfBreaksIsBeyondTheModelsButStillGetsTests) {
  EXPECT_FALSE(models_for(find_problem("boj-14442")).empty());
  EXPECT_FALSE(models_for(find_problem("leetcode-1293")).empty());
  const Scratch scratch;
  std::string text = find_problem("boj-14442").text;
  text.replace(text.find("\"1..10\""), 7, "\"1..1000000000\"");
  const Problem& lavish = find_problem(scratch.write("lavish.toml", text));
  ASSERT_TRUE(models_for(lavish).empty());
  EXPECT_GT(make_test_set(lavish, {.most_side = 12}).size(), 30U);
}

TEST(Inputs, ExtremeOnesAreValidAndReachEveryLimitOnTheSide) {
  for (const Problem& problem : problems()) {
    for (const std::int32_t limit : {2, 3, 4, 5, 7, 10, 21}) {
      if (limit < problem.limits.least_side() || limit > problem.limits.most_side()) continue;
      if (problem.id == "boj-13460" && limit == 3) continue;  // One cell cannot hold two marbles.
      CaseGenerator generator(problem, limit, 0);
      std::int32_t largest = 0;
      for (const Extreme& extreme : extreme_inputs(generator)) {
        const TestInput input = extreme.make();
        EXPECT_FALSE(first_violation(problem, input_text(problem, input)))
            << problem.id << extreme.name;
        for (const Instance& each : input) largest = std::max({largest, each.rows, each.cols});
      }
      EXPECT_EQ(largest, limit) << problem.id;
    }
  }
}

TEST(Inputs, ExtremeOnesHaveAnswersNearTheLargestPossible) {
  const std::vector<std::tuple<std::string, std::string, std::int64_t>> cases{
      {"boj-2206", "snake-1000x1000", 490'000},
      {"boj-4179", "chase-1000x1000", 490'000},
      {"boj-17713", "zigzag-1000x1000", 300'000},
      {"atcoder-abc311d", "lattice-200x200", 35'000}};
  for (const auto& [id, name, least] : cases) {
    CaseGenerator generator(find_problem(id), 0, 0);
    Measure measure;
    for (const Extreme& extreme : extreme_inputs(generator)) {
      if (extreme.name == name) measure = generator.test_case(extreme.make()).measures.at(0);
    }
    EXPECT_GT(measure, least) << id;
  }
}

TEST(Inputs, BreedingGetsPastAnAnswerThatMeansForEver) {
  CaseGenerator generator(find_problem("leetcode-2258"), 13, 0);
  Measure longest;
  for (const Extreme& extreme : extreme_inputs(generator))
    longest = std::max(longest, generator.measure(extreme.make().at(0)));
  EXPECT_GT(longest, 13 + 13);
}

TEST(Inputs, KeepWhatAStatementLeavesOpen) {
  for (const char* const id : {"boj-2638", "boj-2667", "boj-1245"}) {
    CaseGenerator generator(find_problem(id), 0, 0);
    for (const TestCase& test_case : boundary_cases(generator))
      EXPECT_THAT(test_case.input[0].cells, Contains(testing::Ne(0))) << id;
  }
}

TEST(Inputs, OneFireOrOneBreakAmongManyDecides) {
  CaseGenerator fire(find_problem("boj-4179"), 0, 0);
  EXPECT_EQ(fire.test_case({instance_of(fire.problem, inferno_board(1, false, 20, 20))}).expected,
            "18\n");
  EXPECT_EQ(fire.test_case({instance_of(fire.problem, inferno_board(1, true, 20, 20))}).expected,
            "IMPOSSIBLE\n");

  CaseGenerator walls(find_problem("boj-14442"), 0, 0);
  Instance vault =
      paint(walls, with_goal_sealed(open_board(20, 20), walls.most_breaks(), 0), Crowd::Sparse)
          .value();
  EXPECT_EQ(walls.test_case({vault}).expected, "39\n");
  vault.numbers["K"] = 9;
  EXPECT_EQ(walls.test_case({vault}).expected, "-1\n");
}

TEST(Inputs, TheLongRacesAreWonAndLostByOneTick) {
  CaseGenerator generator(find_problem("boj-4179"), 30, 0);
  int races = 0;
  for (const Extreme& extreme : extreme_inputs(generator)) {
    if (extreme.name != "race-won-30x30" && extreme.name != "race-lost-30x30") continue;
    ++races;
    Level level = level_of(generator.problem, extreme.make().at(0));
    EXPECT_EQ(textbook_route(level.grid, level.query).has_value(),
              extreme.name == "race-won-30x30");
    level.query.rules = Walk{.wait = 1};
    EXPECT_FALSE(textbook_route(level.grid, level.query));
  }
  EXPECT_EQ(races, 2);
}

TEST(Grade, ComparesTokensAndReplaysRoutes) {
  Solver solver;
  Board board(3, 4);
  board.start = {1, 1};
  board.goal = {2, 2};
  const auto posed_as = [&](std::string_view id) {
    return TestCase(find_problem(id), {instance_of(find_problem(id), board)}, solver);
  };
  const TestCase labyrinth = posed_as("cses-1193");
  const TestCase monsters = posed_as("cses-1194");
  const TestCase fire = posed_as("boj-4179");
  const std::vector<std::tuple<const TestCase*, std::string, Symptom>> cases{
      {&fire, " 2\r\n\n", Symptom::None},
      {&fire, "02", Symptom::Malformed},
      {&fire, "2 2", Symptom::Malformed},
      {&fire, "IMPOSSIBLE", Symptom::TooHigh},
      {&fire, "1", Symptom::TooLow},
      {&labyrinth, "YES 2 RD", Symptom::None},
      {&labyrinth, "YES\n2\nDR\n", Symptom::None},
      {&labyrinth, "YES 4 URDD", Symptom::TooHigh},
      {&labyrinth, "YES 2 RR", Symptom::BadRoute},
      {&labyrinth, "YES 3 RD", Symptom::BadRoute},
      {&labyrinth, "YES 2 rd", Symptom::Malformed},
      {&labyrinth, "NO", Symptom::TooHigh},
      {&monsters, "YES 2 RR", Symptom::None},
      {&monsters, "YES 2 UU", Symptom::BadRoute},
      {&monsters, "YES 13 RLRLRLRLRLRLU", Symptom::TooHigh}};
  for (const auto& [test_case, output, symptom] : cases) {
    EXPECT_EQ(grade_output(*test_case, output).symptom, symptom) << output;
  }
}

}  // namespace
}  // namespace waygrid::detail::test
