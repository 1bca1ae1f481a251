#include "targets/targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <regex>
#include <stdexcept>
#include <utility>

#include "core/text/words.hpp"
#include "io/layers/document.hpp"
#include "io/legend/legend.hpp"
#include "io/results/query_lines.hpp"
#include "io/results/route_text.hpp"
#include "judge/formats/judge_input.hpp"
#include "judge/formats/number_lines.hpp"
#include "judge/inputs/case_generator.hpp"
#include "judge/inputs/validate.hpp"
#include "judge/problems/problem_file.hpp"
#include "read/read_cases.hpp"
#include "targets/oracles.hpp"
#include "targets/packing.hpp"

namespace waygrid::detail::fuzz {
namespace {

constexpr std::optional<Format> kJudgeInput;

std::optional<Format> format_of(Input& input, const ReadOptions& options) {
  const Format format = recognise_format(input, options);
  if (format == Format::PlainText && looks_like_judge_input(input, options)) return kJudgeInput;
  return format;
}

/// Leaves other formats alone, so that each fuzzer spends its time on its own reader.
Reader map_reader(std::optional<Format> format, ReadOptions options = {}) {
  options.on_note = require_fit_to_print;
  return [format, options](Input& input) {
    if (options.problem.empty() && format_of(input, options) != format)
      throw Error("another format");
    std::string levels;
    read_cases(input, options,
               [&levels](ProblemCase&& found) { levels += round_trip(found.level); });
    return levels;
  };
}

/// A space at the end of each line keeps every row off the fast path, and must give the same map,
/// unless a legend makes it a cell. It may be refused where it could be the map's floor, as in
/// plain text, which any file may hold in a fenced block.
bool examine_rows(std::string_view bytes, const Reader& reader, bool blanks_may_be_floor = false) {
  blanks_may_be_floor |= bytes.find("```") != std::string_view::npos;
  constexpr std::size_t kSeenWhole = 1024;  // By whatever recognises the format.
  const std::optional<std::string> levels = examine(bytes, reader);
  std::string spaced;
  std::string line;
  for (const char byte : bytes) {
    if (byte != '\r' && byte != '\n') {
      line += byte;
      continue;
    }
    // Whether a line of floor is a row depends on its length.
    const bool is_kept =
        line.empty() ? spaced.ends_with('\r') : blanks_may_be_floor && trim(line).empty();
    spaced.append(std::exchange(line, {})).append(is_kept ? "" : " ") += byte;
  }
  spaced += line;
  if (spaced.size() < kSeenWhole && bytes.find('=') == std::string_view::npos) {
    const std::optional<std::string> again = examine(spaced, reader);
    require(again == levels || (!again && blanks_may_be_floor),
            "trailing spaces make no difference", spaced);
  }
  return levels.has_value();
}

bool plain_target(std::string_view bytes) {
  return examine_rows(bytes, map_reader(Format::PlainText), true);
}

ReadOptions with_number_legend() {
  return {.legend = {"0=floor", "1..9=wall", "5=start", "10..99=rough", "-1=pit", "W=wall",
                     "\u2588=bedrock"}};
}

bool matrix_target(std::string_view bytes) {
  return examine_rows(bytes, map_reader(Format::PlainText, with_number_legend()), true);
}

bool json_rows_target(std::string_view bytes) {
  examine(bytes, map_reader(Format::JsonRows, {.legend = {"space=pit", "other=goal"}}));
  return examine(bytes, map_reader(Format::JsonRows, with_number_legend())).has_value();
}

bool moving_ai_target(std::string_view bytes) {
  return examine_rows(bytes, map_reader(Format::MovingAi));
}

bool examine_as(const Problem& problem, std::string_view bytes) {
  const Reader read_and_write = [&problem](Input& input) {
    std::string text;
    read_instances(
        input, problem, {}, Strictness::Sense,
        [&](Instance&& instance, const Position&) { text += case_text(problem, instance); });
    return text;
  };
  const bool accepted = examine(bytes, read_and_write).has_value();
  if (problem.is_plain_maze() && !problem.layout.function) {
    const bool is_level = examine_rows(bytes, map_reader(kJudgeInput, {.problem = problem.id}));
    require(is_level || first_violation(problem, bytes), "a valid input is a level", bytes);
  }
  if (const std::optional<Error> violation = first_violation(problem, bytes, kInputName)) {
    require_sound_error(*violation, bytes);
  } else {
    require(accepted, "a valid input is read", bytes);
    require(bytes.ends_with('\n') &&
                bytes.find_first_of(problem.layout.function ? "\r\t;" : "\r\t,;") ==
                    std::string_view::npos,
            "a valid input has nothing to forgive", bytes);
  }
  return accepted;
}

// A file that is accepted must describe inputs that can be made up, read again and answered.
bool problem_target(std::string_view bytes) {
  std::optional<Problem> problem;
  try {
    problem = parse_problem(bytes, kInputName);
  } catch (const Error& error) {
    require_sound_error(error, bytes);
    return false;
  }
  require_fit_to_print(problem->id + problem->title + problem->task + problem->no_route);
  constexpr std::int64_t kMostCells = 400;
  const Limits& limits = problem->limits;
  const std::int64_t least_side = std::max(limits.rows.least, limits.cols.least);
  if (limits.cases.least *
          std::max(limits.layers.least * least_side * least_side, limits.cells.least) >
      kMostCells)
    return true;
  try {
    CaseGenerator generator(*problem, 20, bytes.size());
    const TestCase test_case =
        generator.test_case({with_one_change(generator, random_instance(generator, 6))});
    const std::string text = input_text(*problem, test_case.input);
    require(!first_violation(*problem, text), "a made-up input is valid", text);
    require(parse_test_input(*problem, text) == test_case.input, "it reads back the same", text);
  } catch (const Error& error) {
    require_fit_to_print(error.what());
  }
  return true;
}

/// A first line that is a problem's id stands for `--as`.
bool judge_target(std::string_view bytes) {
  const std::size_t line_end = bytes.find('\n');
  for (const Problem& problem : problems()) {
    if (problem.id != bytes.substr(0, line_end)) continue;
    return examine_as(problem, bytes.substr(line_end + 1));
  }
  return examine_rows(bytes, map_reader(kJudgeInput));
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
    const std::size_t known = std::string_view("UDLR7913udlr").find(byte);
    if (known != std::string_view::npos) letters += "UDLR7913"[known % 8];
  }
  require(*route == letters, "a route is the letters in its text", *route);
  return true;
}

bool png_target(std::string_view bytes) {
  const std::string file = pack_png(bytes);
  examine(file, map_reader(Format::Png));
  examine(file, map_reader(Format::Png, {.legend = {"#ffffff=rough", "#ff0000=start", "dark=pit"},
                                         .threshold = 200}));
  return examine(file, map_reader(Format::Png, {.threshold = kUsualThreshold})).has_value();
}

/// An editor's map names other files, which are looked for in the current folder.
class InSeeds {
 public:
  explicit InSeeds(const char* target) {
    std::filesystem::current_path(std::filesystem::path(WAYGRID_FUZZ_SEEDS) / target);
  }
  InSeeds(const InSeeds&) = delete;
  InSeeds& operator=(const InSeeds&) = delete;
  ~InSeeds() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
};

/// An infinite map is as large as its furthest coordinate.
bool has_far_number(std::string_view file) {
  static const std::regex far(R"([ ",:-][0-9]{4}|[0-9][eE][+0-9])");
  return std::regex_search(file.begin(), file.end(), far);
}

