// C has no array that knows its length, so each judge adds parameters of its own.
//
//   type      LeetCode                        Programmers
//   int[]     int* a, int aSize               int a[], size_t a_len
//   int[][]   int** a, int aSize, int* aCols  int** a, size_t a_rows, size_t a_cols
//
// On LeetCode, a function that returns an array also takes `int* returnSize`, and for rows
// `int** returnColumnSizes`. On Programmers it never says how long the array is.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/problems/problem_syntax.hpp"
#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

constexpr std::string_view kLeetCodeHeaders =
    "#include <assert.h>\n#include <ctype.h>\n#include <limits.h>\n#include <math.h>\n"
    "#include <stdint.h>\n#include <string.h>\n"
    "#if __has_include(<uthash.h>)\n#include <uthash.h>\n#endif\n";

// Arrays are passed as `void*`, which suits a parameter with `const` and one without. A string is
// an array of characters one level down, which ends in a 0.
constexpr std::string_view kCDriver = R"(#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum waygrid_scalar { waygrid_int, waygrid_long, waygrid_bool, waygrid_char, waygrid_string };
typedef struct { void* items; int size; int* column_sizes; } waygrid_array;

static long long waygrid_number(void) {
  long long number = 0;
  return scanf("%lld", &number) == 1 ? number : 0;
}

static waygrid_array waygrid_read(enum waygrid_scalar scalar, int depth) {
  const int size = waygrid_number(), is_text = depth == 1 && scalar == waygrid_string;
  const int widths[] = {sizeof(int), sizeof(long long), 1, 1, 1};
  void* const items = calloc(size + is_text, depth > 1 ? sizeof(void*) : widths[scalar]);
  int* const sizes = depth > 1 ? calloc(size, sizeof(int)) : NULL;
  for (int at = 0; at < size; ++at) {
    if (depth > 1) {
      const waygrid_array row = waygrid_read(scalar, depth - 1);
      ((void**)items)[at] = row.items;
      sizes[at] = row.size;
    }
    else if (scalar == waygrid_int) ((int*)items)[at] = waygrid_number();
    else if (scalar == waygrid_long) ((long long*)items)[at] = waygrid_number();
    else ((char*)items)[at] = waygrid_number();
  }
  return (waygrid_array){items, size, sizes};
}

static void waygrid_write(enum waygrid_scalar scalar, int depth, const void* items, int size, int* sizes) {
  if (depth == 1 && scalar == waygrid_string) for (size = 0; ((char*)items)[size];) ++size;
  printf(" %d", size);
  for (int at = 0; at < size; ++at) {
    if (depth > 1) waygrid_write(scalar, depth - 1, ((void**)items)[at], sizes ? sizes[at] : 0, NULL);
    else if (scalar == waygrid_int) printf(" %d", ((int*)items)[at]);
    else if (scalar == waygrid_long) printf(" %lld", ((long long*)items)[at]);
    else printf(" %d", ((char*)items)[at]);
  }
}
@SUPPLIED@
#define main waygrid_unused_main
#include "solution.c"
#undef main

signed main(void) {
  for (long long waygrid_calls = waygrid_number(); waygrid_calls > 0; --waygrid_calls) {
@READS@    waygrid_array waygrid_shape = {0};
    __auto_type waygrid_result = @FUNCTION@(@ARGUMENTS@);
    printf("\n@MARK@");
    @WRITE@;
    printf("\n");
    fflush(stdout);
  }
}
)";

// The first arguments of the driver's functions for arrays; empty for a type that is one number.
std::string c_array_type(Signature::Type type) {
  if (type.depth > 2) {
    throw Error("a function in C cannot take or return arrays of three dimensions");
  }
  const int depth = type.depth + (type.scalar == Signature::Type::Scalar::String ? 1 : 0);
  return depth == 0 ? ""
                    : fmt::format("waygrid_{}, {}", name_of(Signature::Type{type.scalar}), depth);
}

void fit_c_driver(Project& project, const Signature& signature) {
  const bool is_leetcode = !signature.is_programmers_style();
  if (!is_leetcode && signature.result.depth > 0) {
    throw Error(
        "a function in C for Programmers does not say how long the array that it returns is, "
        "so it cannot be hunted");
  }
  std::string reads;
  std::vector<std::string> arguments;
  for (const auto& [type, unused] : signature.parameters) {
    const std::string name = fmt::format("waygrid_argument_{}", arguments.size());
    const std::string array = c_array_type(type);
    reads += fmt::format("    __auto_type {} = waygrid_{}({});\n", name,
                         array.empty() ? "number" : "read", array);
    arguments.push_back(array.empty() ? name : name + ".items");
    if (type.depth > 0) arguments.push_back(name + ".size");
    if (type.depth > 1) arguments.push_back(name + ".column_sizes" + (is_leetcode ? "" : "[0]"));
  }
  if (signature.result.depth > 0) arguments.emplace_back("&waygrid_shape.size");
  if (signature.result.depth > 1) arguments.emplace_back("&waygrid_shape.column_sizes");
  const std::string result = c_array_type(signature.result);
  project.fill("@READS@", reads);
  project.fill("@ARGUMENTS@", fmt::to_string(fmt::join(arguments, ", ")));
  project.fill("@WRITE@",
               result.empty()
                   ? R"(printf(" %lld", (long long)waygrid_result))"
                   : "waygrid_write(" + result +
                         ", waygrid_result, waygrid_shape.size, waygrid_shape.column_sizes)");
}

}  // namespace

constinit const Language c_language{
    .name = "C",
    .endings = ".c",
    .compilers = &Judge::c_compilers,
    .build = "{compiler} -O2 {defines} {folder}/{entry}.c -o {folder}/program -lm",
    .driver = kCDriver,
    .supplied = kLeetCodeHeaders,
    .fit_driver = fit_c_driver};

}  // namespace waygrid::detail
