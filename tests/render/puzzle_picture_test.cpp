// Costs, diagonals and puzzle cells in pictures.
#include <gmock/gmock.h>

#include <limits>

#include "render/compose.hpp"
#include "render/encoders.hpp"
#include "render/text_picture.hpp"
#include "support/run_command.hpp"
#include "waygrid/waygrid.hpp"

namespace waygrid::detail::test {
namespace {

using namespace drawing;
using Kind = PuzzleCell::Kind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::StartsWith;

constexpr int kCellPixels = 40;

Level with_cells(std::string_view map, const std::vector<std::pair<Cell, PuzzleCell>>& cells) {
  Level level = parse_level(map);
  for (const auto& [cell, puzzle] : cells) level.grid.set_puzzle(cell, puzzle);
  return level;
}

Timeline solved(const Level& level, std::int32_t scale = 1) {
  return {level, attempt_of(Solver().route(level.grid, level.query)), scale};
}

std::string last_text(const Timeline& timeline) {
  return text_frame(timeline, timeline.last_frame(), {}) + timeline.caption(timeline.last_frame());
}

Canvas scene_of(const Timeline& timeline, const HeatLayer* heat = nullptr) {
  return compose_map(timeline, {timeline.sample_frames(100), kCellPixels, heat});
}

/// The words of one shot, in the order in which they are drawn.
std::vector<std::string> words_in(const Scene& scene, std::size_t shot = 0) {
  std::vector<std::string> words;
  for (const Figure& figure : scene.figures) {
    if (!figure.text.empty() && figure.shots.include(shot)) words.push_back(figure.text);
  }
  return words;
}

/// The pixel that lies so many cells down and across from the map's top left corner.
Rgb pixel_at(const Raster& raster, double down, double across) {
  const auto pixels = [](double cells) {
    return margin_for(kCellPixels) + static_cast<int>(cells * kCellPixels);
  };
  return raster.pixels[raster.index(pixels(across), pixels(down))];
}

Raster last_shot(const Timeline& timeline, const HeatLayer* heat = nullptr) {
  const Scene scene = scene_of(timeline, heat).scene;
  return paint(scene, scene.shot_count - 1, Theme::Light);
}

TEST(PuzzlePicture, ADoorOpensWhenItsKeyIsHeld) {
  const Level level = with_cells(
      "S.....G.",
      {{{0, 2}, {Kind::Key, 'a'}}, {{0, 4}, {Kind::Door, 'a'}}, {{0, 7}, {Kind::Door, 'b'}}});
  const Timeline timeline = solved(level);
  EXPECT_THAT(text_frame(timeline, 1, {}), StartsWith("S @ &a. [a. G [b\n"));
  EXPECT_THAT(text_frame(timeline, 3, {}), StartsWith("S > .a@ 'a. G [b\n"));
  EXPECT_EQ(timeline.caption(1), "move 1 of 6");
  EXPECT_EQ(timeline.caption(2), "move 2 of 6, holding a");

  const Canvas map = scene_of(timeline);
  EXPECT_THAT(map.legend, IsSupersetOf({Icon::Key, Icon::HeldKey, Icon::Door, Icon::OpenDoor}));
  EXPECT_THAT(words_in(map.scene, 0), ElementsAre("a", "a", "b"));
  EXPECT_THAT(words_in(map.scene, 6), ElementsAre("a", "a", "b"));
  const auto foot_of_door = [&map](std::size_t shot) {
    return pixel_at(paint(map.scene, shot, Theme::Light), 0.87, 4.5);
  };
  EXPECT_NE(foot_of_door(1), inks::kFloor.light);
  EXPECT_EQ(foot_of_door(2), inks::kFloor.light);
}

TEST(PuzzlePicture, TheMapAloneHoldsOnlyTheKeysThatAreGiven) {
  const Level level =
      with_cells("holding: b\n..SG", {{{0, 0}, {Kind::Key, 'a'}}, {{0, 1}, {Kind::Door, 'b'}}});
  EXPECT_THAT(text_picture(level, std::nullopt), StartsWith("&a'bS G\n"));
}

TEST(PuzzlePicture, ASlideLeavesNoLineBetweenThePortalsThatItPasses) {
  const Level level = with_cells("move: slide\nS.....#\n.....G#",
                                 {{{0, 2}, {Kind::Portal, 'p'}}, {{1, 3}, {Kind::Portal, 'p'}}});
  const Timeline timeline = solved(level);
  EXPECT_THAT(last_text(timeline), StartsWith("S > (p. . . #\n. . . (p> G #\n"));
  EXPECT_THAT(scene_of(timeline).legend, IsSupersetOf({Icon::Portal, Icon::Jump}));
  const Raster picture = last_shot(timeline);
  EXPECT_EQ(pixel_at(picture, 0.5, 1.5), inks::kRoute.light);
  EXPECT_EQ(pixel_at(picture, 1.5, 4.5), inks::kRoute.light);
  EXPECT_EQ(pixel_at(picture, 0.5, 4.5), inks::kRink.light);
  EXPECT_EQ(pixel_at(picture, 1.5, 1.5), inks::kRink.light);
}

TEST(PuzzlePicture, TextIsScaledDownBeforeItLosesLetters) {
  const Level level = with_cells("S......G", {{{0, 3}, {Kind::Left}}, {{0, 4}, {Kind::Key, 'c'}}});
  EXPECT_THAT(text_picture(level, std::nullopt, {.cols = 16}), StartsWith("S . . =<&c. . G\n"));
  EXPECT_THAT(text_picture(level, std::nullopt, {.cols = 8}), StartsWith("S =<&cG\n"));
}

TEST(CostPicture, ADiagonalRouteBendsWhereItTurns) {
  const Level level = parse_level("diagonals: clear\nS...G\n.....\n.....");
  const Timeline timeline(level, Attempt{{0, 0}, "3RR9"});
  EXPECT_THAT(last_text(timeline), testing::AllOf(StartsWith("S . . . G\n. > > / .\n"),
                                                  testing::EndsWith("4 moves, cost 4.8")));
  const Scene still = compose_map(timeline, {{4}, kCellPixels}).scene;
  const Raster picture = paint(still, 0, Theme::Light);
  for (const auto& [down, across] : {std::pair(1.0, 1.0), {1.5, 1.5}, {1.5, 3.5}, {1.0, 4.0}}) {
    EXPECT_EQ(pixel_at(picture, down, across), inks::kRoute.light) << down << ' ' << across;
  }
  EXPECT_EQ(pixel_at(picture, 0.5, 2.5), inks::kFloor.light);
}

TEST(CostPicture, CostsAreShadedAndNumbered) {
  Level level = parse_level("avoid: 1,2\nS..G\n....");
  level.grid.set_cost({0, 1}, 3);
  level.grid.set_cost({1, 1}, 40);
  const Timeline timeline = solved(level);
  EXPECT_THAT(text_frame(timeline, 0, {}), StartsWith("@ 3 . G\n. $ A .\n"));
  EXPECT_EQ(timeline.caption(1), "move 1 of 3, cost 3");
  EXPECT_THAT(words_in(scene_of(timeline).scene), ElementsAre("3", "40"));
  const Raster picture = last_shot(timeline);
  EXPECT_EQ(pixel_at(picture, 1.9, 1.9), inks::kCostly.light);
  EXPECT_GT(pixel_at(picture, 0.9, 1.9), inks::kCostly.light);
  EXPECT_LT(pixel_at(picture, 0.9, 1.9), inks::kFloor.light);
  EXPECT_EQ(pixel_at(picture, 1.5, 2.5), inks::kFault.light);
}

TEST(CostPicture, ABlockShowsBothItsCostAndItsWalls) {
  Level level = parse_level("...#\n....");
  for (const Cell cell : {Cell{0, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 2}, {1, 2}, {1, 3}}) {
    level.grid.set_cost(cell, 5);
  }
  const Raster picture = last_shot({level, std::nullopt, 2});
  EXPECT_EQ(pixel_at(picture, 0.5, 0.5), inks::kCostly.light);
  EXPECT_EQ(pixel_at(picture, 0.5, 1.5), blend(inks::kCostly, inks::kWall, 1, 4).light);
}

TEST(CostPicture, FireSpreadsByTheCostOfEachMove) {
  Level level = parse_level("F......S..G");
  level.grid.set_cost({0, 8}, 3);
  const Timeline timeline = solved(level);
  EXPECT_THAT(text_frame(timeline, 1, {}), StartsWith("F ~ ~ ~ . . . S @ . G\n"));
  EXPECT_THAT(text_frame(timeline, 2, {}), StartsWith("F ~ ~ ~ ~ . . S > @ G\n"));
}

TEST(CostPicture, APartialRouteSaysThatItDoesNotWin) {
  const Level level = parse_level("partial: yes\nS..#G");
  EXPECT_THAT(last_text(solved(level)),
              testing::AllOf(StartsWith("S > @ # G\n"),
                             testing::EndsWith("no route: nearest a goal after 2 moves")));
}

TEST(NoRoute, DrawsThePuzzleAndItsRulesAlone) {
  EXPECT_EQ(run_waygrid({"show", "--no-route"}, "breaks: 1\nS.#G").out,
            "S . # G\n# wall  S start  G goal\nwalk, break up to 1 wall\n");
  EXPECT_EQ(run_waygrid({"show", "--no-route"}, "..#.").exit_code, 0);
  EXPECT_THAT(run_waygrid({"show", "--no-route", "--route", "R"}, "SG").err, HasSubstr("not both"));
}

TEST(HeatLayer, PrintsFractionsToOnePlace) {
  const Level level = parse_level("diagonals: clear\nS.\n..");
  const HeatLayer heat(field(level.grid, level.query, FieldKind::Start), FieldKind::Start, 1);
  EXPECT_THAT(words_in(scene_of({level, std::nullopt}, &heat).scene),
              ElementsAre("0", "1", "1", "1.4"));
  const Scene picture = compose_picture({level, std::nullopt}, {{0}, 4, &heat}, "heat");
  EXPECT_THAT(words_in(picture), ElementsAre("heat", "0", "1.4", "start"));
  EXPECT_EQ(meaning_of(FieldKind::Start, level), "cost from the start");
}

TEST(HeatLayer, NeverAveragesCategories) {
  const Level level = parse_level("....\n....");
  const HeatLayer heat({2, 4, {0, 0, 4, 1, 0, 4, 4, 4}}, FieldKind::Owner, 2);
  const Scene whole = compose_picture({level, std::nullopt, 2}, {{0}, 4, &heat}, "heat");
  EXPECT_THAT(words_in(whole), ElementsAre("heat", HasSubstr("scaled down"))) << "it has no scale";
  const Raster picture = last_shot({level, std::nullopt, 2}, &heat);
  EXPECT_EQ(pixel_at(picture, 0.5, 0.5), HeatLayer::ink_of_category(0).light);
  EXPECT_EQ(pixel_at(picture, 0.5, 1.0), inks::kBlack.light);
  EXPECT_EQ(pixel_at(picture, 0.5, 1.5), HeatLayer::ink_of_category(4).light);
}

TEST(HeatLayer, DrawsAFlowFieldAsArrows) {
  const Level level = parse_level("..");
  const HeatLayer heat({1, 2, {2, 6}}, FieldKind::Next, 1);
  EXPECT_THAT(heat.directions, ElementsAre(2, 6));
  const Raster picture = last_shot({level, std::nullopt}, &heat);
  // An arrow is widest just past its middle.
  EXPECT_EQ(pixel_at(picture, 0.59, 0.59), inks::kBlack.light);
  EXPECT_NE(pixel_at(picture, 0.41, 0.59), inks::kBlack.light);
  EXPECT_EQ(pixel_at(picture, 0.41, 1.59), inks::kBlack.light);
  EXPECT_NE(pixel_at(picture, 0.41, 1.41), inks::kBlack.light);
}

TEST(HeatLayer, SaysWhatInfinityMeans) {
  const Level level = parse_level(".");
  const Field endless{1, 1, {std::numeric_limits<double>::infinity()}};
  const HeatLayer heat(endless, FieldKind::Latest, 1);
  EXPECT_THAT(scene_of({level, std::nullopt}, &heat).legend, ElementsAre(Icon::AnyWait));
}

}  // namespace
}  // namespace waygrid::detail::test
