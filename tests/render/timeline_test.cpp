#include "render/timeline.hpp"

#include <gmock/gmock.h>

#include <array>

#include "render/text_picture.hpp"
#include "support/random_level.hpp"
#include "waygrid/waygrid.hpp"

namespace waygrid::detail::test {
namespace {

using testing::ElementsAre;

constexpr std::array<Rules, 4> kEveryRule{Walk{}, Walk{}, Slide{}, Skate{}};

std::string random_letters(Dice& dice, int count) {
  std::string letters;
  for (; count > 0; --count) letters += "UDLR"[dice.below(4)];
  return letters;
}

/// Moves that the rules allow, of which only the last may lose.
std::string allowed_letters(Dice& dice, const Level& level, int tries) {
  Play play(level.grid, level.query, level.query.starts.front());
  std::string letters;
  for (const char letter : random_letters(dice, tries)) {
    const std::int64_t before = play.moves();
    play.step(*direction_of(letter));
    if (play.moves() != before) letters += letter;
  }
  return letters;
}

void expect_frame_is(const Timeline& timeline, std::int64_t frame, const Play& play) {
  const Grid& grid = timeline.level.grid;
  EXPECT_EQ(grid.contains(timeline.runner(frame)), !play.is_out());
  EXPECT_TRUE(play.is_out() || timeline.runner(frame) == play.runner());
  std::vector<Cell> changed;
  for (const Timeline::Change& change : timeline.changes()) {
    if (change.frame <= frame) changed.push_back(change.cell);
  }
  EXPECT_EQ(changed, play.changed());
  const auto* walk = std::get_if<Walk>(&timeline.level.query.rules);
  for (Cell cell; cell.row < grid.rows(); ++cell.row) {
    for (cell.col = 0; cell.col < grid.cols(); ++cell.col) {
      if (grid.at(cell) == Terrain::Wall && walk != nullptr && walk->breaks == 0) continue;
      EXPECT_EQ(timeline.block(cell).lit_at <= frame, play.is_alight(cell)) << cell;
    }
  }
}

TEST(Timeline, EveryFrameIsTheGameAfterThatManyMoves) {
  Dice dice(1);
  for (std::size_t round = 0; round < 2000 && !HasFailure(); ++round) {
    const Level level = random_level(dice, 5, 7, kEveryRule[round % kEveryRule.size()]);
    const Attempt attempt{level.query.starts.front(), allowed_letters(dice, level, 20)};
    SCOPED_TRACE(to_text(level) + attempt.letters);
    const Timeline timeline(level, attempt);
    ASSERT_EQ(timeline.letters(), attempt.letters);
    Play play(level.grid, level.query, attempt.start);
    std::int64_t frame = 0;
    expect_frame_is(timeline, frame, play);
    for (const char letter : attempt.letters) {
      play.step(*direction_of(letter));
      expect_frame_is(timeline, ++frame, play);
    }
  }
}

TEST(Timeline, EndsWhereAndWhyCheckSays) {
  Dice dice(2);
  for (std::size_t round = 0; round < 2000; ++round) {
    const Level level = random_level(dice, 4, 4, kEveryRule[round % kEveryRule.size()]);
    const std::string letters = random_letters(dice, dice.below(5));
    const Replay replay = check(level.grid, level.query, letters);
    const Timeline timeline(level, Attempt{replay.start, letters});
    ASSERT_EQ(timeline.ending() == Timeline::Ending::Wins, replay.wins) << level << letters;
    if (!replay.failed_at) continue;
    ASSERT_THAT(timeline.caption(timeline.last_frame()), testing::EndsWith(replay.why));
    ASSERT_TRUE(timeline.fault());
    // A start that burns in the wait is lost before any move is shown.
    ASSERT_TRUE(timeline.last_frame() == *replay.failed_at || timeline.last_frame() == 0);
  }
}

TEST(Timeline, SamplesFromTheFirstFrameToTheLast) {
  const Level level = parse_level("S.........G");
  const Timeline timeline(level, Attempt{{0, 0}, "RRRRRRRRRR"});
  EXPECT_THAT(timeline.sample_frames(1), ElementsAre(10));
  EXPECT_THAT(timeline.sample_frames(4), ElementsAre(0, 3, 6, 10));
  EXPECT_EQ(timeline.sample_frames(500).size(), 11);
  EXPECT_THAT(Timeline(level, std::nullopt).sample_frames(4), ElementsAre(0));
}

std::string picture_of(std::string_view map, const char* letters, const TextStyle& style = {}) {
  const Level level = parse_level(map);
  if (letters == nullptr) return text_picture(level, std::nullopt, style);
  return text_picture(level, Attempt{level.query.starts.front(), letters}, style);
}

TEST(TextPicture, ShowsAWinnerWhoIsLargeOrOnlyNearTheGoal) {
  EXPECT_THAT(picture_of("within: 1\nS..G\n", "RR"), testing::StartsWith("S > @ G\n"));
  EXPECT_THAT(picture_of("size: 2\nS..G\n....\n", "RR"), testing::StartsWith("S > @ G\n. . @ @\n"));
}

TEST(TextPicture, MarksWhatEachRuleChanges) {
  EXPECT_EQ(
      picture_of("breaks: 1\nS.#.G\nXX#_O", "RRRR"),
      "S > * > G\nX X # _ O\n"
      "# wall  X bedrock  _ rough floor  O pit  S start  G goal  ^v<> route  * broken wall\n");
  EXPECT_EQ(picture_of("to: edge\n#####\nF..S.\n#####", "RR"),
            "# # # # #\nF ~ . S >\n# # # # #\n# wall  S start  ^v<> route  F fire  ~ burning\n");
  EXPECT_EQ(picture_of("move: skate\nSG..", "RL"),
            "S G < +\nS start  G goal  ^v<> route  + grown ice\n");
}

TEST(TextPicture, FramesDrawnInTurnAreThoseDrawnAlone) {
  const Level level = parse_level("breaks: 1\nS#..\n...G\nXXXX\nF...");
  const Timeline timeline(level, Attempt{{0, 0}, "RRLLDRRR"});
  const std::vector<std::string> texts = text_frames(timeline, {0, 1, 4, 8}, {});
  EXPECT_THAT(texts[2], testing::StartsWith("@ * < .\n"));
  EXPECT_THAT(texts,
              testing::ElementsAre(text_frame(timeline, 0, {}), text_frame(timeline, 1, {}),
                                   text_frame(timeline, 4, {}), text_frame(timeline, 8, {})));
}

TEST(TextPicture, ShowsTheMapAloneAndWhereAMoveFails) {
  EXPECT_EQ(picture_of("S#G", nullptr), "S # G\n# wall  S start  G goal\n");
  EXPECT_EQ(picture_of("S.#G", "RRR"), "S @ ! G\nS start  G goal  @ runner  ! fails here\n");
}

TEST(TextPicture, NarrowsAndThenScalesToFit) {
  EXPECT_THAT(picture_of("S......G", "RRRRRRR", {.cols = 8}), testing::StartsWith("S>>>>>>G\n"));
  const std::string scaled = picture_of("S..........G", "RRRRRRRRRRR", {.cols = 8});
  EXPECT_THAT(scaled, testing::StartsWith("S > > G\n"));
  EXPECT_THAT(scaled, testing::HasSubstr("3 x 3 cells"));
}

}  // namespace
}  // namespace waygrid::detail::test
