// Grades a program's output on a test case.
#pragma once

#include "judge/inputs/test_case.hpp"

namespace waygrid::detail {

/// How a run goes wrong. Failures of different symptoms are taken for different faults.
enum class Symptom : std::uint8_t {
  None,
  TooHigh,  ///< Or no route, where there is one.
  TooLow,   ///< Or a route, where there is none.
  BadRoute,
  Malformed,
  ExtraText,  ///< An answer, with more text around it.
  Crash,
  OutOfMemory,
  Timeout,
};

/// Whether such a run takes all the time or memory that it is given.
constexpr bool hangs(Symptom symptom) {
  return symptom == Symptom::Timeout || symptom == Symptom::OutOfMemory;
}

struct Grade {
  Symptom symptom = Symptom::None;
  std::string why{};
};

inline Grade extra_text_grade() { return {Symptom::ExtraText, "its output has extra text"}; }

/// Compares it with the right output. Where many routes are right, it replays the program's.
Grade grade_output(const TestCase& test_case, std::string_view output);

struct ExtraText {
  /// The part of the output that is the program's answer, if that can be told.
  std::optional<std::string_view> answer;
};

/// Prints left in for debugging make every output malformed, and would hide the fault being
/// debugged. This is empty unless such an output holds an answer and more besides.
std::optional<ExtraText> find_extra_text(const TestCase& test_case, std::string_view output);

/// Makes `output` the test case's right one, or returns false if the problem's own answer differs.
bool adopt_answer(TestCase& test_case, std::string output);

/// Without one, a run can still crash or hang.
bool has_right_output(const TestCase& test_case);

/// A run that prints more than this is stopped.
std::int64_t most_output_bytes(const TestCase& test_case);

/// `wrong-answer`, `crash` or `timeout`
std::string_view verdict_of(Symptom symptom);

}  // namespace waygrid::detail
