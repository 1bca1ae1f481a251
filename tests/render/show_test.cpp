// `show` end to end. What it writes is read back by the formats' own libraries.
#include <gif_lib.h>
#include <gmock/gmock.h>
#include <png.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <pugixml.hpp>

#include "render/compose.hpp"
#include "render/encoders.hpp"
#include "render/picture_file.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"
#include "waygrid/waygrid.hpp"

namespace waygrid::detail::test {
namespace {

using namespace drawing;
using testing::HasSubstr;
using testing::Not;

Raster read_png(const std::string& file) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  EXPECT_NE(png_image_begin_read_from_file(&image, file.c_str()), 0);
  image.format = PNG_FORMAT_BGRA;
  Raster raster{static_cast<int>(image.width), static_cast<int>(image.height)};
  raster.pixels.resize(raster.index(0, raster.height));
  EXPECT_NE(png_image_finish_read(&image, nullptr, raster.pixels.data(), 0, nullptr), 0);
  for (Rgb& pixel : raster.pixels) pixel &= 0xFFFFFF;
  return raster;
}

/// Calls `see` with the screen after each of the GIF's images.
void play_gif(const std::string& file, const std::function<void(const Raster&)>& see) {
  GifFileType* const gif = DGifOpenFileName(file.c_str(), nullptr);
  ASSERT_TRUE(gif != nullptr && DGifSlurp(gif) == GIF_OK);
  Raster screen{gif->SWidth, gif->SHeight};
  screen.pixels.resize(screen.index(0, screen.height));
  for (int number = 0; number < gif->ImageCount; ++number) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, number, &control);
    const GifImageDesc& patch = gif->SavedImages[number].ImageDesc;
    for (int at = 0; at < patch.Width * patch.Height; ++at) {
      const GifByteType entry = gif->SavedImages[number].RasterBits[at];
      if (entry == control.TransparentColor) continue;
      const GifColorType colour = patch.ColorMap->Colors[entry];
      screen.pixels[screen.index(patch.Left + at % patch.Width, patch.Top + at / patch.Width)] =
          static_cast<Rgb>(colour.Red << 16 | colour.Green << 8 | colour.Blue);
    }
    see(screen);
  }
  DGifCloseFile(gif, nullptr);
}

std::ptrdiff_t pixels_of(const Raster& raster, Ink ink, Theme theme = Theme::Light) {
  return std::count(raster.pixels.begin(), raster.pixels.end(), ink.on(theme));
}

/// An open map with a start and a goal at the ends of its top row.
std::string open_map(std::size_t rows, std::size_t cols) {
  std::string map = 'S' + std::string(cols - 2, '.') + "G\n";
  for (std::size_t row = 1; row < rows; ++row) map += std::string(cols, '.') + '\n';
  return map;
}

class Show : public testing::Test {
 protected:
  std::string write(const std::string& name, const std::string& map,
                    std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.begin(), {"show", "-o", scratch.path(name)});
    const Outcome outcome = run_waygrid(arguments, map);
    EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
    EXPECT_EQ(outcome.out, "");
    return scratch.path(name);
  }

  Scratch scratch;
};

TEST_F(Show, PrintsOneStillPictureInAPipe) {
  const Outcome outcome = run_waygrid({"show"}, "S..G");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out, "S > > G\nS start  G goal  ^v<> route\nat the goal in 3 moves\n");
  EXPECT_THAT(run_waygrid({"show"}, "S#G").out, testing::EndsWith("\nno route\n"));
  EXPECT_THAT(run_waygrid({"show", "--route", "r r r"}, "S.#G").out,
              HasSubstr("move 2 (R) fails: a wall at (0, 2) blocks the way"));
}

TEST_F(Show, IsWhereSolvePointsForAMapThatDoesNotFit) {
  EXPECT_THAT(run_waygrid({"solve"}, "S..G").out, HasSubstr("\nS > > G\n"));
  const std::string large = run_waygrid({"solve"}, open_map(200, 200)).out;
  EXPECT_THAT(large, HasSubstr("waygrid show"));
  EXPECT_LT(std::count(large.begin(), large.end(), '\n'), 6);
}

