// Legends, matrices, JSON rows, and what a blank or an empty field is. `/` parts the rows here.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/random_level.hpp"
#include "support/run_command.hpp"
#include "support/shapes.hpp"
#include "waygrid/waygrid.hpp"

namespace waygrid::detail::test {
namespace {

using testing::HasSubstr;
using Entries = std::vector<std::string>;

const Entries bits{"0=floor", "1=wall"};

std::string in_lines(std::string rows) {
  std::replace(rows.begin(), rows.end(), '/', '\n');
  return rows;
}

/// The rows as they were understood and then any notes, or else the refusal.
std::string seen(const std::string& rows, const Entries& legend = {}, const char* problem = "") {
  std::string notes;
  const auto hear = [&notes](const std::string& note) { notes += " " + note; };
  try {
    std::string text = to_text(
        parse_level(in_lines(rows), {.problem = problem, .on_note = hear, .legend = legend}));
    text.pop_back();
    std::replace(text.begin(), text.end(), '\n', '/');
    return text + notes;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Blanks, AreCellsInAMapWithNoDot) {
  EXPECT_EQ(seen("## ##/#S G#/## ##"), "##.##/#S.G#/##.##");
  EXPECT_EQ(seen("\t  ####/\t  #S G/\t   #"), "####/#S.G/.#..");
  EXPECT_EQ(seen("//###/###/#S  G//  /##//"), "###../###../#S..G/...../...../##...");
  EXPECT_EQ(seen("##\u00A0#   /#S\u3000G,,"), "##.#/#S.G");
  EXPECT_THAT(seen("## #/#S\tG"), HasSubstr("2:3: a tab has no fixed width"));
  EXPECT_THAT(seen("## ##//#S G#//## ##"), HasSubstr("note: each blank line between two rows"));
  EXPECT_THAT(seen("S ## /#  G "), HasSubstr("note: the blanks that end every row were dropped"));
}

TEST(Blanks, AreDroppedAroundRowsAndBetweenAllCells) {
  EXPECT_EQ(seen("  S#G/ ###  //###"), "S#G/###/###");
  EXPECT_EQ(seen("S # G/#  #\t#"), "S#G/###");
  EXPECT_THAT(seen("S#G/ # /###"), HasSubstr("if they are cells, add --legend space=floor"));
}

TEST(Blanks, AreDroppedWithANoteInAMapWithADot) {
  EXPECT_EQ(seen("S. .G/.. .."),
            "S..G/.... 1:1: note: blanks in this row were dropped; if they are cells, add "
            "--legend space=floor");
  EXPECT_THAT(seen("S. .G/....."),
              HasSubstr("expected 4, as in the first row. Blanks were dropped"));
  EXPECT_THAT(seen("..../..../S# G"), HasSubstr("--legend space=floor"));
  for (const char* fields : {"S\t\t\tG/\t#\t#\t", "S\t#\t/\t#\tG"}) {
    EXPECT_THAT(seen(fields), HasSubstr("note: blanks in this row were dropped"));
  }
}

TEST(Blanks, AreAllCellsWhereTheLegendNamesSpace) {
  EXPECT_EQ(seen("S. .G/.....", {"space=pit"}), "S.O.G/.....");
  EXPECT_EQ(seen(" S  / ## / G", {"space=floor"}), "S../##./G..");
  EXPECT_EQ(seen("S G/legend: space=wall"), "S#G");
  EXPECT_EQ(seen("S\t\t\tG/\t#\t#\t", {"space=floor"}), "S..G/.##.");
  EXPECT_EQ(seen("S,,G/ , #, ", {"space=rough"}), "S_G/_#_");
  EXPECT_EQ(seen("SW W/W  G", {"other=wall"}), "S#.#/#..G");
}

TEST(Fields, ThatAreEmptyAreBlankCells) {
  EXPECT_EQ(seen("S,,,G/,#,#,"), "S..G/.##.");
  EXPECT_EQ(seen(R"("S","",G/" ",#,)"), "S.G/.#.");
  EXPECT_EQ(seen(",S,,G,,/,,#,#,,"), "S.G/.##");
  EXPECT_EQ(seen(",,/S,.,G/,,/.,#,./,,"), "S.G/.../.#.");
  EXPECT_EQ(seen("S.,,.G/,....."), "S...G/.....");
  EXPECT_THAT(seen("S,#,G/,#,/,,"),
              testing::StartsWith("S#G/.#./... 3:1: note: this line of empty"));
  EXPECT_THAT(seen("S,,G/.,."), HasSubstr("2:4: this row has 2 cells; expected 3"));
}

TEST(Fields, MakeARowOfALineThatStartsWithASemicolon) {
  EXPECT_EQ(seen("S;#;G/;#;/.;.;."), "S#G/.#./...");
  EXPECT_EQ(seen(";;G/; a remark; or; two/S;#;./;;/;#;#"), "..G/S#./.../.##");
  EXPECT_EQ(seen(";S;G/;#;."), "SG/#.");
  EXPECT_EQ(seen("; a/S;G/;/;#"), "SG/../.#");
  EXPECT_EQ(seen("; x; y/S; #; G/; #; ."), "S#G/.#.");
  EXPECT_EQ(seen(";#;/S.G/;#;/..."), "S.G/...");
  EXPECT_THAT(seen("S;#;G/;W;"), HasSubstr("2:2: unknown symbol 'W'"));
}

TEST(Legend, LiesOverTheDefaultsAndTheLastEntryWins) {
  EXPECT_EQ(seen("AxX/WB#", {"A=start", "B=Goal", "W=pit", "W=wall", "x=floor"}), "S.X/#G#");
  EXPECT_EQ(seen("legend: W=pit/legend: #=floor/SW#?", {"W=wall", "other=fire"}), "S#.F");
  EXPECT_EQ(seen("S#./G#./legend: #=floor/legend: .=wall"), "S.#/G.#");
  EXPECT_EQ(seen("S=,/;:\"/s:G", {"==wall", ",=floor", ";=pit", ":=rough", "\"=bedrock"}),
            "S#./O_X/S_G");
  EXPECT_THAT(seen("Ww", {"W=wall"}), HasSubstr("1:2: unknown symbol 'w'"));
  EXPECT_THAT(seen("SG./a:b", {"other=wall"}), HasSubstr("unknown setting 'a'"));
}

TEST(Legend, TakesAnyOneCharacter) {
  EXPECT_EQ(seen("█████/█S G█", {"█=wall"}), "#####/#S.G#");
  const Entries emoji{"⬛=wall",  "⬜\uFE0F=floor", "🧑\u200D🚀=start",
                      "🇰🇷=goal", "🇯🇵=pit",        "👍🏽=fire"};
  EXPECT_EQ(seen("⬛\uFE0F⬜🧑\u200D🚀/🇰🇷🇯🇵👍🏽", emoji), "#.S/GOF");
}

TEST(Legend, ServesFormatsWithAHeader) {
  const std::string map = "type octile/height 1/width 4/map/.TSW";
  EXPECT_EQ(seen(map, {"T=floor", "S=rough"}), ".._X");
  EXPECT_EQ(seen("2 2/0█/00", {"█=wall"}, "boj-2206"), "breaks: 1/S#/.G");
  EXPECT_THAT(seen(map, {"space=floor"}), HasSubstr("a blank is never a cell"));
}

TEST(Legend, IsRefusedWhereItMakesNoSense) {
  EXPECT_THAT(seen("SG", {"W"}), HasSubstr("expected KEY=MEANING"));
  EXPECT_THAT(seen("legend: W=lava/SG"), HasSubstr("1:9: unknown meaning 'lava'; expected one of"));
  EXPECT_THAT(seen("SG", {"WW=wall"}), HasSubstr("expected one character"));
  EXPECT_THAT(seen("SG", {"9..2=wall"}), HasSubstr("a range such as 2..9"));
  EXPECT_THAT(seen("SG", {"layer:A=wall"}), HasSubstr("this is not a Tiled map"));
  EXPECT_THROW(parse_level("SG", {.level = "A"}), Error);
  EXPECT_THROW(parse_level("SG", {.threshold = 9}), Error);
}

TEST(Legend, BelowManyRowsMayOnlyAddSymbols) {
  std::string rows;
  for (int row = 0; row < 4000; ++row) rows += "....##....\n";
  EXPECT_EQ(parse_level(rows + "....WW....\nlegend: W=wall\n"), parse_level(rows + "....##...."));
  EXPECT_THAT(seen(rows + "legend: #=floor"), HasSubstr("expected the line above the rows"));
}

TEST(Legend, GivesTheSameLevelInAnySymbolsOnTheFastPath) {
  Dice dice(4);
  const Level level{scatter_grid(dice, 300, 150, 30)};
  const auto respelt = [&](std::string_view floors, std::string_view walls) {
    std::string text = to_text(level);
    for (char& cell : text) {
      const std::string_view choices = cell == '.' ? floors : cell == '#' ? walls : "\n";
      cell = choices[static_cast<std::size_t>(dice.below(static_cast<int>(choices.size())))];
    }
    return text;
  };
  EXPECT_EQ(parse_level(respelt("#", "."), {.legend = {"#=floor", ".=wall"}}), level);
  EXPECT_EQ(parse_level(respelt("1", "0"), {.legend = {"1=floor", "0=wall"}}), level);
  EXPECT_EQ(parse_level(respelt(".a", "+-|"), {.legend = {"a=floor", "other=wall"}}), level);
  EXPECT_EQ(parse_level(respelt(" ", "+-"), {.legend = {"space=floor", "other=wall"}}), level);
}

TEST(Matrix, IsReadInEveryForm) {
  for (const char* form :
       {"010/000", "0 1 0/0 0 0", "0,1,0,\r/0,0,0,", "0;1;0/0;0;0", "0\t1\t0/0\t0\t0",
        "2 3/010/000", "3 2/0 1 0/0 0 0", "2,3,/0,1,0/0,0,0", R"("0","1","0"/"0","0","0")",
        "010,/000,", "0.0 1.000000000000000000e+00 0.0/  0   0   -0", "\uFEFF[[0,1,0],/ [0,0.0,0]]",
        "[[false,true,false],[false,false,false]]", R"(["010", "000"])",
        R"([["0","1","0"],["0","0","0"]])"}) {
    EXPECT_EQ(seen(form, bits), ".#./...") << form;
  }
  EXPECT_EQ(seen("legend: 0=floor/legend: 1=wall/2 3/010/000"), ".#./...");
  EXPECT_EQ(seen("10 2 -1/0 99 0.5", {"other=pit", "0..9=floor", "2..10=wall", "-1=start"}),
            "##S/.O.");
  EXPECT_EQ(seen("S 0 10/0 0 G", {"0=floor", "10=wall"}), "S.#/..G");
}

TEST(Matrix, HasASizeLineOnlyIfThatGivesTheShapeOfTheRest) {
  const Entries legend{"0=floor", "1=wall", "2=pit"};
  EXPECT_EQ(seen("2 2/0 1/1 0", legend), ".#/#.");
  EXPECT_EQ(seen("2 2/0 1", legend), "OO/.#");
  EXPECT_EQ(seen("1 1/0 1/1 0", legend), "##/.#/#.");
  EXPECT_EQ(seen("1,,1/0,1,0", {"0=floor", "1=wall", "space=pit"}), "#O#/.#.");
  EXPECT_EQ(seen("2 3/J#./...", {"J=start"}), "S#./...");
  EXPECT_THAT(seen("3 3/010/000", legend), HasSubstr("1:1: this size line says 3 x 3, but"));
}

TEST(Matrix, HasNoDefaultMeaning) {
  for (const char* form : {"010/000", "0 1 0/0 0 0", "0,1/1,0", "1 1/0 1/1 0", "[[0,1]]", "01"}) {
    EXPECT_THAT(seen(form), HasSubstr("--legend 0=floor --legend 1=wall, or the other way round: "
                                      "--legend 0=wall --legend 1=floor"))
        << form;
  }
  EXPECT_THAT(seen("2 2/10 2/3 10"), HasSubstr("It holds '2', '3', '10'"));
  EXPECT_THAT(seen("0,,1/0,0,0", bits), HasSubstr("1:3: an empty field has no meaning"));
  EXPECT_THAT(seen("[[0,null]]", bits), HasSubstr("--legend space=floor"));
  EXPECT_THAT(seen("0,0;1,0/0,0;0,0", bits), HasSubstr("commas and another separator"));
}

TEST(Matrix, UnderASizeLineStaysAJudgesInputWithANote) {
  const std::string map = in_lines("3 3/010/010/000");
  std::vector<std::string> words{"solve", "--json", "--from", "0,0", "--to", "0,2"};
  const Outcome guessed = run_waygrid(words, map);
  EXPECT_THAT(guessed.out, HasSubstr(R"("moves":2)"));
  EXPECT_THAT(guessed.err, HasSubstr("note: this was read as boj-2206, which allows one break"));
  EXPECT_EQ(run_waygrid({"solve"}, map).err, "");
  EXPECT_EQ(run_waygrid({"solve", "--as", "boj-2206", "--to", "0,2"}, map).err, "");
  words.insert(words.end(), {"--legend", "0=floor", "--legend", "1=wall"});
  const Outcome told = run_waygrid(words, map);
  EXPECT_THAT(told.out, HasSubstr(R"("moves":6)"));
  EXPECT_EQ(told.err, "");
}

TEST(JsonRows, StringsAreText) {
  EXPECT_EQ(seen(R"(["## ##", "#S G#", "", "#\n"])"), "##.##/#S.G#/...../#....");
  EXPECT_EQ(seen(R"([["S", " ", "#"], ["", ".", "G"]])"), "S.#/..G");
  EXPECT_THAT(seen("[\"S.\",/  \"..\", \".W\"]"), HasSubstr("2:11: unknown symbol 'W'"));
}

TEST(JsonRows, FaultsAreNamedAndPlaced) {
  EXPECT_THAT(seen("[[0,1],/[0]]", bits), HasSubstr("2:1: this row has 1 cell; expected 2"));
  EXPECT_THAT(seen("[[0,1],\"01\"]", bits), HasSubstr("1:8: this is no row like the first"));
  EXPECT_THAT(seen("[[[0]]]", bits), HasSubstr("1:3: this is no cell"));
  EXPECT_THAT(seen("[[0,1],]", bits), HasSubstr("1:8: this is not valid JSON"));
  EXPECT_THAT(seen("[[]]", bits), HasSubstr("has no cells"));
}

TEST(Advice, ListsEverySymbolWithFlagsThatAShellTakes) {
  const Scratch scratch;
  for (const char* rows : {"+-'+/|S*G/=$[]", "-1 0/0 7", "2 3/000/0W*", "#####/#█ `#"}) {
    const std::string map = scratch.write("map", in_lines(rows));
    const std::string said = run_waygrid({"convert", map}).err;
    const std::size_t flags = said.find("--legend");
    ASSERT_NE(flags, std::string::npos) << said;
    const std::string script = scratch.write("script", R"("$@" )" + said.substr(flags));
    EXPECT_EQ(run_waygrid({"convert", map}, "", "sh " + script).exit_code, 0) << said;
  }
  EXPECT_THAT(seen("S.#/.W./é.."), HasSubstr("The map holds '#', '.', 'S', 'W', 'é'"));
}

TEST(TextLimits, HoldWithinTheCap) {
  const auto said = [](const std::string& file) {
    return run_waygrid({"convert"}, file, memory_cap()).err;
  };
  EXPECT_THAT(said("#S G" + std::string(60'000, '#') + std::string(60'000, '\n') + "#"),
              HasSubstr("filling out the short rows would pass the limit"));
  EXPECT_THAT(said(std::string(300'000, '[')), HasSubstr("this is no cell"));
}

}  // namespace
}  // namespace waygrid::detail::test
