// A fixed set of tests for a problem, and the files in which its author gives them to a judge.
#pragma once

#include <filesystem>

#include "judge/problems/problems.hpp"

namespace waygrid::detail {

class Reference;

struct TestFile {
  std::string name;
  std::string input;
  std::string output;
  /// The known mistakes that fail here. Large tests are tried only on those that need size.
  std::vector<std::string_view> defeats{};
};

struct TestSetOptions {
  std::int64_t most_side = 0;  ///< 0 for the judge's limit.
  std::uint64_t seed = 0;
  /// 0 for as many as it takes. There are fewer only if the limits allow no more inputs.
  std::int64_t count = 0;
  Reference* reference = nullptr;
};

std::vector<TestFile> make_test_set(const Problem& problem, const TestSetOptions& options);

/// A line for each mistake that the problem can have, with the tests that defeat it.
std::string defeats_table(const Problem& problem, const std::vector<TestFile>& tests);

struct PackageFile {
  std::string path;  ///< Within the package's folder.
  std::string bytes;
  bool is_executable = false;
  bool is_outline = false;  ///< The setter goes on to edit it.
};

/// In the `legacy` version of the Kattis format, which DOMjudge also reads. `reference` is the path
/// of the source that gave the answers, or empty.
std::vector<PackageFile> kattis_package(const Problem& problem, std::vector<TestFile> tests,
                                        const std::filesystem::path& reference);

/// Adds a list of its files, with their checksums, by which a later set knows them for ours.
void add_manifest(std::vector<PackageFile>& package);

/// The files of the earlier set in the folder that `package` would not overwrite, and that are
/// still as they were written. Throws `Error` if it would overwrite one that was not of that set.
std::vector<std::filesystem::path> leftovers_in(const std::filesystem::path& folder,
                                                const std::vector<PackageFile>& package);

}  // namespace waygrid::detail
