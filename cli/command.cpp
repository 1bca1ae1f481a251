#include "command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <map>

#include "console.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "waygrid/error.hpp"
#include "waygrid/version.hpp"

namespace waygrid::detail::cli {
namespace {

constexpr std::string_view kOverview = R"(Examples:
  waygrid gen --shape maze --seed 1 | waygrid solve
  waygrid solve map.txt --breaks 2 --from 0,0 --to 9,9
  waygrid judge boj-2206 < input.txt
  waygrid solve --help

Exit codes: 0 done; 1 a clean no, such as no route; 2 bad input or usage.)";

// In the order of `--help`.
auto& listed_commands() {
  static std::map<std::pair<Section, std::string_view>, Description> commands;
  return commands;
}

// The overloads that convert a value are far slower to compile.
CLI::Option* add_option(CLI::App& app, const std::string& names, const std::string& help,
                        const Arguments::Take& take) {
  const CLI::callback_t take_each = [take](const CLI::results_t& values) {
    for (const std::string& value : values) take(value);
    return true;
  };
  return app.add_option(names, take_each, help);
}

}  // namespace

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
  optional(name, value, help);
  app_.get_option(name)->required();
}

void Arguments::optional(const std::string& name, std::string& value, const std::string& help) {
  add_option(app_, name, help, [&value](const std::string& given) { value = given; });
}

void Arguments::rest(const std::string& name, std::vector<std::string>& words,
                     const std::string& help) {
  // CLI11 would split a word in square brackets, and drop a second `--`.
  char** const end = argv_ + argc_;
  char** const mark = std::find(argv_, end, std::string_view("--"));
  words.assign(mark == end ? end : mark + 1, end);
  argc_ = static_cast<int>(mark - argv_);
  add_option(app_, name, help,
             [&words, after = std::ssize(words)](const std::string& given) {
               words.insert(words.end() - after, given);
             })
      ->expected(1, -1)
      ->allow_extra_args();
}

void Arguments::option(const std::string& names, const std::string& value_name,
                       const std::string& help, const Take& take) {
  CLI::Option* const added = add_option(app_, names, help, [take, names](const std::string& value) {
    try {
      take(value);
    } catch (const Error& error) {
      if (!error.position().file.empty()) throw;  // The fault is in the file, not in the flag.
      throw Error(fmt::format("{}: {}", names.substr(names.rfind(',') + 1), error.message()), {},
                  error.kind());
    }
  });
  added->type_name(value_name)->take_all()->group(heading_)->trigger_on_parse(keeps_order_);
}

void Arguments::text(const std::string& names, const std::string& value_name,
                     const std::string& help, std::string& value) {
  option(names, value_name, help, [&value](const std::string& given) { value = given; });
}

void Arguments::number(const std::string& names, const std::string& help, std::int64_t least,
                       std::int64_t most, const std::function<void(std::int64_t)>& take) {
  option(names, "N", help, [=](const std::string& given) {
    const std::optional<std::int64_t> value = parse_integer(given);
    if (!value || *value < least || *value > most) {
      throw Error(fmt::format("found {}; expected a whole number from {} to {}", in_quotes(given),
                              least, most));
    }
    take(*value);
  });
}

void Arguments::flag(const std::string& name, const std::string& help, bool& value) {
  flag(name, help, [&value](bool on) { value = on; });
}

void Arguments::flag(const std::string& name, const std::string& help,
                     const std::function<void(bool)>& take) {
  app_.add_flag_function(
          name, [take](std::int64_t count) { take(count > 0); }, help)
      ->group(heading_);
}

void Arguments::toggle(const std::string& name, const std::string& help,
                       const std::function<void(bool)>& take) {
  const auto turn = [take](bool on) { return [take, on] { take(on); }; };
  app_.add_flag_callback("--" + name, turn(true), help)->trigger_on_parse()->group(heading_);
  app_.add_flag_callback("--no-" + name, turn(false), "Turns that off")
      ->trigger_on_parse()
      ->group(heading_);
}

void Arguments::parse() { app_.get_parent()->parse(argc_, argv_); }

Subcommand::Subcommand(const Description& description) {
  listed_commands()[{description.section, description.name}] = description;
}

Exit dispatch(int argc, char** argv) {
  CLI::App app("Exact shortest routes on grids that change: walls break, fire spreads, ice grows.",
               "waygrid");
  app.footer(std::string(kOverview));
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.set_version_flag(
      "--version", [] { return fmt::format("waygrid {} ({})", version(), cpu_name()); },
      "Print the version and the code path in use");

  const auto add = [&app](const Description& command) -> CLI::App& {
    return *app.add_subcommand(std::string(command.name), std::string(command.summary))
                ->group(command.section == Section::Maps ? "Commands for maps"
                                                         : "Commands for judge problems")
                ->footer(fmt::format("Examples:\n{}", command.examples));
  };
  const std::string word = argc > 1 && argv[1][0] != '-' ? argv[1] : "";
  try {
    // Setting up every command would take longer than most searches.
    for (const auto& [place, command] : listed_commands()) {
      if (command.name != word) continue;
      Arguments arguments(add(command), argc, argv);
      return command.run(arguments);
    }
    if (!word.empty()) throw Error("unknown command " + in_quotes(word) + "; see waygrid --help");
    for (const auto& [place, command] : listed_commands()) add(command);
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return Exit::Done;
  } catch (const CLI::Success&) {
    print(app.help());
    return Exit::Done;
  } catch (const CLI::ParseError& error) {
    throw Error(
        fmt::format("{}; see waygrid {}--help", error.what(), word.empty() ? "" : word + ' '));
  }
  write_to_error(app.help() + '\n');
  return Exit::BadInput;
}

}  // namespace waygrid::detail::cli
