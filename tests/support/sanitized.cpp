// Apart from run_command.cpp, since tests on systems with no shell ask it too.
#include "support/run_command.hpp"

namespace waygrid::detail::test {

bool is_sanitized() { return WAYGRID_SANITIZED != 0; }

}  // namespace waygrid::detail::test
