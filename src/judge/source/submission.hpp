#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/run/program.hpp"
#include "judge/run/temporary_folder.hpp"
#include "judge/source/language.hpp"

namespace waygrid::detail {

/// A program that cannot be built or run, with what it or its compiler had to say.
class ProgramFailure : public Error {
 public:
  struct Quote {
    std::string heading;  ///< Empty for a compiler's words, which are shown as they are.
    std::string text;
  };

  ProgramFailure(const std::string& message, std::vector<Quote> quoted)
      : Error(message), quotes(std::move(quoted)) {}

  std::vector<Quote> quotes;
};

/// Without a byte-order mark. Throws `Error` if the file cannot be read as source code.
std::string read_source(const std::filesystem::path& file);

/// Somebody's solution, ready to be given a judge's input.
class Submission {
 public:
  explicit Submission(const std::vector<std::string>& command);
  /// Builds the file, which is a function if there is a signature. Throws `Error` if it cannot be
  /// read or its compiler is missing, and `ProgramFailure` if it does not compile.
  Submission(const std::filesystem::path& source, std::optional<Signature> signature,
             std::int64_t memory_limit_mb);

  const Allowance& allowance() const { return allowance_; }

  /// The limits are the program's own: its language's start-up and runtime come on top.
  Run run(std::string_view input, RunLimits limits);

 private:
  std::string build(const Project& project);
  std::vector<std::string> command_from(std::string_view pattern, const Project& project,
                                        std::int64_t memory_mb, std::string_view printed) const;
  /// With the user's name for the source in place of our copy's.
  std::string renamed(std::string message) const;

  std::string source_;
  std::string copy_;
  const Language* language_ = nullptr;
  std::optional<Signature> signature_;
  Allowance allowance_;
  std::optional<TemporaryFolder> folder_;
  std::optional<Program> program_;
};

}  // namespace waygrid::detail
