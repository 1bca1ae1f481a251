#include <fmt/format.h>

#include <limits>
#include <optional>
#include <random>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "generate/generate.hpp"
#include "judge/inputs/board.hpp"
#include "map_source.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"
#include "waygrid/read.hpp"
#include "world/planes.hpp"

namespace waygrid::detail::cli {
namespace {

void take_size(Recipe& recipe, const std::string& given) {
  const std::string text = lower_case(given);
  const std::size_t cross = text.find('x');
  const auto rows = parse_integer(trim(std::string_view(text).substr(0, cross)));
  const auto cols = parse_integer(trim(std::string_view(text).substr(cross + 1)));
  if (cross == std::string::npos || !rows || !cols) {
    throw Error(fmt::format("found {}; expected ROWSxCOLS, such as 12x20", in_quotes(given)));
  }
  require_size_within_limits(*rows, *cols);
  recipe.rows = static_cast<std::int32_t>(*rows);
  recipe.cols = static_cast<std::int32_t>(*cols);
}

class GenCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    constexpr std::int64_t kAny = std::numeric_limits<std::int64_t>::max() - 1;
    arguments.number("--seed", "The same seed gives the same map; picked if absent", 0, kAny,
                     [this](std::int64_t seed) { seed_ = seed; });
    arguments.option("--size", "ROWSxCOLS", "The map's size; 12x12 unless told",
                     [this](const std::string& size) { take_size(recipe_, size); });
    arguments.option("--shape", "SHAPE", "scatter (the default), maze, rooms, caves or snake",
                     [this](const std::string& name) { recipe_.shape = find_shape(name); });
    arguments.number("--wall-percent", "For scatter: how much of the map starts as wall", 0, 100,
                     [this](std::int64_t percent) {
                       recipe_.wall_percent = static_cast<std::int32_t>(percent);
                     });
    arguments.number("--fires", "How many fires to light", 0, Recipe::kMostCells,
                     [this](std::int64_t fires) { recipe_.fires = fires; });

    arguments.heading("Demands");
    arguments.number("--par", "The shortest route has exactly N moves", 1, kAny,
                     [this](std::int64_t par) { recipe_.par = par; });
    arguments.flag("--unique", "There is just one shortest route", recipe_.unique);
    arguments.flag("--never-stuck", "Under slide: one can win from wherever one stops",
                   recipe_.never_stuck);

    arguments.heading("Rules");
    arguments.option("--as", "PROBLEM", "Write this judge problem's input, under its rules",
                     [this](const std::string& id) { recipe_.problem = &find_problem(id); });
    declare_rule_flags(arguments, settings_);
    arguments.option("--to", "edge", "The goal is to step off the map", [this](const auto& to) {
      if (lower_case(to) != "edge") throw Error("gen places the goal itself; expected edge");
      settings_.set("to", to);
    });
  }

  Exit run() override {
    take_rules(recipe_, settings_);
    recipe_.seed = seed_ ? static_cast<std::uint64_t>(*seed_) : std::random_device()();
    const Generated made = generate(recipe_);
    if (!seed_) note(fmt::format("seed: {}", recipe_.seed));
    if (!made.level) {
      note("waygrid: " + made.why);
      return Exit::No;
    }
    print(recipe_.problem != nullptr ? input_text(*recipe_.problem, {Board(*made.level)})
                                     : to_text(*made.level));
    return Exit::Done;
  }

 private:
  Recipe recipe_;
  Settings settings_;
  std::optional<std::int64_t> seed_;
};

const Registration<GenCommand> gen_registration({
    .name = "gen",
    .section = Section::Maps,
    .summary = "Make a level or a judge's input from a seed",
    .examples = "  waygrid gen --shape caves --size 20x40\n"
                "  waygrid gen --move slide --par 15 --unique --never-stuck --seed 7\n"
                "  waygrid gen --as boj-4179 --size 1000x1000 --shape maze --fires 3",
});

}  // namespace
}  // namespace waygrid::detail::cli
