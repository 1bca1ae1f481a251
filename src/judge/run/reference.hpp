#pragma once

#include "judge/inputs/test_case.hpp"
#include "judge/source/submission.hpp"

namespace waygrid::detail {

/// A program that is known to be right, and may be slow.
class Reference {
 public:
  /// `time` is for each run. Throws as `Submission` does.
  Reference(const Problem& problem, const std::filesystem::path& source,
            std::chrono::milliseconds time);

  /// Gives the test case its right output. Returns false if the input is too large for the program.
  /// Throws `ProgramFailure` if it differs from the problem's own answer, and if it crashes, prints
  /// nothing or hangs on a tiny input. If it `may_fail`, those three only return false.
  bool answer(TestCase& test_case, bool may_fail = false);

  bool is_too_slow_for(const TestCase& test_case) const;
  bool has_overrun() const { return overrun_cells_.has_value(); }
  /// What its user should know of the runs so far, a sentence each.
  std::vector<std::string> notes() const;

 private:
  std::string name_;
  Submission program_;
  std::chrono::milliseconds time_;
  bool has_run_ = false;
  std::int64_t failures_ = 0;
  std::optional<std::int64_t> overrun_cells_;  // Of the smallest input on which it overran.
};

}  // namespace waygrid::detail
