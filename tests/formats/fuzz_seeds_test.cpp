// Puts the fuzzers' seeds, and the inputs on which they found faults, through the same checks.
#include <gmock/gmock.h>

#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>

#include "support/files.hpp"
#include "targets/oracles.hpp"
#include "targets/targets.hpp"

namespace waygrid::detail::test {
namespace {

/// A seed that has gone bad would leave its reader's depths unfuzzed.
bool should_be_accepted(const std::filesystem::path& seed) {
  const std::set<std::string> parts_of_maps{".tj", ".tsj", ".tsx", ".tx"};
  return !seed.filename().string().starts_with("bad-") && !parts_of_maps.contains(seed.extension());
}

TEST(FuzzSeeds, KeepEveryPromiseWholeOrCutShort) {
  int targets = 0;
  for (const auto& folder : std::filesystem::directory_iterator(source_path("fuzz/seeds"))) {
    if (!folder.is_directory()) continue;
    ++targets;
    const fuzz::Target target = fuzz::find_target(folder.path().filename().string());
    for (const auto& seed : std::filesystem::directory_iterator(folder)) {
      SCOPED_TRACE(seed.path());
      const std::string bytes = contents_of(seed);
      EXPECT_EQ(target(bytes), should_be_accepted(seed));
      for (std::size_t length = 0; length < bytes.size(); length += 1 + length / 16) {
        EXPECT_NO_THROW(target(bytes.substr(0, length))) << length;
      }
    }
  }
  EXPECT_GE(targets, 10);
}

TEST(FuzzSeeds, TheChecksCatchAFaultyReader) {
  const auto examine_refusal = [](const char* message, std::int64_t line, std::int64_t column) {
    fuzz::examine("ab\n", [&](Input&) -> std::string {
      throw Error(message, {fuzz::kInputName, line, column});
    });
  };
  EXPECT_NO_THROW(examine_refusal("é", 1, 3));
  EXPECT_THROW(examine_refusal("a", 1, 4), std::logic_error);
  EXPECT_THROW(examine_refusal("a", 3, 1), std::logic_error);
  EXPECT_THROW(examine_refusal("a\nb", 1, 1), std::logic_error);
  EXPECT_THROW(examine_refusal("\xED\xA0\x80", 1, 1), std::logic_error);
  const auto takes_one_piece = [](Input& input) { return std::string(input.peek(1)); };
  EXPECT_THROW(fuzz::examine(std::string(62, 'a'), takes_one_piece), std::logic_error);
}

}  // namespace
}  // namespace waygrid::detail::test
