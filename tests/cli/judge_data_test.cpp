#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "support/files.hpp"
#include "support/run_command.hpp"

namespace waygrid::test {
namespace {

class FoundingProblem : public testing::TestWithParam<std::string> {};

TEST_P(FoundingProblem, EveryPublicCaseGivesItsAnswer) {
  const auto data = public_data();
  if (!data) GTEST_SKIP() << "WAYGRID_DATA is not set";
  int cases = 0;
  for (const char* folder : {"judge", "mistakes"}) {
    for (const auto& entry : std::filesystem::directory_iterator(*data / folder / GetParam())) {
      std::filesystem::path file = entry.path();
      if (file.extension() != ".in") continue;
      const Outcome outcome = run_waygrid({"judge", GetParam(), file});
      EXPECT_EQ(outcome.out, contents_of(file.replace_extension(".ans"))) << file << outcome.err;
      ++cases;
    }
  }
  EXPECT_GT(cases, 20);
}

INSTANTIATE_TEST_SUITE_P(Judge, FoundingProblem,
                         testing::Values("boj-2206", "boj-4179", "boj-17713"));

}  // namespace
}  // namespace waygrid::test
