// What `gen` reads and writes.
#include <gmock/gmock.h>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/run_command.hpp"
#include "waygrid/read.hpp"
#include "waygrid/report.hpp"

namespace waygrid::detail::test {
namespace {

using testing::HasSubstr;

// Gives bash the first line, less its `; `.
std::string made_again(const std::string& text) {
  const Scratch scratch;
  const std::string line = text.substr(2, text.find('\n') - 2);
  const std::string script = scratch.write("again",
                                           "waygrid() { \"$command\" \"$@\"; }\n"
                                           "command=$1\n" +
                                               line + '\n');
  return run_waygrid({}, "", "bash " + script).out;
}

TEST(GenFiles, TheRecordedCommandMakesTheSameFile) {
  const Scratch scratch;
  const std::string rink = "move: slide\ncatch: yes\n?????\n?????\n?????\n?????\n";
  const std::vector<std::vector<std::string>> commands{
      {"gen"},
      {"gen", "--par", "8..14", "--breaks", "2"},
      {"gen", "--shape", "maze", "--to", "edge", "--fires", "1", "--wait", "1", "--seed", "1"},
      {"gen", "--wall-percent", "9", "--keys", "1", "--portals", "1", "--one-ways", "1", "--seed",
       "2"},
      {"gen", "--diagonals", "clear", "--diagonal-cost", "2", "--turn-cost", "0", "--seed", "3"},
      {"gen", "--move", "slide", "--par", "7", "--unique", "--never-stuck", "--max-walls", "6",
       "--lean", "--seed", "4"},
      {"gen", "--template", scratch.write("it's $(a) `rink`; *.txt", rink), "--no-catch"},
      {"gen", "--template", scratch.write(std::string(240, 'n'), rink)},
      {"gen", "--template", scratch.write("two\nlines \xFF", rink)}};
  for (const std::vector<std::string>& words : commands) {
    const Outcome first = run_waygrid(words);
    ASSERT_EQ(first.exit_code, 0) << first.err;
    EXPECT_EQ(made_again(first.out), first.out);
    EXPECT_EQ(run_waygrid({"solve"}, first.out).exit_code, 0) << first.out;
  }
}

TEST(GenFiles, RecordsThePar) {
  EXPECT_EQ(run_waygrid({"gen", "--template", "-", "--step-cost", "7", "--seed", "5"}, "S.?\n").out,
            "; waygrid gen --step-cost 7 --template - --seed 5\n; par 14\nstep-cost: 7\nS.G\n");
}

TEST(GenFiles, SaysWhatIsWrongWithATemplate) {
  const std::vector<std::pair<std::string, std::string>> templates{
      {"S.G\n", "nothing to fill"},
      {".?.\n", "a template with 1 '?' cell has no room for a start and a goal"},
      {"S?G\n??\n", "<stdin>:2"},
      {"", "there is no map"},
      {"type octile\n", "a template is plain text"}};
  for (const auto& [text, reason] : templates) {
    const Outcome outcome = run_waygrid({"gen", "--template", "-"}, text);
    EXPECT_EQ(outcome.exit_code, 2);
    EXPECT_THAT(outcome.err, HasSubstr(reason));
  }
  EXPECT_THAT(run_waygrid({"gen", "--template", "-", "--size", "1x2"}, "??").err,
              HasSubstr("its own size"));
  EXPECT_THAT(run_waygrid({"gen", "--template", "-", "--to", "edge"}, "??G").err,
              HasSubstr("both the edge and a cell"));
}

TEST(GenFiles, ASeriesRunsFromEasiestToHardest) {
  const Scratch scratch;
  const Outcome outcome = run_waygrid(
      {"gen", "--move", "slide", "--par", "6", "--count", "10", "-o", scratch.path("a/b")});
  ASSERT_EQ(outcome.exit_code, 0) << outcome.err;
  std::set<std::string> maps;
  double last_chance = 1;
  for (int number = 1; number <= 10; ++number) {
    const std::string name = (number < 10 ? "level-0" : "level-") + std::to_string(number) + ".txt";
    const std::string text = contents_of(scratch.path("a/b/" + name));
    const Level level = parse_level(text);
    const double chance = difficulty(level.grid, level.query).random_win_chance.value();
    EXPECT_LE(chance, last_chance) << name;
    last_chance = chance;
    EXPECT_THAT(outcome.out, HasSubstr(name));
    EXPECT_EQ(made_again(text), text);
    maps.insert(to_text(level));
  }
  EXPECT_EQ(maps.size(), 10U);
}

TEST(GenFiles, ASeriesSaysWhichLevelsAreNotOrdered) {
  const Scratch scratch;
  const auto table_for = [&](const char* move) {
    return run_waygrid(
               {"gen", "--move", move, "--count", "3", "--seed", "1", "-o", scratch.path(move)})
        .out;
  };
  EXPECT_THAT(table_for("skate"), HasSubstr("Not ordered by difficulty: the last 3 levels"));
  EXPECT_THAT(table_for("slide"),
              testing::AllOf(HasSubstr("level-3"), testing::Not(HasSubstr("Not ordered"))));
}

TEST(GenFiles, LevelsLeftFromAnEarlierSeriesAreNamedAndKept) {
  const Scratch scratch;
  const auto notes_of = [&](const char* count) {
    return run_waygrid({"gen", "--seed", "1", "--count", count, "-o", scratch.path(""), "--force"})
        .err;
  };
  EXPECT_EQ(notes_of("4"), "");
  const std::string last = contents_of(scratch.path("level-4.txt"));
  EXPECT_THAT(notes_of("2"), HasSubstr("2 levels from before, not of this series: 'level-3.txt'"));
  EXPECT_EQ(contents_of(scratch.path("level-4.txt")), last);
  EXPECT_EQ(notes_of("4"), "");
}

TEST(GenFiles, ASeriesIsWrittenWholeAndOverwritesNothing) {
  const Scratch scratch;
  const std::string mine = scratch.write("level-2.txt", "mine");
  std::vector<std::string> words{"gen", "--size", "1x2", "--count", "2", "-o", scratch.path("")};
  EXPECT_THAT(run_waygrid(words).err, HasSubstr("level-2.txt: exists already"));

  words.emplace_back("--force");
  words[4] = "3";  // Only SG and GS exist.
  const Outcome too_many = run_waygrid(words);
  EXPECT_EQ(too_many.exit_code, 1);
  EXPECT_THAT(too_many.err, HasSubstr("after 2 of 3 levels"));
  EXPECT_EQ(contents_of(mine), "mine");
  EXPECT_FALSE(std::filesystem::exists(scratch.path("level-1.txt")));

  words[4] = "2";
  EXPECT_EQ(run_waygrid(words).exit_code, 0);
  EXPECT_THAT(contents_of(mine), HasSubstr("; par 1\n"));
}

}  // namespace
}  // namespace waygrid::detail::test
