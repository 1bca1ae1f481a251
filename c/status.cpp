#include "status.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <new>

#include "core/text/messages.hpp"
#include "core/text/utf8.hpp"
#include "waygrid/error.hpp"
#include "waygrid/version.hpp"

namespace waygrid::detail::c {
namespace {

// A plain array takes no memory to tell of the lack of it, and has no destructor to run after a
// game's editor has unloaded the library.
thread_local std::array<char, 1024> last_message{};

waygrid_status status_of(Error::Kind kind) {
  if (kind == Error::Kind::Unsupported) return WAYGRID_UNSUPPORTED;
  if (kind == Error::Kind::Interrupted) return WAYGRID_INTERRUPTED;
  return kind == Error::Kind::PastLimit ? WAYGRID_PAST_LIMIT : WAYGRID_BAD_INPUT;
}

}  // namespace

waygrid_status tell(waygrid_status status, std::string_view message) noexcept {
  std::size_t length = std::min(message.size(), last_message.size() - 1);
  while (length < message.size() && length > 0 && is_continuation(message[length])) --length;
  *std::copy_n(message.begin(), length, last_message.begin()) = '\0';
  return status;
}

waygrid_status tell_of_exception() noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return tell(refusal.status, refusal.message);
  } catch (const Error& error) {
    return tell(status_of(error.kind()), error.what());
  } catch (const std::bad_alloc&) {
    return tell(WAYGRID_NO_MEMORY, "there is not enough memory");
  } catch (const std::exception& error) {
    return tell(WAYGRID_INTERNAL_ERROR, error.what());
  } catch (...) {
    return tell(WAYGRID_INTERNAL_ERROR, "an unknown exception was thrown");
  }
}

void refuse_null(std::string_view name) {
  throw Refusal{WAYGRID_NULL_ARGUMENT, fill_in("the argument '{}' is null", name)};
}

}  // namespace waygrid::detail::c

const char* waygrid_message() { return waygrid::detail::c::last_message.data(); }

// The view is of a whole literal, so a zero follows it.
const char* waygrid_version() { return waygrid::version().data(); }
