// Java, JavaScript and Rust need tools that the other tests do not, so their tests are disabled
// here and run by scripts/test-languages.
#include <gmock/gmock.h>

#include <filesystem>

#include "io/stream/json.hpp"
#include "judge/inputs/case_generator.hpp"
#include "judge/problems/problems.hpp"
#include "judge/run/grader.hpp"
#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

struct LanguageCase {
  std::string ending;
  // Functions that take a value of each kind, and give back something of each.
  std::string leetcode;
  std::string programmers;
  std::string hoarder{};  ///< A program that takes ever more memory.

  friend std::ostream& operator<<(std::ostream& stream, const LanguageCase& language) {
    return stream << language.ending;
  }
};

class InEachLanguage : public testing::TestWithParam<LanguageCase> {
 protected:
  std::string saved(std::string_view text) const {
    return scratch_.write("my \"first\" $try." + GetParam().ending, text);
  }

  Json result_of(std::string_view source, const Signature& signature,
                 std::string_view input) const {
    const detail::Run run = Submission(saved(source), signature, 1024)
                                .run(input, {std::chrono::seconds(30), 1 << 20, 1 << 30});
    EXPECT_EQ(run.crash, "") << run.errors;
    return Json::parse(run.output);
  }

 private:
  Scratch scratch_;
};

TEST_P(InEachLanguage, SolutionsAsPeopleSubmitThemAreRight) {
  int solutions = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(source_path("tests/judge/sources"))) {
    const std::filesystem::path name = entry.path().stem();
    if (name.extension() != "." + GetParam().ending) continue;
    ++solutions;
    const Problem& problem = find_problem(name.stem().string());
    const HuntOptions options{.source = saved(contents_of(entry.path())),
                              .time_limit = std::chrono::seconds(30)};
    Grader grader(problem, options);
    CaseGenerator generator(as_hunted(problem, options), 0, 0);
    for (int count = 0; count < 5; ++count) {
      const Observation seen = grader.observe(random_case(generator));
      EXPECT_EQ(seen.grade.why, "") << name << seen.errors;
      EXPECT_FALSE(seen.has_extra_text) << name;
    }
  }
  EXPECT_GT(solutions, 0);
}

TEST_P(InEachLanguage, EachKindOfValueIsPassedInTheJudgesOwnWay) {
  using enum Signature::Type::Scalar;
  const std::vector<Signature::Parameter> parameters{
      {{Char, 2}, "maze"}, {{Int, 1}, "cell"}, {{String, 1}, "rows"}, {{Long}, "k"}};
  EXPECT_EQ(result_of(GetParam().leetcode, {{Long, 1}, "mixedBag", parameters},
                      R"([[".","+"," "],["\"",".","."]])"
                      "\n[0,-7]\n[\"ab\",\"c d\"]\n5000000000\n"),
            Json::array({int{'"'}, 3, -7, int{'d'}, 2, 5'000'000'000}));
  EXPECT_EQ(result_of(GetParam().programmers,
                      {{String}, "solution", {{{Int, 2}, "maps"}, {{String, 1}, "rows"}}},
                      "[[9,9,9],[9,9,1]]\n[\"no\",\"a \\\"b\"]\n"),
            "a \"b");
}

TEST_P(InEachLanguage, ErrorsNameTheUsersFileAndLine) {
  const std::string file = saved("\n\n) answer");
  try {
    const Submission built(file, Signature{{}, "answer", {}}, 1024);
    FAIL() << "it compiled";
  } catch (const ProgramFailure& failure) {
    EXPECT_THAT(failure.quotes, testing::AnyOf(testing::HasSubstr(file + ":3"),
                                               testing::HasSubstr(file + "\", line 3")));
  }
}

TEST_P(InEachLanguage, TheMemoryLimitIsOnTopOfTheRuntime) {
  const detail::Run run = Submission(saved(GetParam().hoarder), {}, 16)
                              .run("", {std::chrono::seconds(30), 100, 16 << 20});
  EXPECT_EQ(run.overrun, Overrun::Memory) << run.errors;
  EXPECT_EQ(run.output, "started\n");
}

INSTANTIATE_TEST_SUITE_P(
    Languages, InEachLanguage,
    testing::Values(LanguageCase{"c", R"(
long long* mixedBag(char** maze, int mazeSize, int* mazeColSize, int* cell, int cellSize,
                    char** rows, int rowsSize, long long k, int* returnSize) {
  long long bag[] = {maze[mazeSize - 1][0], mazeColSize[1], cell[cellSize - 1], rows[1][2], rowsSize, k};
  *returnSize = 6;
  return memcpy(malloc(sizeof bag), bag, sizeof bag);
})",
                                 R"(
char* solution(int** maps, size_t maps_rows, size_t maps_cols, const char* rows[], size_t rows_len) {
  return (char*)rows[rows_len - maps[maps_rows - 1][maps_cols - 1]];
})",
                                 R"(
#include <stdio.h>
#include <stdlib.h>
int main() { puts("started"); fflush(stdout); for (;;) *(volatile char*)malloc(1000) = 1; })"},
                    LanguageCase{"py", R"(
class Solution:
    def mixedBag(self, maze: List[List[str]], cell, rows, k):
        return [ord(maze[1][0]), len(maze[1]), cell[1], ord(rows[1][2]), len(rows), pow(k, 1, 2 * k)]
)",
                                 "def solution(maps, rows):\n    return rows[maps[1][2]]", R"(
print("started", flush=True)
hoard = []
while True:
    hoard.append("x" * (1 << 20))
)"},
                    LanguageCase{"cpp", R"(
class Solution {
 public:
  vector<long long> mixedBag(vector<vector<char>>& maze, vector<int>& cell, vector<string>& rows, long long k) {
    return {maze[1][0], ssize(maze[1]), cell[1], rows[1][2], ssize(rows), k};
  }
};)",
                                 R"(
