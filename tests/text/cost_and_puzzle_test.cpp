// Costs and puzzle cells in files.
#include <gmock/gmock.h>

#include <waygrid/waygrid.hpp>

#include "core/world/each_cell.hpp"
#include "io/cases.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"
#include "support/wide_level.hpp"

namespace waygrid::detail::test {
namespace {

std::string converted(const std::string& text, std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), "convert");
  const Outcome outcome = run_waygrid(flags, text);
  return outcome.out + outcome.err;
}

TEST(CostsAndPuzzles, ComeFromALegend) {
  EXPECT_EQ(converted("S^vV<>G"), "S^vv<>G\n");
  EXPECT_EQ(
      converted(
          "legend: k=Key B\nlegend: d=door b\nlegend: o=portal z\nlegend: w=wall cost 4\nkdoow"),
      "legend: @=wall cost 4\nlegend: b=key b\nlegend: B=door b\nlegend: *=portal z\nbB**@\n");
  EXPECT_EQ(converted("S~G", {"--legend", "~=cost 7", "--legend", "S=start cost 2"}),
            "from: 0,0\nlegend: 2=cost 2\nlegend: 7=cost 7\n27G\n");
  EXPECT_EQ(converted("0 1\n300 2\n", {"--legend", "0..999=cost", "--legend", "0=wall"}),
            "legend: 2=cost 2\nlegend: @=cost 300\n#.\n@2\n");
  const std::string tiled = contents_of(source_path("tests/release/level.tmx"));
  EXPECT_EQ(converted(tiled, {"--legend", "tile:2=cost", "--legend", "class:stone=up"}),
            "legend: 2=cost 2\n.^.\n..2\n");
}

TEST(CostsAndPuzzles, BadMeaningsAreNamed) {
  using testing::HasSubstr;
  for (const char* const meaning : {"cost 0", "cost 65536", "cost 1.5", "floor cost x"}) {
    EXPECT_THAT(converted("S", {"--legend", std::string("a=") + meaning}),
                HasSubstr("from 1 to 65535"));
  }
  for (const char* const meaning : {"key", "door 1", "portal ab"}) {
    EXPECT_THAT(converted("S", {"--legend", std::string("a=") + meaning}),
                HasSubstr("a letter from a to z"));
  }
  EXPECT_THAT(converted("Sa", {"--legend", "a=cost"}), HasSubstr("is no number"));
  EXPECT_THAT(converted("1 2.5 3", {"--legend", "1..9=cost"}), HasSubstr("2.5"));
  EXPECT_THAT(converted("legend: p=portal p\nS.p\n"),
              HasSubstr("portal p at (0, 2) has no partner"));
}

TEST(CostsAndPuzzles, AFileOfCostsLiesOverAnyMap) {
  using testing::HasSubstr;
  const Scratch folder;
  const auto with = [&](const std::string& costs) {
    return converted("S.X\n..G\n", {"--costs", folder.write("costs", costs)});
  };
  for (const char* const costs : {"1,5,0\n0,1,1\n", "150\r\n011\r\n", "[[1,5,0],[0,1,1.0]]"}) {
    EXPECT_EQ(with(costs), "legend: 5=cost 5\nS5X\n#.G\n") << costs;
  }
  EXPECT_THAT(with("111\n"), HasSubstr("these costs are 1 x 3, but the map is 2 x 3"));
  EXPECT_THAT(with("1,1,1\n1,-4,1\n"), HasSubstr("from 0 to 65535"));
  EXPECT_THAT(with("S.#\n..G\n"), HasSubstr("from 0 to 65535"));
}

TEST(CostsAndPuzzles, StartsKeepTheirOrderThroughText) {
  Level level = parse_level("from: 0,3\nfrom: 0,1\nS_._G\n");
  std::vector<Cell>& starts = level.query.starts;
  EXPECT_EQ(starts, (std::vector<Cell>{{0, 0}, {0, 1}, {0, 3}}));
  do {
    EXPECT_EQ(parse_level(to_text(level)), level);
  } while (std::next_permutation(starts.begin(), starts.end()));
  EXPECT_EQ(parse_template("from: 0,2\nfrom: 0,0\nS?SG\n").blanks, (std::vector<Cell>{{0, 1}}));
}

TEST(CostsAndPuzzles, ReadBackAsTheyWereWritten) {
  Dice dice(1);
  for (int round = 0; round < 1500; ++round) {
    const bool has_many_costs = round % 10 == 0;
    Level level = wide_level(dice, dice.between(1, has_many_costs ? 150 : 3), dice.between(1, 3),
                             round % 3 == 0 ? Rules{Slide{}} : Rules{Walk{}});
    for_each_cell(level.grid.rows(), level.grid.cols(), [&](Cell cell) {
      if (round % 3 != 0 && has_many_costs) level.grid.set_cost(cell, dice.between(1, 65535));
    });
    sort_cells(level.query);
    ASSERT_EQ(parse_level(to_text(level)), level);
  }
}

}  // namespace
}  // namespace waygrid::detail::test
