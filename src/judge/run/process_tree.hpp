// The processes below this one, as Linux shows them in /proc. Elsewhere there seem to be none.
#pragma once

#include <chrono>
#include <cstdint>
#include <map>

namespace waygrid::detail {

/// The descendants of this process during one run of a program, which may be behind a script.
class ProcessTree {
 public:
  struct Usage {
    std::int64_t resident_bytes = 0;    ///< Of all of them together.
    std::chrono::nanoseconds queued{};  ///< The longest that any thread has waited for a processor.
  };

  Usage measure();

 private:
  bool is_descendant(std::int64_t process);

  std::map<std::int64_t, bool> descends_;  // Each process's ancestry is read only once.
  std::chrono::nanoseconds queued_{};
};

/// Kills and reaps every child, and those that become children as their parents end.
void end_all_children();

}  // namespace waygrid::detail
