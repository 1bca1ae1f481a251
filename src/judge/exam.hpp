// An input with its right answer, and the marking of a program's output against it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/board.hpp"
#include "waygrid/solver.hpp"

namespace waygrid {

/// What a case asks for: its moves, or else its walls or cells. Empty with no route.
using Measure = std::optional<std::int64_t>;

struct Exam {
  Exam(const Problem& judged_as, Trial cases, Solver& solver);

  const Problem* problem;
  Trial trial;
  std::vector<Measure> measures;  ///< One for each case.
  std::string expected;           ///< The whole output.
  std::string gist;               ///< `gist_of` that.
};

/// An output, reduced to what two programs with the same mistake share: its tokens with one space
/// between, less any route, and with `?` for each word that the problem does not know.
std::string gist_of(const Problem& problem, std::string_view output);

/// The gist of one case's answer.
std::string gist_of(const Problem& problem, Measure measure);

/// Whether an output with this gist can be right.
bool is_right_gist(const Exam& exam, std::string_view gist);

/// How a run goes wrong. Failures of different symptoms are taken for different faults.
enum class Symptom : std::uint8_t {
  None,
  TooHigh,  ///< Or no route, where there is one.
  TooLow,   ///< Or a route, where there is none.
  BadRoute,
  Malformed,
  Crash,
  OutOfMemory,
  Timeout,
};

/// Whether such a run takes all the time or memory that it is given.
constexpr bool hangs(Symptom symptom) {
  return symptom == Symptom::Timeout || symptom == Symptom::OutOfMemory;
}

struct Marking {
  Symptom symptom = Symptom::None;
  std::string why{};
};

/// Compares tokens. Where many routes are right, it replays the program's.
Marking mark_output(const Exam& exam, std::string_view output);

/// `wrong-answer`, `crash` or `timeout`
std::string_view verdict_of(Symptom symptom);

}  // namespace waygrid
