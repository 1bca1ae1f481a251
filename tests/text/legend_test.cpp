// Legends, matrices, JSON rows, and what a blank or an empty field is. `/` parts the rows here.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>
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

std::string trimmed(const std::string& rows) {
  std::string text = to_text(parse_level(in_lines(rows), {.trim = true}));
  std::replace(text.begin(), text.end(), '\n', '/');
  return text;
}

const auto offers_both_readings =
    testing::EndsWith(R"(give legend ["space=floor"]. To leave it out, give trim)");

TEST(Blanks, AreCellsInAMapWithNoOtherFloor) {
  EXPECT_EQ(seen("## ##/#S G#/## ##"), "##.##/#S.G#/##.##");
  EXPECT_EQ(seen("\t  ####/\t  #S G/\t   #"), "####/#S.G/.#..");
  EXPECT_EQ(seen("//###/###/#S  G//  /##//"), "###../###../#S..G/...../...../##...");
  EXPECT_EQ(seen("##\u00A0#   /#S\u3000G,,"), "##.#/#S.G");
  EXPECT_THAT(seen("## #/#S\tG"), HasSubstr("2:3: a tab has no fixed width"));
}

TEST(Blanks, AroundSuchAMapAreARowOrInDoubt) {
  EXPECT_EQ(seen("    /S# G/    /"), "..../S#.G/....");
  EXPECT_EQ(seen(" /S# G/  "), "S#.G");
  EXPECT_EQ(seen("  ##### /  #S G# /  ##### /  "), "#####/#S.G#/#####");
  for (const char* rows : {"S ##/#  G", " S ##/ #  G", "S ## /#  G "})
    EXPECT_EQ(trimmed(rows), "S.##/#..G/");
  for (const char* rows : {" S ##/ #  G", "S ## /#  G ", "## ##//#S G#//## ##", " S#/#G "}) {
    EXPECT_THAT(seen(rows), offers_both_readings) << rows;
  }
  EXPECT_EQ(trimmed("## ##//#S G#//## ##"), "##.##/#S.G#/##.##/");
}

TEST(Blanks, AreDroppedAroundRowsAndBetweenAllCells) {
  EXPECT_EQ(seen("  S.G/ ###  //###"), "S.G/###/###");
  EXPECT_EQ(seen("S . G/#  #\t#"), "S.G/###");
}

TEST(Blanks, AreRefusedWhereTheyMayBeCells) {
  for (const char* rows :
       {"S. .G/.. ..", "S. .G/.....", "..../..../S# G", "S #/# G", "S#G/ # /###", "S . G/#   #"}) {
    EXPECT_THAT(seen(rows), testing::EndsWith(R"(give legend ["space=?"])")) << rows;
  }
}

TEST(Blanks, AreAllCellsWhereTheLegendNamesSpace) {
  EXPECT_EQ(seen("S. .G/.....", {"space=pit"}), "S.O.G/.....");
  EXPECT_EQ(seen(" S  / ## / G", {"space=floor"}), ".S../.##./.G..");
  EXPECT_EQ(seen("S G/legend: space=wall"), "S#G");
  EXPECT_EQ(seen("S\t\t\tG/\t#\t#\t", {"space=floor"}), "S..G/.##.");
  EXPECT_EQ(seen("S,,G/ , #, ", {"space=rough"}), "S_G/_#_");
  EXPECT_EQ(seen("SW W/W  G", {"other=wall"}), "S#.#/#..G");
}

TEST(Fields, ThatAreEmptyAreBlankCells) {
  for (const char* rows : {"S,,,G/,#,#,", "S\t\t\tG/\t#\t#\t", "sep=;/S;;;G/;#;#;"})
    EXPECT_EQ(seen(rows), "S..G/.##.") << rows;
  EXPECT_EQ(seen(R"("S","",G/" ",#,)"), "S.G/.#.");
  EXPECT_EQ(seen("S,#,G/,#,/,,"), "S#G/.#./...");
  EXPECT_THAT(seen("S.,,.G/,....."), HasSubstr("1:3: unknown symbol ','"));
  EXPECT_THAT(seen("S,,G/.,."), HasSubstr("2:4: this row has 2 cells; expected 3"));
}

