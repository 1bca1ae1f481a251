// Finds the inputs on which a program is wrong, shrinks them and names the mistake.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>

#include "judge/mistakes/diagnosis.hpp"

namespace waygrid::detail {

struct HuntOptions {
  /// The program is one of these two.
  std::vector<std::string> command{};
  std::filesystem::path source{};
  bool wants_pypy = false;
  /// Source files: one that gives the right answers, and one that says which inputs may be used.
  std::filesystem::path reference{};
  std::filesystem::path validator{};
  std::uint64_t seed = 0;
  std::chrono::milliseconds budget{20'000};
  /// For each run. Unless told, it grows with the input.
  std::optional<std::chrono::milliseconds> time_limit{};
  /// For each run of the reference. Unless told, a tenth of the budget.
  std::optional<std::chrono::milliseconds> reference_time{};
  std::optional<std::int64_t> memory_limit_mb{};  ///< Unless told, the judge's.
  std::int64_t most_side = 0;                     ///< 0 for the judge's limit.
  /// Rounds of directed, random and extreme inputs go on until one finds a fault; 0 for no limit.
  std::int64_t most_rounds = 0;
  /// Is told of each run.
  std::function<void(std::string_view stage, std::int64_t runs)> on_progress{};
};

struct Fault {
  Observation example;
  std::vector<const Mistake*> like{};
  std::int64_t inputs = 0;  ///< How many of the inputs tried failed in this way, before shrinking.
  std::string file{};       ///< That of a saved fault.
};

struct HuntResult {
  std::vector<Fault> faults{};
  std::int64_t inputs = 0;       ///< How many were tried, before shrinking.
  bool tried_all_kinds = false;  ///< Whether a round was run to its end.
  /// Whether the budget left so few small inputs that finding no fault means little.
  bool tried_too_few = false;
  std::vector<std::string> notes{};  ///< What else the user should know, a sentence each.
};

/// The problem as the program meets it: a function's source may be called many times in one run.
const Problem& as_hunted(const Problem& problem, const HuntOptions& options);
const Problem& as_hunted(Problem&&, const HuntOptions&) = delete;

/// Throws `Error`, maybe a `ProgramFailure`, if the program cannot be built or does not run.
HuntResult hunt(const Problem& problem, const HuntOptions& options);

/// Gives the saved faults that the program still has, as they are. Throws as `hunt` does.
HuntResult hunt_again(const Problem& problem, const HuntOptions& options, std::vector<Fault> saved);

}  // namespace waygrid::detail
