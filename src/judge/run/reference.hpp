#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/inputs/test_case.hpp"
#include "judge/source/submission.hpp"

namespace waygrid::detail {

/// A program that is known to be right, and may be slow.
class Reference {
 public:
  /// What to do where it differs from the problem's own answer. A wrong route always stops it.
  enum class OnDispute : std::uint8_t { Believe, Stop };

  /// `time` is for each run. Throws as `Submission` does.
  Reference(const Problem& problem, const std::filesystem::path& source,
            std::chrono::milliseconds time, OnDispute on_dispute);

  /// Gives the test case its right output. Returns false if the input is too large for the program.
  /// Throws `ProgramFailure` if it crashes, prints nothing or hangs on a tiny input.
  bool answer(TestCase& test_case);
  /// The same, but a failure returns false and becomes a note.
  bool answer_if_able(TestCase& test_case);

  bool is_too_slow_for(const TestCase& test_case) const;
  bool has_disputed() const { return disputes_ != 0; }
  bool has_overrun() const { return overrun_cells_.has_value(); }
  /// What its user should know of the runs so far, a sentence each.
  std::vector<std::string> notes() const;

 private:
  std::string name_;
  Submission program_;
  std::chrono::milliseconds time_;
  OnDispute on_dispute_;
  bool has_run_ = false;
  std::int64_t disputes_ = 0;
  std::int64_t failures_ = 0;
  std::optional<std::int64_t> overrun_cells_;  // Of the smallest input on which it overran.
};

}  // namespace waygrid::detail
