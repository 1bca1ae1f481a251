// A fixed set of tests for a problem, as its author would give to a judge.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "problems/problems.hpp"

namespace waygrid::detail {

struct TestFile {
  std::string name;
  std::string input;
  std::string output;
  /// The known mistakes that fail here. Large tests are tried only on those that need size.
  std::vector<std::string_view> defeats{};
};

/// `most_side` is 0 for the judge's limit.
std::vector<TestFile> make_test_set(const Problem& problem, std::int64_t most_side,
                                    std::uint64_t seed);

/// A line for each mistake that the problem can have, with the tests that defeat it.
std::string defeats_table(const Problem& problem, const std::vector<TestFile>& tests);

}  // namespace waygrid::detail
