#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <thread>

#include "command.hpp"
#include "console.hpp"
#include "core/analysis/waypoints.hpp"
#include "io/stream/staged_file.hpp"
#include "map_source.hpp"
#include "render/picture_file.hpp"
#include "solution.hpp"
#include "waygrid/check.hpp"

namespace waygrid::detail::cli {
namespace {

constexpr std::int64_t kMostTerminalFrames = 200;
constexpr int kLinesBelowTheMap = 4;

/// The spare screen, with no cursor and no wrapping.
struct SpareScreen {
  SpareScreen() { std::fputs("\x1b[?1049h\x1b[?25l\x1b[?7l", stdout); }
  ~SpareScreen() {
    std::fputs("\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l", stdout);
    std::fflush(stdout);
  }
};

/// Writes over what is there instead of clearing it first, which would flicker.
void overwrite_screen(const std::string& lines) {
  std::string text = "\x1b[H";
  for (const char character : lines) {
    if (character == '\n') text += "\x1b[K";
    text += character;
  }
  print(text + "\x1b[J");
  flush_output();
}

/// Plays the attempt on the terminal's spare screen, scaled to fit. However it ends, by Ctrl-C too,
/// the terminal is left as it was found.
void replay_on_terminal(const Level& level, const Attempt& attempt, TerminalSize size) {
  // The last column stays empty: on some terminals, clearing to the end of a line would erase it.
  const TextStyle style{size.rows - kLinesBelowTheMap, size.cols - 1, wants_colour()};
  const Timeline timeline(level, attempt, text_scale(level.grid, style));
  const std::vector<std::int64_t> frames = timeline.sample_frames(kMostTerminalFrames);
  const std::vector<std::string> texts = text_frames(timeline, frames, style);
  for (std::size_t shot = 0; shot < frames.size();) {  // Again after Ctrl-Z.
    with_signals_held(Signals::EndingOrPausing, [&](const SignalCame& signal_came) {
      const SpareScreen screen;
      for (; shot < frames.size() && !signal_came(); ++shot) {
        overwrite_screen(texts[shot] + timeline.caption(frames[shot]));
        std::this_thread::sleep_for(shot_time(frames.size()));
      }
    });
  }
}

void show_as_text(const Level& level, const std::optional<Attempt>& attempt,
                  const std::string& caption) {
  const std::optional<TerminalSize> terminal = output_terminal();
  const char* const kind = std::getenv("TERM");
  const bool can_redraw = terminal && (kind == nullptr || std::string_view(kind) != "dumb");
  if (attempt && can_redraw) replay_on_terminal(level, *attempt, *terminal);

  const TextStyle style = still_text_style();
  const Timeline timeline(level, attempt, text_scale(level.grid, style));
  const std::int64_t last = timeline.last_frame();
  print(text_frame(timeline, last, style) + (caption.empty() ? timeline.caption(last) : caption) +
        '\n');
}

Exit run_show(Arguments& arguments) {
  std::string output;
  bool hides_route = false;
  bool is_dark = false;
  arguments.option("-o,--output", "FILE", "Write a .svg, .png, .gif or .html file",
                   [&](const std::string& file) { require_picture_name(output = file); });
  RouteSource route(arguments);
  arguments.flag("--no-route", "Draw the puzzle alone, without solving it", hides_route);
  arguments.flag("--dark", "Give the file a dark background", is_dark);
  MapSource map(arguments);
  arguments.parse();

  const std::optional<std::string> letters = route.read(map);
  if (letters && hides_route) throw Error("give --no-route or moves of your own, not both");
  const ProblemCase found = map.read_one(hides_route ? Needs::Nothing : Needs::StartAndGoal);
  const auto& [grid, query] = found.level;
  std::optional<Attempt> attempt;
  PictureOptions options{.title = "Waygrid replay"};
  if (hides_route) {
    options.caption = settings_in_words(query);
  } else if (letters) {
    attempt = Attempt{check(grid, query, *letters).start, *letters};
  } else {
    Solver solver;
    attempt = attempt_of(route_without_legs(solver, grid, query));
  }
  if (!map.is_standard_input()) {
    options.title = std::filesystem::path(found.position.file).filename().string();
  }
  if (is_dark) options.theme = drawing::Theme::Dark;
  output.empty() ? show_as_text(found.level, attempt, options.caption)
                 : write_picture(output, found.level, attempt, options);
  return Exit::Done;
}

const Subcommand show_command({
    .name = "show",
    .section = Section::Maps,
    .summary = "Replay a route in the terminal, or as a picture, a GIF or a page",
    .examples = "  waygrid show examples/fire.txt\n"
                "  waygrid show examples/skate.txt -o skate.gif\n"
                "  waygrid show examples/ice_cave.txt --no-route -o puzzle.png\n"
                "  waygrid show examples/fire.txt --route UULLU -o mistake.html",
    .run = run_show,
});

}  // namespace
}  // namespace waygrid::detail::cli
