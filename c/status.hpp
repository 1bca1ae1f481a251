// Turns exceptions into statuses, so that none leaves the library.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "waygrid/waygrid.h"

namespace waygrid::detail::c {

/// Thrown for the statuses that no kind of `Error` stands for.
struct Refusal {
  waygrid_status status;
  std::string message;
};

/// Keeps the message for `waygrid_message`, and returns the status.
waygrid_status tell(waygrid_status status, std::string_view message) noexcept;

/// The same for the exception that is being handled.
waygrid_status tell_of_exception() noexcept;

/// Runs `work`, which returns a status or nothing.
template <class Work>
waygrid_status guarded(const Work& work) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(work())>) {
      work();
      return WAYGRID_OK;
    } else {
      return work();
    }
  } catch (...) {
    return tell_of_exception();
  }
}

[[noreturn]] void refuse_null(std::string_view name);

/// The argument called `name`, which must not be null.
template <class Item>
Item* given(Item* pointer, std::string_view name) {
  if (pointer == nullptr) refuse_null(name);
  return pointer;
}

}  // namespace waygrid::detail::c
