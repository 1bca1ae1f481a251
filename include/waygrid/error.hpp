#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace waygrid {

/// A place in an input. Lines and columns count from 1; 0 means that there is none to give.
struct Position {
  std::string file{};
  std::int64_t line = 0;
  std::int64_t column = 0;
};

/// The one thing that bad input throws. `what()` is `FILE:LINE:COLUMN: message`, less the parts
/// that do not apply.
class Error : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    BadInput,     ///< It makes no sense, or cannot be understood.
    Unsupported,  ///< It makes sense, but the rules or the solvers do not take it.
    PastLimit,    ///< It is too large.
    File,         ///< A file cannot be read or written.
  };

  explicit Error(const std::string& message, Position position = {}, Kind kind = Kind::BadInput);

  const std::string& message() const { return message_; }
  const Position& position() const { return position_; }
  Kind kind() const { return kind_; }

 private:
  std::string message_;
  Position position_;
  Kind kind_;
};

}  // namespace waygrid
