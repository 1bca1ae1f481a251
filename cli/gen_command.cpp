#include <fmt/format.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "bind/recipe.hpp"
#include "command.hpp"
#include "console.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "core/world/planes.hpp"
#include "generate/generate.hpp"
#include "generate/recipe.hpp"
#include "generate/shapes.hpp"
#include "io/stream/output_file.hpp"
#include "judge/inputs/recipe_input.hpp"
#include "judge/inputs/test_case.hpp"
#include "map_source.hpp"
#include "test_case_options.hpp"

namespace waygrid::detail::cli {
namespace {

struct GenFlags {
  Recipe recipe;
  Settings settings;
  const Problem* problem = nullptr;
  std::optional<std::string> template_file;
  bool has_seed = false;
  bool has_size = false;
  std::int64_t count = 0;
  std::string folder;
  bool force = false;
};

/// Two numbers with the mark between. Without the mark, one number is both.
std::optional<std::pair<std::int64_t, std::int64_t>> parse_pair(std::string_view text,
                                                                std::string_view mark) {
  const std::size_t at = text.find(mark);
  const auto first = parse_integer(trim(text.substr(0, at)));
  const auto second =
      at == std::string_view::npos ? first : parse_integer(trim(text.substr(at + mark.size())));
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

void declare_field(Arguments& arguments, const RecipeField& field, Recipe& recipe) {
  if (field.name == "par") arguments.heading("Demands");
  const std::string flag = fmt::format("--{}", field.name);
  const auto put = [&](std::int64_t value) { field.put(recipe, value); };
  const std::string help(field.help);
  if (field.is_switch) return arguments.flag(flag, help, put);
  if (field.upper_end == nullptr) return arguments.number(flag, help, field.least, field.most, put);
  arguments.option(flag, "N[..M]", help, [&](const std::string& given) {
    if (const auto range = parse_pair(given, ".."))
      return field.set(recipe, range->first, range->second);
    throw Error("found " + in_quotes(given) +
                "; expected a whole number, or a range such as 8..14");
  });
}

void declare_gen_flags(Arguments& arguments, GenFlags& flags) {
  Recipe& recipe = flags.recipe;
  arguments.number("--seed", "The same seed gives the same map; picked if absent", 0, kLargestSeed,
                   [&](std::int64_t seed) {
                     recipe.seed = static_cast<std::uint64_t>(seed);
                     flags.has_seed = true;
                   });
  const auto take_size = [&](const std::string& given) {
    const auto size = parse_pair(lower_case(given), "x");
    if (!size || given.find_first_of("xX") == std::string::npos) {
      throw Error("found " + in_quotes(given) + "; expected ROWSxCOLS, such as 12x20");
    }
    require_size_within_limits(size->first, size->second);
    recipe.rows = static_cast<std::int32_t>(size->first);
    recipe.cols = static_cast<std::int32_t>(size->second);
    flags.has_size = true;
  };
  arguments.option("--size", "ROWSxCOLS", "The map's size; 12x12 unless told", take_size);
  arguments.option("--template", "FILE", "A level whose '?' cells are to be filled",
                   [&](const std::string& file) { flags.template_file = file; });
  arguments.option("--shape", "SHAPE", "scatter (the default), maze, rooms, caves or snake",
                   [&](const std::string& name) { recipe.shape = find_shape(name); });
  for (const RecipeField& field : kRecipeFields) declare_field(arguments, field, recipe);

  arguments.heading("Many levels");
  constexpr std::int64_t kMostLevels = 10'000;
  arguments.number("--count", "Write N different levels, easiest first where that is known", 1,
                   kMostLevels, [&](std::int64_t count) { flags.count = count; });
  arguments.text("-o,--output", "DIR", "The folder to write them into; made if absent",
                 flags.folder);
  arguments.flag("--force", "Overwrite files of the same names", flags.force);

  arguments.heading("Rules");
  arguments.option("--as", "PROBLEM", "Write this judge problem's input, under its rules",
                   [&](const std::string& id) { flags.problem = &find_problem(id); });
  declare_rule_flags(arguments, flags.settings);
  arguments.option("--to", "edge", "The goal is to step off the map", [&](const std::string& to) {
    if (lower_case(to) != "edge") throw Error("gen places the goal itself; expected edge");
    flags.settings.set("to", to);
  });
}

// `shell_word` is for messages, so it cuts a long text short, and spells out a line break or a
// stray byte in a way that no shell reads back.
std::string exact_shell_word(std::string_view text) {
  if (printable(text, kLongestAdvice) == text) return shell_word(text);
  std::string word = "$'";
  for (const char byte : text) word += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  return word + "'";
}

/// The `waygrid gen` that has this recipe, less its seed, on one line and quoted for a shell.
std::string gen_command_line(const GenFlags& flags) {
  const Recipe& recipe = flags.recipe;
  std::string line = "waygrid gen";
  const auto add = [&line](std::string_view name, const auto& value) {
    line += fmt::format(" --{} {}", name, value);
  };
  for (const Setting& setting : kSettings) {
    const auto value =
        setting.is_of_the_rules() ? flags.settings.given(setting.name) : std::nullopt;
    if (value && setting.type() == Setting::Type::Switch) {
      line += fmt::format(" --{}{}", *value != 0 ? "" : "no-", setting.name);
    } else if (value) {
      add(setting.name, setting.format(*value));
    }
  }
  if (recipe.to_edge) add("to", "edge");
  if (recipe.base) {
    add("template", exact_shell_word(flags.template_file.value_or("")));
  } else {
    add("size", fmt::format("{}x{}", recipe.rows, recipe.cols));
  }
  if (recipe.shape != Shape::Scatter) add("shape", name_of(recipe.shape));
  for (const RecipeField& field : kRecipeFields) {
    if (field.get(recipe) == field.get({})) continue;
    line += fmt::format(" --{}", field.name);
    if (!field.is_switch) line += fmt::format(" {}", field.get(recipe).value_or(0));
    if (field.upper_end != nullptr && recipe.*field.upper_end > field.get(recipe)) {
      line += fmt::format("..{}", *(recipe.*field.upper_end));
    }
  }
  return line;
}

std::string par_in_words(const Level& level) {
  const std::optional<double> par = Solver().cost(level.grid, level.query);
  return par ? cost_in_words(*par) : "-";
}

/// A judge's input, or else plain text below the command that makes the level and its par.
std::string file_text(const GenFlags& flags, const Level& level, std::uint64_t seed) {
  if (const Problem* const problem = flags.problem) {
    return input_text(*problem, TestInput(static_cast<std::size_t>(problem->limits.cases.least),
                                          instance_of(*problem, Board(level))));
  }
  return fmt::format("; {} --seed {}\n; par {}\n{}", gen_command_line(flags), seed,
                     par_in_words(level), to_text(level));
}

std::vector<std::filesystem::path> free_paths(const GenFlags& flags) {
  std::vector<std::filesystem::path> paths;
  for (std::int64_t number = 1; number <= flags.count; ++number) {
    paths.push_back(std::filesystem::path(flags.folder) /
                    fmt::format("level-{:0{}}.txt", number, std::to_string(flags.count).size()));
    if (!flags.force) require_not_taken(paths.back());
  }
  return paths;
}

// They may have been edited since, so they are never removed.
void note_other_levels(const std::string& folder,
                       const std::vector<std::filesystem::path>& written) {
  std::set<std::string> others;
  std::error_code unreadable;
  for (const auto& file : std::filesystem::directory_iterator(folder, unreadable)) {
    const std::string name = file.path().filename().string();
    if (name.starts_with("level-") && name.ends_with(".txt")) others.insert(name);
  }
  for (const std::filesystem::path& path : written) others.erase(path.filename().string());
  if (others.empty()) return;
  note(fmt::format("waygrid: note: {} still holds {} from before, not of this series: {}", folder,
                   counted(std::ssize(others), "level"),
                   quoted_list({others.begin(), others.end()})));
}

/// The texts of the levels, and a table of them, less its column of file names.
struct MadeLevels {
  std::vector<std::string> texts{};
  std::vector<std::string> table{};
  std::string remark{};  ///< Below the table; with no level, why there is none.
};

// With no level to judge by, several inputs come in the order of their seeds.
MadeLevels make_inputs(const GenFlags& flags) {
  MadeLevels made{.table = {fmt::format("{:>10}", "seed")}};
  Recipe recipe = flags.recipe;
  do {
    made.texts.push_back(input_from(recipe, *flags.problem));
    made.table.push_back(fmt::format("{:>10}", recipe.seed++));
  } while (std::ssize(made.texts) < flags.count);
  return made;
}

MadeLevels make_levels(const GenFlags& flags, const Confines* confines) {
  if (flags.count == 0) {
    const Generated one = generate_for(confines, flags.recipe);
    if (!one.level) return {.remark = one.why};
    return {{file_text(flags, *one.level, flags.recipe.seed)}};
  }
  Progress progress;
  const Series series = generate_series(
      confines, flags.recipe, flags.count,
      [&](std::int64_t done) { progress.show(fmt::format("{} of {} levels", done, flags.count)); });
  if (series.levels.empty()) return {.remark = "nothing was written: " + series.why};

  constexpr std::string_view kLine = "{:>10} {:>6} {:>7} {:>6}  {}";
  MadeLevels made{.table = {fmt::format(kLine, "seed", "par", "states", "lost", "random wins")}};
  const auto count = [](const auto& known) { return known ? std::to_string(*known) : "-"; };
  std::int64_t unmeasured = 0;
  for (const auto& [seed, level, found] : series.levels) {
    const std::optional<double> chance = found.random_win_chance;
    unmeasured += chance ? 0 : 1;
    made.texts.push_back(file_text(flags, level, seed));
    made.table.push_back(fmt::format(kLine, seed, par_in_words(level), count(found.states),
                                     count(found.lost_states),
                                     chance ? fmt::format("{:.3g}", *chance) : "-"));
  }
  if (unmeasured != 0 && flags.count > 1) {
    made.remark =
        fmt::format("Not ordered by difficulty: the last {}, with too many states to measure.\n",
                    counted(unmeasured, "level"));
  }
  return made;
}

void write_series(const GenFlags& flags, const MadeLevels& made) {
  const std::vector<std::filesystem::path> paths = free_paths(flags);
  std::vector<std::pair<std::filesystem::path, std::string_view>> files;
  std::string table = fmt::format("{:<15} {}\n", "file", made.table.front());
  for (std::size_t at = 0; at < made.texts.size(); ++at) {
    files.emplace_back(paths[at], made.texts[at]);
    table += fmt::format("{:<15} {}\n", paths[at].filename().string(), made.table[at + 1]);
  }
  require_folder(flags.folder);
  write_files(files);
  print(table + made.remark);
  flush_output();
  note_other_levels(flags.folder, paths);
}

Exit run_gen(Arguments& arguments) {
  GenFlags flags;
  declare_gen_flags(arguments, flags);
  arguments.parse();

  if ((flags.count != 0) == flags.folder.empty()) {
    throw Error("--count N and -o DIR go together; one level goes to standard output");
  }
  if (flags.template_file) {
    if (flags.has_size) throw Error("a template has its own size; leave out --size");
    Input input = open_input(*flags.template_file);
    flags.recipe.base = read_template(input);
  }
  const Problem* const problem = flags.problem;
  const auto confines =
      problem != nullptr ? std::make_unique<Confines>(confines_of(*problem)) : nullptr;
  take_rules(flags.recipe, confines.get(), flags.settings);
  if (!flags.has_seed) flags.recipe.seed = std::random_device()();
  if (problem != nullptr && !flags.has_size) fit_size(flags.recipe, *problem);
  free_paths(flags);  // Before the search too, which may be long.

  const MadeLevels made = problem != nullptr && !problem->is_plain_maze()
                              ? make_inputs(flags)
                              : make_levels(flags, confines.get());
  if (!flags.has_seed) note(fmt::format("seed: {}", flags.recipe.seed));
  if (made.texts.empty()) {
    note("waygrid: " + made.remark);
    return Exit::No;
  }
  flags.count == 0 ? print(made.texts.front()) : write_series(flags, made);
  return Exit::Done;
}

const Subcommand gen_command({
    .name = "gen",
    .section = Section::Maps,
    .summary = "Make a level or a judge's input from a seed",
    .examples = "  waygrid gen --shape caves --size 20x40\n"
                "  waygrid gen --move slide --size 12x14 --par 13 --max-walls 12 --lean\n"
                "  waygrid gen --shape rooms --size 15x21 --keys 2 --count 5 -o dungeons\n"
                "  waygrid gen --as boj-4179 --size 1000x1000 --shape maze --fires 3",
    .run = run_gen,
});

}  // namespace
}  // namespace waygrid::detail::cli