TEST_F(Show, DrawsWhatEachRuleChanges) {
  const Raster walls = read_png(write("walls.png", "breaks: 1\nS#G"));
  EXPECT_GT(pixels_of(walls, inks::kBroken), 500);
  EXPECT_EQ(pixels_of(walls, inks::kIce), 0);
  EXPECT_GT(pixels_of(read_png(write("ice.PNG", "move: skate\nSG..")), inks::kIce), 500);
  const Raster fire = read_png(write("fire.png", "F...S..G", {"--dark"}));
  EXPECT_GT(pixels_of(fire, inks::kBurning, Theme::Dark), 5000);
  EXPECT_EQ(fire.pixels.front(), inks::kPaper.dark);
  EXPECT_GT(pixels_of(read_png(write("no.png", "S#G", {"--route", "R"})), inks::kFault), 500);
}

TEST_F(Show, AGifHasAFrameForEachMove) {
  std::vector<std::ptrdiff_t> burning;
  play_gif(write("fire.gif", "F....S...G"), [&](const Raster& screen) {
    burning.push_back(pixels_of(screen, inks::kBurning));
    EXPECT_GT(pixels_of(screen, inks::kRoute), 100);
  });
  ASSERT_EQ(burning.size(), 5);
  EXPECT_EQ(std::adjacent_find(burning.begin(), burning.end(), std::greater_equal()),
            burning.end());
}

TEST_F(Show, AHugeMapIsScaledAndALongRouteIsSampled) {
  const std::string map = open_map(40, 30000);
  const Raster picture = read_png(write("huge.png", map));
  EXPECT_LT(picture.width, 2200);
  EXPECT_GT(pixels_of(picture, inks::kRoute), 2 * (picture.width - 100));
  int frames = 0;
  play_gif(write("huge.gif", map), [&frames](const Raster&) { ++frames; });
  EXPECT_EQ(frames, 120);
  EXPECT_LT(contents_of(write("huge.html", map)).size(), 300'000);
}

TEST_F(Show, MarkupInANameOrACommentStaysText) {
  const std::string name = "<script>alert(\"&amp;\")<!--'";
  const std::string map = scratch.write(name + "\x01\xC0\x80", "; </svg><b>bold</b>\nS.G");
  pugi::xml_document svg;
  ASSERT_TRUE(svg.load_file(write("a.svg", "", {map}).c_str()));
  EXPECT_EQ(svg.child("svg").child_value("title"), name + "\uFFFD\uFFFD\uFFFD");
  EXPECT_FALSE(svg.select_node("//script | //b"));
  const std::string page = contents_of(write("a.html", "", {map}));
  EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("<script>alert"), HasSubstr("<b>"))));
  EXPECT_THAT(page, HasSubstr("<h1>&#60;script&#62;alert"));
}

TEST_F(Show, BadInputLeavesTheOldFile) {
  const std::string old = scratch.write("old.svg", "old");
  EXPECT_EQ(run_waygrid({"show", "-o", old}, "S?G").exit_code, 2);
  EXPECT_EQ(contents_of(old), "old");
  const Outcome outcome = run_waygrid({"show", "-o", scratch.path("a.jpg")}, "SG");
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("ends in .svg, .png, .gif or .html"));
}

TEST_F(Show, AHeatMapColoursEachCellByItsNumber) {
  const Level level = parse_level("S..#.");
  const Field moves = field(level.grid, level.query, FieldKind::Start);
  write_heat_map(scratch.path("heat.png"), level, moves, FieldKind::Start);
  const Raster picture = read_png(scratch.path("heat.png"));
  const int block = kPngSizing.largest_block;
  const auto corner_of = [&](int col) {
    const int left = (picture.width - 5 * block) / 2 + col * block;
    return picture.pixels[picture.index(left + 3, margin_for(block) + 3)];
  };
  EXPECT_EQ(corner_of(0), HeatLayer::ink_of_step(0).light);
  EXPECT_EQ(corner_of(1), HeatLayer::ink_of_step(HeatLayer::kSteps / 2).light);
  EXPECT_EQ(corner_of(2), HeatLayer::ink_of_step(HeatLayer::kSteps - 1).light);
  EXPECT_EQ(corner_of(3), inks::kWall.light);
  EXPECT_EQ(corner_of(4), inks::kFloor.light);
  EXPECT_GT(pixels_of(picture, HeatLayer::ink_of_step(7)), 0) << "the scale has every step";
}

