#include "targets/targets.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "formats/cases.hpp"
#include "formats/query_lines.hpp"
#include "formats/route_text.hpp"
#include "formats/tiled/document.hpp"
#include "judge/inputs/validate.hpp"
#include "targets/oracles.hpp"
#include "targets/packing.hpp"

namespace waygrid::detail::fuzz {
namespace {

/// Leaves other formats alone, so that each fuzzer spends its time on its own reader.
Reader map_reader(Format format, ReadOptions options = {}) {
  options.on_note = require_fit_to_print;
  return [format, options](Input& input) {
    if (options.problem.empty() && recognise_format(input) != format) throw Error("another format");
    std::string levels;
    read_cases(input, options, [&levels](Case&& found) { levels += round_trip(found.level); });
    return levels;
  };
}

/// A space at the end of each line keeps every row off the fast path, and must change nothing.
bool examine_rows(std::string_view bytes, const Reader& reader) {
  constexpr std::size_t kSeenWhole = 1024;  // By whatever recognises the format.
  const std::optional<std::string> levels = examine(bytes, reader);
  std::string spaced;
  for (const char byte : bytes) spaced.append(byte == '\n' || byte == '\r' ? " " : "") += byte;
  if (spaced.size() < kSeenWhole) {
    require(examine(spaced, reader) == levels, "trailing spaces make no difference", spaced);
  }
  return levels.has_value();
}

bool plain_target(std::string_view bytes) {
  return examine_rows(bytes, map_reader(Format::PlainText));
}

bool moving_ai_target(std::string_view bytes) {
  return examine_rows(bytes, map_reader(Format::MovingAi));
}

bool examine_as(const Problem& problem, std::string_view bytes) {
  const bool accepted =
      examine_rows(bytes, map_reader(Format::JudgeInput, {.problem = std::string(problem.id)}));
  if (const std::optional<Error> violation = first_violation(problem, bytes, kInputName)) {
    require_sound_error(*violation, bytes);
  } else {
    require(accepted, "a valid input is read", bytes);
    require(bytes.ends_with('\n') && bytes.find_first_of("\r\t,;") == std::string_view::npos,
            "a valid input has nothing to forgive", bytes);
  }
  return accepted;
}

/// A first line that is a problem's id stands for `--as`.
bool judge_target(std::string_view bytes) {
  const std::size_t line_end = bytes.find('\n');
  for (const Problem& problem : problems()) {
    if (problem.id != bytes.substr(0, line_end)) continue;
    return examine_as(problem, bytes.substr(line_end + 1));
  }
  return examine_rows(bytes, map_reader(Format::JudgeInput));
}

bool queries_target(std::string_view bytes) {
  static const Level level = parse_level("breaks: 1\nS.#..\n.X_O.\n..#.G\n");
  bool all_good = true;
  const auto reader = [&](Input& input) {
    std::string answers;
    for (const QueryLine& line : read_query_lines(input)) {
      try {
        answers += to_text({level.grid, parse_query(line, level)});
      } catch (const Error& error) {
        require_sound_error(Error(error.message(), {kInputName, line.number, 1}), bytes);
        answers += fmt::format("{}: {}\n", line.number, error.message());
        all_good = false;
      }
    }
    return answers;
  };
  return examine(bytes, reader) && all_good;
}

bool route_target(std::string_view bytes) {
  const std::optional<std::string> route = examine(bytes, read_route);
  if (!route) return false;
  std::string letters;
  for (const char byte : bytes) {
    const std::size_t known = std::string_view("UDLRudlr").find(byte);
    if (known != std::string_view::npos) letters += "UDLR"[known % 4];
  }
  require(*route == letters, "a route is the letters in its text", *route);
  return true;
}

bool png_target(std::string_view bytes) {
  return examine(pack_png(bytes), map_reader(Format::Png)).has_value();
}

/// A Tiled map names other files, which are looked for in the current folder.
class InTiledSeeds {
 public:
  InTiledSeeds() { std::filesystem::current_path(WAYGRID_FUZZ_SEEDS "/tiled"); }
  InTiledSeeds(const InTiledSeeds&) = delete;
  InTiledSeeds& operator=(const InTiledSeeds&) = delete;
  ~InTiledSeeds() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
};

/// Not if it names a file outside the folder, or is so large that it would only be slow.
bool is_fit_to_fuzz(std::string_view file) try {
  constexpr double kSlowFrom = 1 << 12;
  constexpr double kRefusedPast = 1 << 26;
  Input input = Input::from_memory(file);
  const tiled::Document map(input);
  const auto leaves_folder = [](tiled::Element element) {
    const std::string links =
        std::string(element.attribute("source").value()) + element.attribute("template").value();
    return links.find('/') != std::string::npos;
  };
  if (!map.root().find_node(leaves_folder).empty()) return false;
  const double cells = map.real(map.root(), "width") * map.real(map.root(), "height");
  return cells < kSlowFrom || cells > kRefusedPast;
} catch (const Error&) {
  return true;  // The reader will stop at the same fault, before it opens anything.
}

bool tiled_target(std::string_view bytes) {
  const std::string file = pack_layers(bytes);
  if (!is_fit_to_fuzz(file)) return false;
  const InTiledSeeds folder;
  const ReadOptions walls{.wall_layers = {"Walls"}, .wall_classes = {"stone"}, .wall_tiles = {3}};
  const bool with_walls = examine(file, map_reader(Format::Tiled, walls)).has_value();
  return examine(file, map_reader(Format::Tiled)) && with_walls;
}

}  // namespace

Target find_target(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, Target>, 7> kTargets{{
      {"judge", judge_target},
      {"moving_ai", moving_ai_target},
      {"plain", plain_target},
      {"png", png_target},
      {"queries", queries_target},
      {"route", route_target},
      {"tiled", tiled_target},
  }};
  for (const auto& [known, target] : kTargets) {
    if (known == name) return target;
  }
  throw std::invalid_argument(fmt::format("there is no fuzz target '{}'", name));
}

}  // namespace waygrid::detail::fuzz
