// The MAP argument, and the flags that the commands which read a map share.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "command.hpp"
#include "core/rules/settings.hpp"
#include "read/read_cases.hpp"

namespace waygrid::detail::cli {

inline bool means_standard_input(const std::string& name) { return name.empty() || name == "-"; }

/// A file, or standard input.
Input open_input(const std::string& name);

/// Options that tell standard error of what a reader passes over.
ReadOptions noting_options();

/// For a command that takes `PROBLEM [FILE]` and nothing else: parses them, and opens both.
std::pair<const Problem&, Input> parse_problem_and_input(Arguments& arguments);

/// `--move`, `--breaks`, `--fire-every`, `--wait`, `--safe-goals` and `--catch`.
void declare_rule_flags(Arguments& arguments, Settings& settings);

/// What a command cannot do without.
enum class Needs { Nothing, Start, Goal, StartAndGoal };

class MapSource {
 public:
  /// Declares MAP, so make it before any later positional argument, and after the command's own
  /// options.
  explicit MapSource(Arguments& arguments);

  /// Visits each case of the input, with the flags laid over it and checked.
  void read_each(Needs needs, const CaseVisitor& visit) const;
  /// The same for a command that takes one map.
  ProblemCase read_one(Needs needs) const;

  const Settings& flags() const { return settings_; }

  /// For a command whose starts or goals come from elsewhere, as flags' do.
  void require_movable_ends(const ProblemCase& found) const {
    detail::require_movable_ends(found, options_);
  }

  bool is_standard_input() const { return means_standard_input(file_); }

 private:
  ProblemCase prepared(ProblemCase found, Needs needs) const;

  std::string file_;
  ReadOptions options_ = noting_options();
  Settings settings_;
  bool without_fires_ = false;
};

/// `--route` and `--route-file`: the user's own moves.
class RouteSource {
 public:
  explicit RouteSource(Arguments& arguments);

  /// The moves, or nothing if neither flag was given. `map` must not want standard input too.
  std::optional<std::string> read(const MapSource& map) const;

 private:
  std::optional<std::string> moves_;
  std::optional<std::string> file_;
};

}  // namespace waygrid::detail::cli