#include <string>
#include <vector>
using namespace std;
string solution(vector<vector<int>> maps, vector<string> rows) { return rows[maps[1][2]]; })",
                                 R"(
#include <cstdio>
int main() { std::puts("started"); std::fflush(stdout); for (;;) *new volatile long = 1; })"}));

INSTANTIATE_TEST_SUITE_P(
    DISABLED_Languages, InEachLanguage,
    testing::Values(LanguageCase{"java", R"(
class Pair {}
public class Solution {
  public List<Long> mixedBag(char[][] maze, int[] cell, String[] rows, long k) {
    return LongStream.of(maze[1][0], maze[1].length, cell[1], rows[1].charAt(2), rows.length, k)
        .boxed().collect(Collectors.toList());
  }
})",
                                 R"(
class Solution {
  public String solution(int[][] maps, String[] rows) { return rows[maps[1][2]]; }
})",
                                 R"(
class Main {
  public static void main(String[] words) {
    System.out.println("started");
    for (var hoard = new java.util.ArrayList<int[]>();;) hoard.add(new int[1000]);
  }
})"},
                    LanguageCase{"js", R"(
class Queue {}
const mixedBag = (maze, cell, rows, k) => {
  const older = new MaxPriorityQueue({priority: row => row.length});
  rows.forEach(row => older.enqueue(row));
  return [maze[1][0].charCodeAt(), maze[1].length, cell[1], older.dequeue().element.charCodeAt(2), rows.length, k];
})",
                                 "function solution(maps, rows) { return rows[maps[1][2]]; }", R"(
console.log("started");
for (const hoard = []; ; ) hoard.push(Array(1000).fill(1));)"},
                    LanguageCase{"rs", R"(
#![allow(unused)]
struct Solution;
impl Solution {
    pub fn mixed_bag(maze: Vec<Vec<char>>, cell: Vec<i32>, rows: Vec<String>, k: i64) -> Vec<i64> {
        vec![maze[1][0] as i64, maze[1].len() as i64, cell[1] as i64, rows[1].as_bytes()[2] as i64, rows.len() as i64, k]
    }
}
fn main() {})",
                                 "fn solution(maps: Vec<Vec<i32>>, rows: Vec<String>) -> String { "
                                 "rows[maps[1][2] as usize].clone() }",
                                 R"(
fn main() {
    println!("started");
    let mut hoard = vec![];
    while hoard.len() < 1 << 20 { hoard.push(vec![1u8; 1000]) }
    println!("{:?}", hoard[std::env::args().count()]);
})"}));

TEST(DISABLED_LanguagesOnLeetCode, JavaHasPair) {
  const Scratch scratch;
  const std::string file = scratch.write("a.java", R"(class Solution {
    public String solve(int unused) {
      Pair<Integer, String> pair = new Pair<>(1, "a");
      return pair + " " + pair.getKey() + new HashSet<>(List.of(pair)).contains(new Pair<>(1, "a"));
    }
  })");
  Submission program(file, Signature{{Signature::Type::Scalar::String}, "solve", {{{}, "unused"}}},
                     256);
  EXPECT_EQ(program.run("0\n", {std::chrono::seconds(60), 1000, 1 << 30}).output, R"("1=a 1true")");
}

TEST(DISABLED_LanguagesAsCommands, JavaMayCompileAsItStartsButNeedsTheRightClass) {
  const Scratch scratch;
  // It is right on maps of up to 2 x 2, where one break always suffices.
  const std::string file = scratch.write("Main.java", R"(
public class Main {
  public static void main(String[] words) {
    var in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt() - 1);
  }
})");
  const Outcome slow =
      run_waygrid({"hunt", "boj-2206", "--max-side", "2", "--budget", "0.1", "--", "java", file});
  EXPECT_EQ(slow.exit_code, 3) << slow.out << slow.err;

  const Outcome lost =
      run_waygrid({"hunt", "boj-2206", "--", "java", "-cp", scratch.path(""), "Mian"});
  EXPECT_EQ(lost.exit_code, 2);
  EXPECT_THAT(lost.err, testing::ContainsRegex("does not run.*Mian"));
}

}  // namespace
}  // namespace waygrid::detail::test