TEST(Lettering, HasEveryCharacterThatCaptionsUse) {
  for (const char letter : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789UDLR(),:-.;'")) {
    EXPECT_FALSE(strokes_of(letter, {}, 10).empty()) << letter;
  }
}

/// Runs `show` on a terminal of its own, and types `keys` once the first frame is up.
Outcome show_on_terminal(const std::string& map, std::string_view keys) {
  int terminal = 0;
  winsize size{24, 80, 0, 0};
  const std::string program = waygrid_path();
  const pid_t child = forkpty(&terminal, nullptr, nullptr, &size);
  if (child == 0) {
    setenv("TERM", "xterm", 1);
    unsetenv("NO_COLOR");
    std::signal(SIGINT, SIG_DFL);  // A shell ignores it for jobs in the background.
    execl(program.c_str(), "waygrid", "show", map.c_str(), nullptr);
    _exit(127);
  }
  std::string screen;
  std::array<char, 4096> piece{};
  for (ssize_t count = 0; (count = read(terminal, piece.data(), piece.size())) > 0;) {
    screen.append(piece.data(), static_cast<std::size_t>(count));
    if (!keys.empty() && screen.find("move 0 of") != std::string::npos) {
      EXPECT_GT(::write(terminal, keys.data(), keys.size()), 0);
      keys = {};
    }
  }
  close(terminal);
  int status = 0;
  waitpid(child, &status, 0);
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), screen, {}};
}

constexpr const char* kRestoreTerminal = "\x1b[?7h\x1b[?25h\x1b[?1049l";

TEST_F(Show, AnimatesOnATerminalAndLeavesTheLastPicture) {
  const Outcome outcome = show_on_terminal(scratch.write("map.txt", "S.G"), "");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.out, HasSubstr("move 1 of 2"));
  EXPECT_THAT(outcome.out, HasSubstr("38;5;"));
  EXPECT_THAT(outcome.out.substr(outcome.out.find(kRestoreTerminal)), HasSubstr("in 2 moves"));
}

TEST_F(Show, CtrlCRestoresTheTerminal) {
  const Outcome outcome = show_on_terminal(scratch.write("map.txt", open_map(1, 500)), "\x03");
  EXPECT_EQ(outcome.exit_code, 128 + SIGINT);
  EXPECT_THAT(outcome.out, HasSubstr(kRestoreTerminal));
  EXPECT_THAT(outcome.out, Not(HasSubstr("at the goal")));
}

// Every format is drawn from the scene, so none can then take longer for a longer route.
TEST(Scene, HoldsEachStepOfARouteOnce) {
  for (const char* map : {"S..G", "move: slide\nS..\n#G#"}) {
    const Level level = parse_level(map);
    const auto route_points = [&](int returns) {
      Attempt attempt;
      for (int count = 0; count < returns; ++count) attempt.letters += "RL";
      const Timeline timeline(level, attempt);
      std::vector<Point> points;
      for (const Figure& figure :
           compose_map(timeline, {timeline.sample_frames(120), 36}).scene.figures) {
        const bool is_route = figure.ink.on(Theme::Light) == inks::kRoute.on(Theme::Light);
        if (is_route && figure.size > 0 && figure.points.size() > 1 &&
            figure.shots.include(timeline.sample_frames(120).size() - 1)) {
          points.insert(points.end(), figure.points.begin(), figure.points.end());
        }
      }
      return points;
    };
    EXPECT_THAT(route_points(1), Not(testing::IsEmpty()));
    EXPECT_EQ(route_points(5000), route_points(1));
  }
}

}  // namespace
}  // namespace waygrid::detail::test
