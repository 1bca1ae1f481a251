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
  explicit Error(const std::string& message, Position position = {});

  const std::string& message() const { return message_; }
  const Position& position() const { return position_; }

 private:
  std::string message_;
  Position position_;
};

}  // namespace waygrid
