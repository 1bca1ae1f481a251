#include "judge/problems/problem_file.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <tuple>
#include <vector>

#include "judge/inputs/case_generator.hpp"
#include "judge/inputs/validate.hpp"
#include "judge/problems/level_of.hpp"
#include "judge/problems/problems.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

using testing::HasSubstr;

std::string refusal_of(const std::string& text) {
  try {
    parse_problem(text, "mine.toml");
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(ProblemFile, ThoseOfFormatOneKeepTheirMeaning) {
  for (const std::string name : {"every_key", "function", "borrowed", "regions"}) {
    const std::string stem = source_path("tests/problems/format_1/" + name);
    const Outcome outcome = run_waygrid({"judge", stem + ".toml", stem + ".in"});
    EXPECT_EQ(outcome.out, contents_of(stem + ".out")) << outcome.err;
    EXPECT_EQ(run_waygrid({"validate", stem + ".toml", stem + ".in"}).exit_code, 0) << name;

    const Problem& problem = find_problem(stem + ".toml");
    CaseGenerator generator(problem, 0, 0);
    for (int count = 0; count < 20; ++count) {
      const std::string text = input_text(problem, random_case(generator).input);
      EXPECT_FALSE(first_violation(problem, text)) << text;
    }
  }
}

TEST(ProblemFile, AFaultGetsItsLineAndCause) {
  const std::string clean = contents_of(source_path("examples/wizard.toml"));
  const std::vector<std::tuple<std::string, std::string, std::string>> edits{
      {"format = 1", "", ":1:1: the file has no format"},
      {"format = 1", "format = 2", ":1:1: the format is '2'"},
      {"format = 1", "format = 1 é", ":1:12: this is not TOML"},
      {"title =", "command =", ":2:1: unknown key 'command'"},
      {"title =", "id =", ":2:1: an id must be"},
      {"[input]", "[input", ":4:7: this is not TOML"},
      {"rows cols K", "rows cols rows", ":5:10: 'rows' is named twice"},
      {"\"rows cols K\", \"grid\"", "\"grid\", \"rows cols K\"", "rows comes after the grid"},
      {" exit.col", "", ":5:1: exit needs both exit.row and exit.col"},
      {"\"packed\"", "\"tight\"", ":6:1: cells is 'tight'; expected packed or spaced"},
      {"count-from = 1", "", "[input] has no count-from"},
      {"2..50", "2-50", ":10:1: found '2-50'; expected a range with two dots"},
      {"2..50", "50..2", ":10:1: the range '50..2' is empty"},
      {"2..50", "0..50", ":10:1: rows is '0..50'"},
      {"\"2..50\"", "[2, 50]", ":10:1: 'rows' must be a text in quotes"},
      {"K = \"0..3\"", "", "[limits] has no K"},
      {"0..3", "0..", ":12:1: K needs a largest value"},
      {"0..3", "0..N", ":12:1: unknown name 'N'"},
      {"K = \"0..3\"", "K = 1\nL = 2", ":13:1: the input has no number 'L'"},
      {"K = \"0..3\"", "K = 1\ncells = 3", ":13:1: no map of the sizes allowed"},
      {"0..3", "-1..3", ":24:1: breaks"},
      {"\"#\" =", "\"##\" =", ":16:1: found the symbol '##'"},
      {"\"#\" =", "\"A..Z\" =", ":17:1: 'W' is described twice"},
      {"\"wall\"", "\"wal\"", "'#' has only the name 'wal'"},
      {"\"wall\"", "\"key\"", ":16:1: a key, door or portal needs a letter"},
      {"\"wall\"", "\"key a\"", ":22:2: "},
      {"\"start\"", "\"hero\"", ":17:9: unknown meaning 'hero'"},
      {", count = 1", "", "there may be no start"},
      {"exit = \".\"", "exit = \"0\"", ":20:1: '0' is not in [symbols]"},
      {"exit = \".\"", "solvable = true", ":20:1: unknown promise 'solvable'"},
      {"exit = \".\"", "\"5,5\" = \".\"", ":20:1: the cell '5,5' is outside the smallest map"},
      {"to = \"exit\"", "to = \"door\"", ":23:1: unknown place 'door'"},
      {"to = \"exit\"", "", "there is no goal"},
      {"breaks =", "brakes =", ":24:1: unknown setting 'brakes'"},
      {"breaks = \"K\"", "diagonals = \"always\"", "diagonals need a diagonal-cost"},
      {"\"moves\"", "\"./right.py\"", ":27:1: unknown answer './right.py'"},
      {"\"moves\"", "\"boj-18405\"", ":27:1: the answer to boj-18405 needs the number S"},
      {"{} steps", "steps", ":28:1: text needs {}"},
      {"none = \"Stuck\"", "", "there may be no route"}};
  ASSERT_EQ(refusal_of(clean), "accepted");
  for (const auto& [before, after, message] : edits) {
    std::string text = clean;
    EXPECT_THAT(refusal_of(text.replace(text.find(before), before.size(), after)),
                HasSubstr(message));
  }
  EXPECT_THAT(refusal_of(clean + std::string(40'000, '#')), HasSubstr("larger than the limit"));
}

TEST(ProblemFile, AFaultInAListOrInRegionsGetsItsCause) {
  const std::vector<std::tuple<std::string, std::string, std::string>> edits{
      {"time-limit = 1", "time-limit = \"soon\"", "time-limit must be seconds"},
      {"memory-limit = 128", "memory-limit = 0", "memory-limit must be from 1"},
      {"time-limit = 1", "judge = \"kattis\"", "judge must be atcoder, boj"},
      {"length = \"K\"", "length = \"rows\"", "length must name a number"},
      {"col1 row1", "col1 col1", "an item must be row and col"},
      {", corners = \"points\"", "", "[list] has no corners"},
      {"1..100\"\ncols = \"1..100", "1..99999\"\ncols = \"1..99999", "only a list may have"},
      {"{ of = \"0\"", "{ of = \"2\"", "'2' is not in [symbols]"},
      {"\"count\", \"sizes\"", "\"sizes\", \"count\"", "nothing can follow sizes"},
      {"\"count\", \"sizes\"", "", "give is empty"}};
  for (const auto& [before, after, message] : edits) {
    std::string text = find_problem("boj-2583").text;
    EXPECT_THAT(refusal_of(text.replace(text.find(before), before.size(), after)),
                HasSubstr(message));
  }
}

TEST(ProblemFile, AFlagThatNamesItKeepsItsNameAndLine) {
  const Scratch scratch;
  const std::string file = scratch.write("typo.toml", "format = 1\n[input]\nsells = 1\n");
  for (const auto& [command, flag] :
       {std::pair("problems", "--show"), {"solve", "--as"}, {"gen", "--as"}}) {
    EXPECT_THAT(run_waygrid({command, flag, file}).err, HasSubstr("typo.toml:3:1: unknown key"));
  }
}

TEST(ProblemFile, KeepsTextInAnyScript) {
  std::string text = contents_of(source_path("examples/wizard.toml"));
  text.insert(text.find("title"), "task = \"\"\"é\\\n  é 미로 \\u00e9 🔥\"\"\" # é\n");
  EXPECT_EQ(parse_problem(text, "mine").task, "éé 미로 é 🔥");
  EXPECT_THAT(refusal_of("format = 1\ntitle = 'caf\xE9'"),
              HasSubstr(":2:13: the byte '\\xE9' is not UTF-8"));
  EXPECT_THAT(refusal_of(std::string("\xFF\xFE#\0", 4)), HasSubstr(":1:1: UTF-16 is not UTF-8"));
}

TEST(ProblemFile, ThatDemandsManyCasesIsHuntedInLittleMemoryOrRefused) {
  const Scratch scratch;
  const auto hunted = [&](const std::string& cases) {
    std::string text = find_problem("uva-11624").text;
    text.insert(text.find("[symbols]"), "cases = " + cases + '\n');
    return run_waygrid({"hunt", scratch.write("many.toml", text), "--budget", "0.1", "--", "echo"},
                       {}, memory_cap());
  };
  EXPECT_THAT(hunted("100000").err, HasSubstr("only where 1000 or fewer will do"));
  EXPECT_THAT(hunted("1000").out, HasSubstr("it prints nothing"));
}

TEST(ProblemFile, TurnsAreTheFewestOfAnyBestRoute) {
  const Scratch scratch;
  std::string text = find_problem("boj-6087").text;
  const std::string file = scratch.write("t.toml", text.replace(text.find("100000"), 6, "0"));
  for (const char* const map : {"C...\n....\n.*..\n*..C\n", "C..*\n..*.\n....\n...C\n"}) {
    EXPECT_EQ(run_waygrid({"judge", file}, std::string("4 4\n") + map).out, "1\n");
    EXPECT_THAT(run_waygrid({"solve", "--json", "--as", file}, std::string("4 4\n") + map).out,
                HasSubstr(R"("answer":"1")"));
  }
  // The way with two turns is two moves longer.
  EXPECT_EQ(run_waygrid({"judge", file}, "4 5\nC.**\n...*\n.*..\n.**C\n....\n").out, "4\n");
}

TEST(ProblemFile, ATextWithAPlaceTooManyIsNoAnswer) {
  const Scratch scratch;
  const std::string file = scratch.write("t.toml", find_problem("2206").text + "text = '{} {}'");
  EXPECT_THAT(run_waygrid({"judge", file}, "1 1\n0\n").err, HasSubstr("has more {} than"));
}

TEST(ProblemFile, IsReadAlikeAsEditorsSaveIt) {
  for (const std::string ending : {" \r\n", "\r"}) {
    std::string saved = "\uFEFF";
    for (const char byte : contents_of(source_path("examples/wizard.toml"))) {
      saved += byte == '\n' ? ending : std::string(1, byte);
    }
    const Scratch scratch;
    EXPECT_EQ(
        run_waygrid({"judge", scratch.write("my problem.TOML", saved)}, "2 2 0\nW.\n..\n2 2").out,
        "Out in 2 steps\n");
  }
}

TEST(ProblemFile, OneThatNoInputCanSatisfyIsAnErrorAndNoHang) {
  std::string text = contents_of(source_path("examples/wizard.toml"));
  const Problem problem =
      parse_problem(text.insert(text.find("exit = "), "border = \"W\"\n"), "mine");
  CaseGenerator generator(problem, 6, 0);
  EXPECT_THROW(random_instance(generator, 4), Error);
}

TEST(ProblemFile, WithNoAnswerValidatesAndGeneratesButDoesNotJudge) {
  const std::string text = contents_of(source_path("examples/wizard.toml"));
  const Scratch scratch;
  const std::string file = scratch.write("mine.toml", text.substr(0, text.find("[rules]")));
  const std::string input = run_waygrid({"gen", "--as", file, "--seed", "1"}).out;
  EXPECT_THAT(run_waygrid({"validate", file}, input).out, HasSubstr("valid for mine"));
  EXPECT_THAT(run_waygrid({"judge", file}, input).err, HasSubstr("--reference"));
}

TEST(ProblemFile, ABorrowedAnswerRefusesWhatItsOwnProblemWould) {
  std::string text = find_problem("boj-14502").text;
  const Scratch scratch;
  const std::string file = scratch.write("wide.toml", text.replace(text.find("3..8"), 4, "1..9"));
  EXPECT_EQ(run_waygrid({"judge", file}, "3 3\n2 0 0\n0 0 0\n0 0 2\n").out, "1\n");
  EXPECT_THAT(run_waygrid({"judge", file}, "1 5\n2 0 0 0 2\n").err,
              HasSubstr("the number of rows is 1; expected 3 to 8"));
}

TEST(BuiltInProblems, AreFoundByIdNumberOrAddress) {
  for (const Problem& problem : problems()) {
    EXPECT_EQ(built_in_text(problem.id), problem.text);
    EXPECT_EQ(find_problem(problem.urls.at(0)).id, problem.id);
    EXPECT_TRUE(problem.has_answer());
    if (problem.is_answered_by_rules()) require_solvable_rules(problem);
  }
  const std::vector<std::pair<std::string, std::string>> names{
      {"BOJ-2206", "boj-2206"},
      {"2206", "boj-2206"},
      {"https://atcoder.jp/contests/joisc2016/tasks/joisc2016_j", "boj-17713"},
      {"abc311d", "atcoder-abc311d"},
      {"acmicpc.net/problem/1194", "boj-1194"},
      {"https://cses.fi/problemset/task/1194/", "cses-1194"},
      {"https://leetcode.com/problems/01-matrix/description/?envType=daily", "leetcode-542"},
      {"https://school.programmers.co.kr/learn/courses/30/lessons/1844?language=java",
       "programmers-1844"}};
  for (const auto& [name, id] : names) EXPECT_EQ(find_problem(name).id, id);
  EXPECT_THAT(run_waygrid({"judge", "1194"}).err, HasSubstr("boj-1194 or cses-1194"));
  EXPECT_THAT(run_waygrid({"judge", "1926"}).err, HasSubstr("boj-1926 or leetcode-1926"));
  EXPECT_THAT(run_waygrid({"judge", "1000"}).err,
              HasSubstr("not built in, but waygrid problems --draft"));
  EXPECT_THAT(run_waygrid({"judge", "https://boj.kr/22060"}).err, HasSubstr("unknown problem"));
  EXPECT_THAT(run_waygrid({"judge", "absent.toml"}).err, HasSubstr("absent.toml: cannot be read"));
  EXPECT_EQ(run_waygrid({"problems", "--show", "2178"}).out,
            contents_of(source_path("src/judge/problems/built_in/boj-2178.toml")));
}

}  // namespace
}  // namespace waygrid::detail::test
