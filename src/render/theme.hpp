// What each thing looks like: in pictures, on a terminal and in the playground, which is sent this
// table. The shape gives a puzzle cell's kind, and the letter says which belong together.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/text/messages.hpp"
#include "render/ink.hpp"

namespace waygrid::detail::drawing {

/// In a legend's order. The first five are in the order of `Terrain`, and no legend has the last
/// three.
enum class Icon : std::uint8_t {
  Floor,
  Wall,
  Bedrock,
  Rough,
  Pit,
  SomeWalls,
  Start,
  Goal,
  Route,
  Diagonal,
  Jump,
  Runner,
  Avoided,
  Costly,
  Cost,
  HighCost,
  OneWay,
  Key,
  HeldKey,
  Door,
  OpenDoor,
  Portal,
  Broken,
  Ice,
  Fire,
  Flames,
  Burning,
  HotWall,
  Never,
  AnyWait,
  Chokepoint,
  Visited,
  Frontier,
  Revisit,
  Fault,
  Stuck,
  Winner,
  Flow,
  Arrowhead,
};

/// How a thing shows as text. Colours are a terminal's 256. Those with no ground of their own are
/// of middling brightness, to show on both black and white.
struct Sign {
  std::string_view symbols{};  ///< All are for the legend, and the first is for the map.
  int colour = 0;
  int ground = -1;
};

struct Stroke {
  Ink ink{};
  double width = 0;  ///< Of a line with round ends, so one point makes a disc. 0 fills the path.
  /// In SVG's `M`, `L`, `Q` and `Z`, and whole hundredths of the icon's side from its centre.
  std::string_view path{};
};

struct Lettering {
  Ink ink{};
  double size = 0;  ///< 0 for a thing that has no letter.
  double x = 0;
  double y = 0;
};

struct Look {
  FirePhrase label;
  Ink ink;  ///< Fills a cell of this kind, or stands for an icon that is too small to draw.
  Sign sign{};
  bool is_ground = false;  ///< Its strokes are only a pattern on a cell of that ink.
  std::array<Stroke, 5> strokes{};
  Lettering letter{};
};

namespace looks {

using namespace inks;

constexpr Stroke disc(Ink ink, double diameter) { return {ink, diameter, "M0 0"}; }

constexpr Look mark(FirePhrase label, Ink ink, Sign sign, std::array<Stroke, 5> strokes = {},
                    Lettering letter = {}) {
  return {label, ink, sign, false, strokes, letter};
}

constexpr Look ground(FirePhrase label, Ink ink, Sign sign = {}, Stroke pattern = {}) {
  return {label, ink, sign, true, {pattern}};
}

inline constexpr std::string_view kSample = "M-44-44 44-44 44 44-44 44Z";
inline constexpr std::string_view kBlock = "M-39-39 39-39 39 39-39 39Z";
inline constexpr std::string_view kChevrons = "M-26-27-4 0-26 27M6-27 28 0 6 27";
inline constexpr std::string_view kBow = "M-13-13";
inline constexpr std::string_view kBlade = "M5 5 37 37M33 33 41 25M22 22 30 14";
inline constexpr std::string_view kArch = "M-37 43-37-8Q-35-41 0-43 35-41 37-8L37 43";
inline constexpr std::string_view kDiamond = "M0-34 34 0 0 34-34 0Z";
inline constexpr std::string_view kRubble =
    "M46 46 18 46 30 33 22 21 36 18 46 8ZM-46-46-18-46-30-33-22-21-36-18-46-8Z"
    "M46-46 6-46 18-33 22-21 36-30 46-20ZM-46 46-6 46-18 33-22 21-36 30-46 20Z";
inline constexpr std::string_view kFlame =
    "M2-42Q8-26 20-13 31 0 30 13 27 38 0 39-27 38-30 13-31-3-19-17-17-8-12-6-14-28 2-42";
inline constexpr Stroke kPole{kWhite, 7, "M-12-22-12 24"};
inline constexpr Stroke kFlag{kWhite, 0, "M-12-25 24-10-12 5"};

/// In the order of `Icon`.
inline constexpr std::array kLooks{
    ground("floor", kFloor, {".", 244}),
    ground("wall", kWall, {"#", 246, 243}),
    ground("bedrock", kBedrock, {"X", 243, 238}, {kWall, 6, "M-22-22 22 22M22-22-22 22"}),
    ground("rough floor", kRough, {"_", 94, 187}, {kGrit, 11, "M-26-22M18-28M-2 0M-22 26M27 18"}),
    mark("pit", kPit, {"O", 250, 16}, {disc(kWall, 84), {kPit, 70, "M0 3"}}),
    ground("some walls", kWall, {":", 244}),
    mark("start", kRoute, {"S", 231, 25}, {disc(kPaper, 76), disc(kRoute, 66), disc(kPaper, 38)}),
    mark("goal", kGoal, {"G", 231, 29}, {disc(kGoal, 84), kPole, kFlag}),
    mark("route", kRoute, {"^v<>", 32}, {{{kRoute, 22, "M-38 0 38 0"}}}),
    mark("diagonal", kRoute, {"\\/", 32}),
    mark("jump", kRoute, {}, {{{kRoute, 18, "M-32 0M0 0M32 0"}}}),
    mark("runner", kRoute, {"@", 231, 32}, {disc(kPaper, 80), disc(kRoute, 64)}),
    mark("avoided", kFault, {"A", 231, 88},
         {disc(kFault, 72), disc(kPaper, 52), {kFault, 10, "M-19-19 19 19"}}),
    ground("costly floor", kCostly),
    ground("cost", kCostly, {"2-9", 22, 151}),
    ground("cost of 10 or more", kCostly, {"$", 16, 108}),
    mark("one way", kOneWay, {"=>", 16, 250}, {{{kPaper, 16, kChevrons}, {kOneWay, 9, kChevrons}}}),
    mark("key", kTint, {"&a", 16, 220},
         {{{kPaper, 70, kBow}, {kPaper, 17, kBlade}, {kTint, 10, kBlade}, {kTint, 63, kBow}}},
         {kPaper, 54, -13, -13}),
    mark("key held", kTint, {".a", 136},
         {{{kPaper, 70, kBow},
           {kPaper, 17, kBlade},
           {kTint, 6, kBlade},
           {kTint, 63, kBow},
           {kPaper, 53, kBow}}},
         {kTint, 52, -13, -13}),
    mark("door", kTint, {"[a", 231, 130},
         {{{kTint, 0, kArch}, {kTint, 7, kArch}, {kTint, 7, "M-37 43 37 43"}}}, {kPaper, 62, 0, 2}),
    mark("open door", kTint, {"'a", 136}, {{{kTint, 7, kArch}, {kPaper, 50, "M0 2"}}},
         {kTint, 52, 0, 2}),
    mark("portal", kTint, {"(a", 231, 91},
         {{{kTint, 0, "M0-50 50 0 0 50-50 0"},
           {kPaper, 0, "M0-42 42 0 0 42-42 0"},
           {kTint, 0, "M0-36 36 0 0 36-36 0"}}},
         {kPaper, 48}),
    mark("broken wall", kBroken, {"*", 16, 218},
         {{{kBroken, 0, kRubble}, {kBroken, 7, "M-46-46 46-46 46 46-46 46Z"}}}),
    mark("grown ice", kIceEdge, {"+", 24, 153},
         {{{kIce, 0, kBlock}, {kIceEdge, 7, kBlock}, {kWhite, 6, "M-27-15-15-27"}}}),
    mark({"fire", "{}"}, kFire, {"F", 16, 208},
         {{{kFire, 0, kFlame},
           {kFireHeart, 0, "M1 0Q15 14 14 22 12 34 0 34-12 34-14 22-14 12 1 0"}}}),
    ground({"just lit", "just reached"}, kFlames),
    ground(detail::kBurning, inks::kBurning, {"~", 166, 223}),
    ground(detail::kHotWall, inks::kHotWall, {"%", 216, 95}, {kFlames, 6, "M-24 7-8-7 8 7 24-7"}),
    ground({"fire never comes", "{} never comes"}, kNever),
    ground("any wait wins", kNever),
    mark("chokepoint", kFault, {},
         {{{kPaper, 16, kDiamond}, {kFault, 0, kDiamond}, {kWhite, 9, "M0-14 0 2M0 14"}}}),
    ground("visited", {0xFDF2A8, 0xE9DF9C}),
    ground("frontier", {0xFBBC5C, 0xFBBC5C}),
    mark("reached sooner with more breaks", kFault, {}, {{{kFault, 6, kSample}}}),
    mark("fails here", kFault, {"!", 231, 125},
         {disc(kPaper, 90), disc(kFault, 78), {kWhite, 11, "M-15-15 15 15M15-15-15 15"}}),
    mark("stuck", kFault, {"!", 231, 125}),
    mark("winner", kGoal, {}, {disc(kRoute, 100), disc(kPaper, 82), disc(kGoal, 72), kPole, kFlag}),
    mark("flow", kBlack, {}, {{{kTint, 7, "M-25 0 10 0"}, {kTint, 0, "M31 0 5-16 5 16"}}}),
    mark("arrowhead", kRoute, {}, {{{kRoute, 0, "M30 0-10-30-10 30"}}}),
};
static_assert(kLooks.size() == static_cast<std::size_t>(Icon::Arrowhead) + 1);

}  // namespace looks

constexpr const Look& look_of(Icon icon) { return looks::kLooks[static_cast<std::size_t>(icon)]; }

/// A key that `is_held`, and its door, are hollow.
constexpr Icon icon_of(PuzzleCell puzzle, bool is_held) {
  if (puzzle.kind == PuzzleCell::Kind::Key) return is_held ? Icon::HeldKey : Icon::Key;
  if (puzzle.kind == PuzzleCell::Kind::Door) return is_held ? Icon::OpenDoor : Icon::Door;
  return puzzle.kind == PuzzleCell::Kind::Portal ? Icon::Portal : Icon::OneWay;
}

constexpr Ink ink_of(PuzzleCell puzzle) {
  if (puzzle.letter == '\0') return inks::kOneWay;
  return ink_of_letter(puzzle.letter, puzzle.kind == PuzzleCell::Kind::Portal);
}

}  // namespace waygrid::detail::drawing
