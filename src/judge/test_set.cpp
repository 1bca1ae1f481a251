#include "judge/test_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "judge/inputs/directed_cases.hpp"
#include "judge/inputs/extreme_inputs.hpp"

namespace waygrid::detail {

std::vector<TestFile> make_test_set(const Problem& problem, std::int64_t most_side,
                                    std::uint64_t seed) {
  constexpr int kDefeatsOfEachModel = 2;
  constexpr int kRandomTests = 12;
  constexpr std::int64_t kMostCellsModelled = 1000;
  require_answer(problem);
  CaseGenerator generator(problem, most_side, seed);
  const std::vector<Model> models = models_for(problem);
  std::vector<TestFile> tests;
  std::set<std::string> inputs;
  const auto add = [&](std::string_view kind, const TestCase& test_case) {
    TestFile test{fmt::format("{:03}-{}", tests.size() + 1, kind),
                  input_text(problem, test_case.input), test_case.expected};
    if (!inputs.insert(test.input).second) return;
    for (const Model& model : models) {
      const std::string_view name = model.mistake().name;
      if (!test.defeats.empty() && test.defeats.back() == name) continue;
      if (cell_count(test_case.input) > kMostCellsModelled && !model.needs_size()) continue;
      if (model.is_defeated_by(test_case)) test.defeats.push_back(name);
    }
    tests.push_back(std::move(test));
  };

  for (const TestCase& test_case : boundary_cases(generator)) add("boundary", test_case);
  for (const TestCase& test_case : directed_cases(generator, models, kDefeatsOfEachModel))
    add("directed", test_case);
  for (int count = 0; count < kRandomTests; ++count) add("random", random_case(generator));
  for (const Extreme& extreme : extreme_inputs(generator)) {
    add(extreme.name, generator.test_case(extreme.make()));
  }
  return tests;
}

std::string defeats_table(const Problem& problem, const std::vector<TestFile>& tests) {
  constexpr std::string_view kLine = "{:<29}{}\n";
  std::string table = fmt::format(kLine, "mistake", "defeated by");
  if (models_for(problem).empty())
    return fmt::format("No mistakes are catalogued for {}.\n", problem.id);
  for (const Mistake& mistake : mistakes()) {
    if (!mistake.applies_to(problem)) continue;
    std::vector<std::string> numbers;
    for (const TestFile& test : tests) {
      if (std::find(test.defeats.begin(), test.defeats.end(), mistake.name) == test.defeats.end()) {
        continue;
      }
      numbers.push_back(test.name.substr(0, test.name.find('-')));
    }
    if (numbers.empty()) numbers.emplace_back("none at this size");
    table += fmt::format(kLine, mistake.name, fmt::join(numbers, " "));
  }
  return table;
}

}  // namespace waygrid::detail
