// Before g++ 12.3, MinGW's `std::filesystem::path` writes narrow text as UTF-8, but reads it in the
// C locale. cli/CMakeLists.txt has the linker put this in the place of the function that reads.
#ifdef WAYGRID_WIDEN_SYMBOL

#include <codecvt>

namespace waygrid::detail::cli {

std::codecvt_base::result widen_utf8(const void* facet, std::mbstate_t& state, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     wchar_t* to_end, wchar_t*& to_next) asm(WAYGRID_WIDEN_SYMBOL);

std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}

}  // namespace waygrid::detail::cli

#endif