TEST(Fields, InAnEmptyColumnAreInDoubtOnlyIfOthersAreEmpty) {
  EXPECT_THAT(seen("S,,/#,#,/G,,"), offers_both_readings);
  EXPECT_EQ(seen("S,,/#,#,/G,,", {"space=floor"}), "S../##./G..");
  EXPECT_EQ(trimmed("S,,/#,#,/G,,"), "S./##/G./");
  EXPECT_EQ(trimmed(",,,,,/,S,,G,,/,,#,#,,"), "S.G/.##/");
  EXPECT_EQ(seen(",,,/S,.,G,/.,#,.,/,,,"), "S.G/.#.");
  EXPECT_THAT(seen("S,.,G/,,/.,#,."), offers_both_readings);
  EXPECT_EQ(trimmed("S,.,G/,,/.,#,."), "S.G/.#./");
}

TEST(Fields, MayBeWords) {
  EXPECT_EQ(seen("go,rock/rock,go", {"go=floor", "rock=wall"}), ".#/#.");
  EXPECT_EQ(seen("1 Inf NaN/1 -inf 1", {"1=floor", "inf=wall", "nan=pit", "other=bedrock"}),
            ".#O/.X.");
  EXPECT_THAT(seen("n.a,1,1/1,1,1", {"1=floor"}), HasSubstr(R"(["n.a=?"])"));
  EXPECT_THAT(seen("about 1,1,1/1,1,1", {"1=floor"}), HasSubstr("1:1: this row has two kinds"));
  EXPECT_THAT(seen("1,1,1/1,off,1", {"1=floor"}), HasSubstr(R"(["off=?"])"));
}

TEST(Headings, ArePassedOverWhereTheyCannotBeRows) {
  for (const std::string heading : {"Level 1", "Maze:", "미로", "=== Map ===", "My map,,,"}) {
    for (const char* rows : {"/S..#/#..G", "//S,.,.,#/#,.,.,G", "/2 4/S . . #/# . . G"}) {
      EXPECT_THAT(seen(heading + rows),
                  testing::StartsWith("S..#/#..G 1:1: note: skipped the heading"))
          << heading << rows;
    }
  }
  EXPECT_THAT(seen("3/010/000/000", bits), testing::StartsWith(".#./.../... 1:1: note: skipped"));
  EXPECT_THAT(seen("2/3/010/000", {"0=floor", "1..9=wall"}),
              testing::StartsWith(".#./... 1:1: note: skipped"));
  EXPECT_THAT(seen("A very long title/#S G#/#####"), testing::StartsWith("#S.G#/##### 1:1: note"));
}

TEST(Headings, ThatMayBeRowsAreRefusedWithNoLegendOffered) {
  for (const char* rows : {"Maze/S..#/#..G", "A,B,C/S,.,G", "Map/#S  G#/######",
                           "Fox/#S  G#/######", "0/#S  G#/######", "a,b,c/S,.,G"}) {
    for (const Entries& legend : {Entries{}, bits, Entries{"other=wall"}}) {
      EXPECT_THAT(seen(rows, legend),
                  testing::MatchesRegex("1:1: '.*' may be a heading or a row.*each symbol"))
          << rows;
    }
  }
  EXPECT_THAT(seen("0,1,2/0,0,1/1,0,0", bits), HasSubstr("'0,1,2' may be a heading"));
  EXPECT_EQ(seen("S../..../...G"), "1:1: this row has 3 cells; expected 4, as in the next rows");
  EXPECT_EQ(seen("legend: 2=cost 2/Fox2/S..G"), "legend: 2=cost 2/FOX2/S..G");
}

