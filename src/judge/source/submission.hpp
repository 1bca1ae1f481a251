#pragma once

#include <deque>

#include "judge/run/program.hpp"
#include "judge/source/language.hpp"

namespace waygrid::detail {

/// A program that cannot be built or run, with what it or its compiler had to say.
class ProgramFailure : public Error {
 public:
  ProgramFailure(const std::string& message, std::string quoted = {})
      : Error(message), quotes(std::move(quoted)) {}

  std::string quotes;  ///< Whole lines, to be shown as they are.
};

/// Somebody's solution, ready to be given a judge's input. It can run in several lanes at once,
/// each on a thread of its own.
class Submission {
 public:
  explicit Submission(const std::vector<std::string>& command, std::size_t lanes = 1);
  /// Builds the file as the judge would, and as a function if there is a signature. Throws `Error`
  /// if it cannot be read or its compiler is missing, and `ProgramFailure` if it does not compile.
  Submission(const std::filesystem::path& source, std::optional<Signature> signature,
             std::int64_t memory_limit_mb, const Judge& judge = judge_with_id({}),
             bool wants_pypy = false, std::size_t lanes = 1);

  /// That of a command has no name, and needs no more than C.
  const Language& language() const { return language_; }
  /// What its author should know before submitting it, a sentence each.
  const std::vector<std::string>& notes() const { return notes_; }

  /// The limits are the program's own: its language's start-up and runtime come on top.
  Run run(std::string_view input, RunLimits limits, std::size_t lane = 0);
  /// The outputs for as many of the inputs as its host gets through, in one run.
  std::vector<std::string> run_hosted(std::span<const std::string_view> inputs, RunLimits limits,
                                      std::size_t lane);

 private:
  std::string build(const Project& project, const Judge& judge);
  /// `filling` is the compiler for a build, and what the build printed for a run.
  std::vector<std::string> command_from(std::string_view pattern, const Project& project,
                                        const Judge& judge, std::string_view filling) const;
  Run run_within(Program& program, std::string_view input, RunLimits limits) const;
  /// For a driver of whole numbers: the number of calls, and then the arguments of each.
  std::string as_given(std::string_view input) const;
  /// From a driver, a line of JSON for each call that returned. Throws `Error` for a wrong type.
  std::string as_answered(std::string_view output) const;
  /// With the user's name for the source in place of our copy's.
  std::string renamed(std::string message) const;

  std::string source_;
  std::string copy_;
  Language language_;
  std::optional<Signature> signature_;
  std::int64_t memory_mb_ = 0;
  std::vector<std::string> notes_;
  std::optional<TemporaryFolder> folder_;
  std::deque<Program> programs_;  // Both by lane.
  std::deque<Program> hosts_;
};

}  // namespace waygrid::detail
