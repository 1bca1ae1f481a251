#include "judge/problems/judges.hpp"

#include "core/ranges.hpp"

namespace waygrid::detail {
namespace {

constexpr Judge kAnyJudge{.id = "", .name = "the judge"};

constexpr auto kJudges = std::to_array<Judge>({
    {.id = "atcoder",
     .name = "AtCoder",
     .other_names = "abc",
     .cpp_compilers = "g++ -std=gnu++20,g++ -std=gnu++2b,g++ -std=gnu++17,clang++ -std=c++20",
     .defines = "ONLINE_JUDGE ATCODER",
     .needs_class_main = true},
    {.id = "boj",
     .name = "Baekjoon",
     .other_names = "백준 backjoon baekjun acmicpc bj",
     .c_compilers = "gcc -std=gnu11,gcc -std=gnu99,gcc -std=gnu2x,clang -std=gnu11",
     .cpp_compilers = "g++ -std=gnu++20,g++ -std=gnu++17,g++ -std=gnu++14,g++ -std=gnu++2b,"
                      "g++ -std=gnu++98,clang++ -std=gnu++17",
     .defines = "ONLINE_JUDGE BOJ",
     .needs_class_main = true,
     .extra_time = {{{1, 0}, {2, 1}, {3, 2}, {3, 2}, {3, 2}}},
     .extra_memory = {{{1, 0}, {2, 16}, {2, 32}, {2, 128}, {2, 0}}}},
    {.id = "cses", .name = "CSES"},
    {.id = "leetcode",
     .name = "LeetCode",
     .other_names = "리트코드 lc",
     .c_compilers = "gcc -std=gnu11",
     // It has only the first. The second stands in where Clang is absent, or too old.
     .cpp_compilers = "clang++ -std=gnu++2b,g++ -std=gnu++2b",
     .defines = "",
     .sanitizes = true,
     .calls_share_a_process = true},
    {.id = "programmers",
     .name = "Programmers",
     .other_names = "프로그래머스 pgs",
     .cpp_compilers = "g++ -std=gnu++20,g++ -std=gnu++17,clang++ -std=gnu++17",
     .seconds = 10},
    {.id = "uva",
     .name = "UVa",
     .c_compilers = "gcc -ansi",
     .cpp_compilers = "g++ -std=c++11,g++ -std=gnu++98",
     .needs_class_main = true},
});

}  // namespace

std::span<const Judge> judges() { return kJudges; }

const Judge& judge_with_id(std::string_view id) {
  const Judge* const judge = first_with(kJudges, &Judge::id, id);
  return judge != nullptr ? *judge : kAnyJudge;
}

}  // namespace waygrid::detail
