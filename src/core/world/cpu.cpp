#include "core/world/cpu.hpp"

#include <array>
#include <atomic>
#include <cstdlib>

#include "core/text/messages.hpp"
#include "waygrid/error.hpp"
#include "waygrid/version.hpp"

// glibc has asked the processor already. In a virtual machine, asking again takes 0.1 ms.
#if defined(WAYGRID_TARGET) && __has_include(<sys/platform/x86.h>) && !defined(__clang__)
#include <sys/platform/x86.h>
#define WAYGRID_CPU_HAS(glibc_name, name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define WAYGRID_CPU_HAS(glibc_name, name) WAYGRID_CPU_SUPPORTS(name)
#endif

namespace waygrid::detail {
namespace {

CpuPath path_from_environment() {
  const std::vector<CpuPath> supported = supported_cpu_paths();
  const char* const wanted = std::getenv("WAYGRID_CPU");
  if (supported.empty()) throw Error("this was built for another processor; build it again");
  if (wanted == nullptr || *wanted == '\0') return supported.back();
  std::string names;
  for (const CpuPath path : supported) {
    if (name_of(path) == wanted) return path;
    names.append(names.empty() ? "" : ", ").append(name_of(path));
  }
  throw Error(fill_in("WAYGRID_CPU is {}, but this build on this processor can run only: {}",
                      in_quotes(wanted), names));
}

std::atomic<CpuPath>& chosen_path() {
  static std::atomic<CpuPath> path{path_from_environment()};
  return path;
}

}  // namespace

std::string_view name_of(CpuPath path) {
  constexpr std::array<std::string_view, 3> kNames{"baseline", "avx2", "avx512"};
  return kNames.at(static_cast<std::size_t>(path));
}

std::vector<CpuPath> supported_cpu_paths() {
  std::vector<CpuPath> paths;
  if (WAYGRID_HAS_PATH(16)) paths.push_back(CpuPath::Baseline);
#ifdef WAYGRID_TARGET
  if (!WAYGRID_CPU_HAS(AVX2, "avx2") || !WAYGRID_CPU_HAS(BMI2, "bmi2")) return paths;
  if (WAYGRID_HAS_PATH(32)) paths.push_back(CpuPath::Avx2);
  if (WAYGRID_HAS_PATH(64) && WAYGRID_CPU_HAS(AVX512BW, "avx512bw") &&
      WAYGRID_CPU_HAS(AVX512VL, "avx512vl")) {
    paths.push_back(CpuPath::Avx512);
  }
#endif
  return paths;
}

CpuPath cpu_path() { return chosen_path().load(std::memory_order_relaxed); }

void force_cpu_path(CpuPath path) { chosen_path().store(path, std::memory_order_relaxed); }

}  // namespace waygrid::detail

namespace waygrid {

std::string_view cpu_name() { return name_of(detail::cpu_path()); }

std::string_view version() { return WAYGRID_VERSION; }

}  // namespace waygrid
