// Inputs that are too large, too long or not fit to print.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::detail::test {
namespace {

TEST(HardInput, ABatchGoesOnAfterALineThatIsTooLongOrHasTooManyKeys) {
  std::string keys = "{";
  for (int key = 0; key < 100'000; ++key) keys += "\"k" + std::to_string(key) + "\":1,";
  const std::string too_long = "{\"from\": [" + std::string(9 << 20, ' ') + "0, 0]}";
  const Scratch folder;
  const Outcome outcome = run_waygrid({"batch", folder.write("map.txt", "SG\n")},
                                      "{}\n" + too_long + "\r\n" + keys + "\n{}\n" + too_long);
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_THAT(outcome.out, testing::MatchesRegex(R"(\{"solved":true.*
\{"error":"this line is past the limit of 8388608 bytes","line":2\}
\{"error":"unknown setting 'k0'.*"line":3\}
\{"solved":true.*
\{"error":"this line is past the limit of 8388608 bytes","line":5\}
)"));
}

TEST(HardInput, ABatchFinishesWithMoreThreadsThanThereIsMemoryFor) {
  std::string map;
  for (int row = 0; row < 1500; ++row) map += std::string(1500, '.') + '\n';
  std::string queries;
  for (int query = 0; query < 300; ++query)
    queries += R"({"from": [0, 0], "to": [99, 99]})"
               "\n";
  const Scratch folder;
  const Outcome outcome =
      run_waygrid({"batch", folder.write("map.txt", map), "--breaks", "3", "--threads", "64"},
                  queries, memory_cap());
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(std::count(outcome.out.begin(), outcome.out.end(), '\n'), 300);
}

TEST(HardInput, NamesAndArgumentsAreSpeltOut) {
  const std::string odd = "a\x1b[2J\nb";
  const Scratch folder;
  const std::string sample = folder.write(odd, "2 2\n00\n00\n");
  const std::vector<std::vector<std::string>> commands{{"solve", odd},
                                                       {"solve", "--" + odd},
                                                       {"solve", "-", odd},
                                                       {"validate", "boj-2206", sample},
                                                       {"validate", "boj-4179", sample},
                                                       {"show", sample, "-o", sample + "/x.png"},
                                                       {"hunt", "boj-2206", "--", odd}};
  for (const std::vector<std::string>& words : commands) {
    const Outcome outcome = run_waygrid(words);
    const std::string all = outcome.out + outcome.err;
    EXPECT_THAT(all, testing::HasSubstr("a\\x1B[2J\\x0Ab")) << words.front();
    EXPECT_EQ(all.find('\x1b'), std::string::npos) << words.front();
  }
}

TEST(HardInput, ATimeThatDoesNotFitIsRefusedAndABudgetIsEndless) {
  const std::string huge = "10000000000000000000";
  const Scratch folder;
  const std::string map = folder.write("map.txt", "FS.G\n");
  for (const std::string name : {"wait", "fire-every"}) {
    const std::string refusal = "expected a whole number from";
    EXPECT_THAT(run_waygrid({"solve", map, "--" + name, huge}).err, testing::HasSubstr(refusal));
    EXPECT_THAT(run_waygrid({"solve"}, fmt::format("{}: {}\nFS.G", name, huge)).err,
                testing::HasSubstr(refusal));
    for (const std::string& value : {huge, '"' + huge + '"'}) {
      EXPECT_THAT(run_waygrid({"batch", map}, fmt::format(R"({{"{}": {}}})", name, value)).out,
                  testing::HasSubstr(refusal));
    }
    EXPECT_LE(run_waygrid({"solve", map, "--" + name, "9223372036854775807"}).exit_code, 1);
  }
  EXPECT_EQ(run_waygrid({"solve", "--breaks", huge}, "S#G").exit_code, 0);
}

TEST(HardInput, PlainTextHasEachStartOnceAndInItsOrder) {
  const Outcome outcome =
      run_waygrid({"convert", "--from", "0,2", "--from", "0,0", "--from", "0,2"}, "...G");
  EXPECT_EQ(outcome.out, "from: 0,2\nfrom: 0,0\nS.SG\n");
  EXPECT_EQ(run_waygrid({"convert"}, outcome.out).out, outcome.out);
}

}  // namespace
}  // namespace waygrid::detail::test