TEST(RarerSymbols, MustBeNamedBesideTheCallersLegend) {
  for (const char symbol : std::string("XxOoFfVv_^<>")) {
    const std::string rows = std::string("S.GW") + symbol;
    for (const char* entry : {"W=floor", "W=wall", "W=start", "W=goal", "other=wall"}) {
      EXPECT_THAT(seen(rows, {entry}), HasSubstr("must be named too")) << rows << entry;
    }
    EXPECT_EQ(seen(rows, {"other=wall", symbol + std::string("=floor")}), "S.G#.");
  }
  EXPECT_EQ(seen("S XW", {"space=floor", "W=pit"}), "S.XO");
  EXPECT_EQ(seen("SXW", {"W=wall cost 1"}), "SX#");
  EXPECT_EQ(seen("legend: W=wall/SXW"), "SX#");
  EXPECT_EQ(seen("S.oG"), "S.OG");
}

TEST(Fences, AreTakenOff) {
  for (const char* rows : {"```/S.#/#.G/```", "Try this:/```text/S.#/#.G/```/Thanks!",
                           "```json/[\"S.#\", \"#.G\"]/```"}) {
    EXPECT_EQ(seen(rows), "S.#/#.G") << rows;
  }
  EXPECT_THAT(seen("```/S.?/```"), testing::StartsWith("2:3: unknown symbol"));
  EXPECT_THAT(seen("```/SG/```/```/GS/```"), testing::StartsWith("4:1: a second fence"));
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
  EXPECT_EQ(seen("AxX/WB#", {"A=start", "B=Goal", "W=pit", "W=wall", "x=floor", "X=bedrock"}),
            "S.X/#G#");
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
  for (const char* form : {"010/000",
                           "0 1 0/0 0 0",
                           "0,1,0,\r/0,0,0,",
                           "0;1;0/0;0;0",
                           "0\t1\t0/0\t0\t0",
                           "2 3/010/000",
                           "3 2/0 1 0/0 0 0",
                           "2,3,/0,1,0/0,0,0",
                           R"("0","1","0"/"0","0","0")",
                           "010,/000,",
                           "0.0 1.000000000000000000e+00 0.0/  0   0   -0",
                           "\uFEFF[[0,1,0],/ [0,0.0,0]]",
                           "[[false,true,false],[false,false,false]]",
                           R"(["010", "000"])",
                           R"([["0","1","0"],["0","0","0"]])",
                           "[[0,1,0,],/[0,0,0],/]",
                           "[[0. 1. 0.]/ [0. 0. 0.]]",
                           "array([[0, 1, 0],/ [0, 0, 0]], dtype=int8)",
                           "[[False  True False]/ [False False False]]",
                           "maze = [/['0', '1', '0'],/['0', '0', '0']]",
                           "[0, 1, 0]/[0, 0, 0]",
                           R"({"start": [0, 0], "grid": [[0,1,0],[0,0,0]],})"}) {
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
    EXPECT_THAT(seen(form), HasSubstr(R"(give legend ["0=?", "1=?"])")) << form;
  }
  EXPECT_THAT(seen("2 2/10 2/3 10"), HasSubstr("The map holds '2', '3', '10'"));
  EXPECT_THAT(seen("0,,1/0,0,0", bits), HasSubstr("1:3: an empty field has no meaning"));
  EXPECT_THAT(seen("[[0,null]]", bits), HasSubstr("space=?"));
  EXPECT_THAT(seen("0,0;1,0/0,0;0,0", bits), HasSubstr("two kinds of separator"));
}

