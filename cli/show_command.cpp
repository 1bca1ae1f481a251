#include <cstdlib>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "command.hpp"
#include "console.hpp"
#include "map_source.hpp"
#include "render/picture_file.hpp"
#include "route_source.hpp"
#include "solution.hpp"
#include "terminal_replay.hpp"
#include "waygrid/check.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail::cli {
namespace {

std::optional<Attempt> attempt_to_show(const Level& level,
                                       const std::optional<std::string>& letters) {
  if (letters) return Attempt{check(level.grid, level.query, *letters).start, *letters};
  return attempt_of(Solver().route(level.grid, level.query));
}

void show_as_text(const Level& level, const std::optional<Attempt>& attempt) {
  const std::optional<TerminalSize> terminal = output_terminal();
  const char* const kind = std::getenv("TERM");
  const bool can_redraw = terminal && (kind == nullptr || std::string_view(kind) != "dumb");
  if (attempt && can_redraw) replay_on_terminal(level, *attempt, *terminal);

  const TextStyle style = still_text_style();
  const Timeline timeline(level, attempt, text_scale(level.grid, style));
  const std::int64_t last = timeline.last_frame();
  print(text_frame(timeline, last, style) + timeline.caption(last) + '\n');
}

class ShowCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("-o,--output", "FILE", "Write a .svg, .png, .gif or .html file",
                     [this](const std::string& file) {
                       require_picture_name(file);
                       output_ = file;
                     });
    route_.declare(arguments);
    arguments.flag("--dark", "Give the file a dark background", dark_);
    map_.declare(arguments);
  }

  Exit run() override {
    const std::optional<std::string> letters = route_.read(map_);
    const Case found = map_.read_one(Needs::StartAndGoal);
    const std::optional<Attempt> attempt = attempt_to_show(found.level, letters);
    if (output_) {
      PictureOptions options{.title = "Waygrid replay"};
      if (!map_.is_standard_input()) {
        options.title = std::filesystem::path(found.position.file).filename().string();
      }
      if (dark_) options.theme = drawing::Theme::Dark;
      write_picture(*output_, found.level, attempt, options);
    } else {
      show_as_text(found.level, attempt);
    }
    return Exit::Done;
  }

 private:
  MapSource map_;
  RouteSource route_;
  std::optional<std::string> output_;
  bool dark_ = false;
};

const Registration<ShowCommand> show_registration({
    .name = "show",
    .section = Section::Maps,
    .summary = "Replay a route in the terminal, or as a picture, a GIF or a page",
    .examples = "  waygrid show examples/fire.txt\n"
                "  waygrid show examples/skate.txt -o skate.gif\n"
                "  waygrid show examples/fire.txt --route UULLU -o mistake.html",
});

}  // namespace
}  // namespace waygrid::detail::cli
