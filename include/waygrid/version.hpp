#pragma once

#include <string_view>

namespace waygrid {

/// The release, as `MAJOR.MINOR.PATCH`.
std::string_view version();

/// The code path in use: `baseline`, `avx2` or `avx512`. It is the best that the processor has,
/// unless the environment variable `WAYGRID_CPU` names another.
std::string_view cpu_name();

}  // namespace waygrid