TEST(Matrix, UnderASizeLineIsAJudgesInputUnlessItsEndsAreMoved) {
  const std::string map = in_lines("3 3/010/010/000");
  std::vector<std::string> words{"solve", "--json", "--from", "0,0", "--to", "0,2"};
  const Outcome guessed = run_waygrid(words, map);
  EXPECT_EQ(guessed.exit_code, 2);
  EXPECT_THAT(guessed.err, HasSubstr("add --as boj-2206\n"));
  EXPECT_THAT(guessed.err, HasSubstr("add --legend '0=?' --legend '1=?'\n"));
  const Scratch scratch;
  EXPECT_THAT(run_waygrid({"batch", scratch.write("map", map)}, R"({"to": [0, 2]})").err,
              HasSubstr("add --as boj-2206\n"));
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

TEST(JsonRows, CommentsAndBlanksFromAWebPageAreNoCells) {
  for (const char* text : {"// A map [small]\n[\"S.\", // Top\n\"#G\"]\n// See [1]\n",
                           "// A map\n{\"rows\": [[\"S\", \".\"], [\"#\", \"G\"]]}",
                           "[[\"S\",\u00A0 \".\"\u200B],\n\u00A0[\"#\", \"G\"]]"}) {
    EXPECT_EQ(to_text(parse_level(text, {.legend = {"space=pit"}})), "S.\n#G\n") << text;
  }
}

TEST(JsonRows, ANullIsABlankOrElseOther) {
  EXPECT_EQ(seen(R"([["", null]])", {"other=wall"}), ".#");
  EXPECT_EQ(seen(R"([["", null]])", {"other=wall", "space=pit"}), "OO");
  EXPECT_THAT(seen("[[0, null]]", bits), HasSubstr("1:6: an empty field has no meaning"));
}

TEST(JsonRows, MayBeLarge) {
  std::string row = "[";
  for (int col = 0; col < 1000; ++col) row += "0,";
  std::string text = "[";
  for (int count = 0; count < 1000; ++count) text += row + "],";
  EXPECT_TRUE(parse_level(text + ']', {.legend = bits}).grid == Grid(1000, 1000));
}

TEST(JsonRows, FaultsAreNamedAndPlaced) {
  EXPECT_THAT(seen("[[0,1],/[0]]", bits), HasSubstr("2:1: this row has 1 cell; expected 2"));
  EXPECT_THAT(seen("[[0,1],\"01\"]", bits), HasSubstr("1:8: this is no row like the first"));
  EXPECT_THAT(seen("[[[0]]]", bits), HasSubstr("1:3: this is no cell"));
  EXPECT_THAT(seen("[[0,1],", bits), HasSubstr("1:8: the file ends here"));
  EXPECT_THAT(seen("[[0,,1]]", bits), HasSubstr("1:5: this is no cell"));
  EXPECT_THAT(seen("[[0 1 ... 0]]", bits), HasSubstr("1:7: NumPy left cells out"));
  EXPECT_THAT(seen("[[0]]/[[1]]", bits), HasSubstr("2:1: another array follows"));
  EXPECT_THAT(seen(R"({"a": [[0]], "b": {"c": ["0"]}})", bits), HasSubstr("the arrays 'a', 'c'"));
  EXPECT_THAT(seen("[[]]", bits), HasSubstr("has no cells"));
}

TEST(Advice, ListsEverySymbolWithFlagsThatAShellTakes) {
  const Scratch scratch;
  for (const char* rows : {"+-'+/|S*G/=$[]", "-1 0/0 7", "2 3/000/0W*", "#####/#█ `#"}) {
    const std::string map = scratch.write("map", in_lines(rows));
    const std::string said = run_waygrid({"convert", map}).err;
    const std::size_t flags = said.find("--legend");
    ASSERT_NE(flags, std::string::npos) << said;
    const auto run_with = [&](const std::string& words) {
      return run_waygrid({"convert", map}, "", "sh " + scratch.write("script", R"("$@" )" + words));
    };
    EXPECT_THAT(run_with(said.substr(flags)).err, HasSubstr("put a meaning in place of the '?'"));
    const std::string edited =
        std::regex_replace(said.substr(flags), std::regex(R"(=\?')"), "=pit'");
    EXPECT_EQ(run_with(edited).exit_code, 0) << edited;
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
