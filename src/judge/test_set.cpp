#include "judge/test_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "judge/directed_exams.hpp"
#include "judge/extreme_trials.hpp"

namespace waygrid {

std::vector<TestCase> make_test_set(const Problem& problem, std::int64_t most_side,
                                    std::uint64_t seed) {
  constexpr int kDefeatsOfEachModel = 2;
  constexpr int kRandomTests = 12;
  constexpr std::int64_t kMostCellsModelled = 1000;
  Setter setter(problem, most_side, seed);
  const std::vector<Model> models = models_for(problem);
  std::vector<TestCase> tests;
  std::set<std::string> inputs;
  const auto add = [&](std::string_view kind, const Exam& exam) {
    TestCase test{fmt::format("{:03}-{}", tests.size() + 1, kind), input_text(problem, exam.trial),
                  exam.expected};
    if (!inputs.insert(test.input).second) return;
    for (const Model& model : models) {
      const std::string_view name = model.mistake().name;
      if (!test.defeats.empty() && test.defeats.back() == name) continue;
      if (cell_count(exam.trial) > kMostCellsModelled && !model.needs_size()) continue;
      if (model.is_defeated_by(exam)) test.defeats.push_back(name);
    }
    tests.push_back(std::move(test));
  };

  for (const Exam& exam : boundary_exams(setter)) add("boundary", exam);
  for (const Exam& exam : directed_exams(setter, models, kDefeatsOfEachModel))
    add("directed", exam);
  for (int count = 0; count < kRandomTests; ++count) add("random", random_exam(setter));
  for (const Extreme& extreme : extreme_trials(setter)) {
    add(extreme.name, setter.exam(extreme.make()));
  }
  return tests;
}

std::string defeats_table(const Problem& problem, const std::vector<TestCase>& tests) {
  constexpr std::string_view kLine = "{:<29}{}\n";
  std::string table = fmt::format(kLine, "mistake", "defeated by");
  for (const Mistake& mistake : mistakes()) {
    if (!mistake.applies_to(problem)) continue;
    std::vector<std::string> numbers;
    for (const TestCase& test : tests) {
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

}  // namespace waygrid
