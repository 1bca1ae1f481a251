// A command is one file: a function, and a `Subcommand` that lists it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace waygrid::detail::cli {

enum class Exit { Done = 0, No = 1, BadInput = 2, Undecided = 3 };

/// Where a command declares what it takes. It keeps CLI11, which is slow to compile, in one file.
/// Whatever is passed by reference must outlive the parsing.
class Arguments {
 public:
  using Take = std::function<void(const std::string&)>;

  Arguments(CLI::App& app, int argc, char** argv) : app_(app), argc_(argc), argv_(argv) {}

  void required(const std::string& name, std::string& value, const std::string& help);
  void optional(const std::string& name, std::string& value, const std::string& help);
  /// All the words that are left, as after `--`.
  void rest(const std::string& name, std::vector<std::string>& words, const std::string& help);

  /// `take` is called each time the option is given, and may throw `Error`.
  void option(const std::string& names, const std::string& value_name, const std::string& help,
              const Take& take);
  void text(const std::string& names, const std::string& value_name, const std::string& help,
            std::string& value);
  /// A whole number from `least` to `most`.
  void number(const std::string& names, const std::string& help, std::int64_t least,
              std::int64_t most, const std::function<void(std::int64_t)>& take);
  void flag(const std::string& name, const std::string& help, bool& value);
  void flag(const std::string& name, const std::string& help,
            const std::function<void(bool)>& take);
  /// `--name` and `--no-name`.
  void toggle(const std::string& name, const std::string& help,
              const std::function<void(bool)>& take);

  /// The options that follow are taken in the order in which they are typed, and not one by one.
  void keep_order() { keeps_order_ = true; }

  /// The heading in `--help` for the options that follow.
  void heading(const std::string& title) { heading_ = title; }

  /// Follows the declarations. It throws for bad usage and for `--help`, which ends the command.
  void parse();

 private:
  CLI::App& app_;
  int argc_;
  char** argv_;
  std::string heading_ = "Options";
  bool keeps_order_ = false;
};

/// The sections of `waygrid --help`, in order.
enum class Section { Maps, Judges };

struct Description {
  std::string_view name;
  Section section;
  std::string_view summary;
  std::string_view examples;  ///< Lines for the foot of its `--help`.
  Exit (*run)(Arguments&);    ///< Throws `Error` for bad input.
};

struct Subcommand {
  explicit Subcommand(const Description& description);
};

/// Parses the command line and runs the command that it names.
Exit dispatch(int argc, char** argv);

}  // namespace waygrid::detail::cli