/// Not if it names a file outside the folder, or is so large that it would only be slow.
bool is_fit_to_fuzz(std::string_view file) try {
  constexpr double kSlowFrom = 1 << 12;
  constexpr double kRefusedPast = 1 << 26;
  Input input = Input::from_memory(file);
  const Document map(input);
  const auto leaves_folder = [](Element element) {
    const std::string links =
        std::string(element.attribute("source").value()) + element.attribute("template").value();
    return links.find('/') != std::string::npos;
  };
  if (!map.root().find_node(leaves_folder).empty()) return false;
  if (map.root().attribute("infinite").as_bool()) return !has_far_number(file);
  const double cells = map.real(map.root(), "width") * map.real(map.root(), "height");
  return cells < kSlowFrom || cells > kRefusedPast;
} catch (const Error&) {
  return true;  // The reader will stop at the same fault, before it opens anything.
}

bool tiled_target(std::string_view bytes) {
  const std::string file = pack_layers(bytes);
  if (!is_fit_to_fuzz(file)) return false;
  const InSeeds folder("tiled");
  const ReadOptions walls{
      .wall_layers = {"Walls"}, .wall_classes = {"stone"}, .wall_tiles = {1, 2, 3}};
  const bool with_walls = examine(file, map_reader(Format::Tiled, walls)).has_value();
  examine(file, map_reader(Format::Tiled, {.legend = {"empty=pit", "property:solid=wall",
                                                      "shape=bedrock", "tile:2=goal"}}));
  return examine(file, map_reader(Format::Tiled, {.legend = {"other=floor"}})) && with_walls;
}

bool is_fit_to_fuzz_as_ldtk(std::string_view file) try {
  constexpr double kSlowFrom = 256;
  Input input = Input::from_memory(file);
  const Document project(input);
  const auto is_unfit = [](Element level) {
    const auto side = [level](const char* name) { return level.attribute(name).as_double(); };
    return text_of(level, "externalRelPath").find('/') != std::string_view::npos ||
           std::max(side("pxWid"), side("pxHei")) >= kSlowFrom;
  };
  return !is_unfit(project.root()) && project.root().find_node(is_unfit).empty();
} catch (const Error&) {
  return true;
}

bool ldtk_target(std::string_view bytes) {
  if (!is_fit_to_fuzz_as_ldtk(bytes)) return false;
  const InSeeds folder("ldtk");
  examine(bytes, map_reader(Format::Ldtk));
  examine(bytes,
          map_reader(Format::Ldtk, {.legend = {"0=pit", "water=rough", "layer:Decor=bedrock"}}));
  const ReadOptions options{.legend = {"1..2=wall", "class:Player=start"}, .level = "A"};
  return examine(bytes, map_reader(Format::Ldtk, options)).has_value();
}

}  // namespace

Target find_target(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, Target>, 11> kTargets{{
      {"json_rows", json_rows_target},
      {"judge", judge_target},
      {"ldtk", ldtk_target},
      {"matrix", matrix_target},
      {"moving_ai", moving_ai_target},
      {"plain", plain_target},
      {"png", png_target},
      {"problem", problem_target},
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
