#include "judge/package/test_set.hpp"

#include <fmt/ranges.h>

#include <set>

#include "judge/inputs/directed_cases.hpp"
#include "judge/inputs/extreme_inputs.hpp"
#include "judge/run/reference.hpp"

namespace waygrid::detail {
namespace {

struct Candidate {
  enum class Kind : std::uint8_t { Boundary, Directed, Random, Extreme };

  Kind kind;
  std::size_t number;  // In the order of their making.
  TestFile test;
  std::pair<std::int64_t, Measure> size;  // Its cells, then its answer.
};

std::vector<std::string_view> mistakes_defeated(const TestCase& test_case,
                                                const std::vector<Model>& models) {
  constexpr std::int64_t kMostCellsModelled = 1000;
  std::vector<std::string_view> names;
  for (const Model& model : models) {
    if (!names.empty() && names.back() == model.mistake().name) continue;
    if (cell_count(test_case.input) > kMostCellsModelled && !model.needs_size()) continue;
    if (model.is_defeated_by(test_case)) names.push_back(model.mistake().name);
  }
  return names;
}

std::vector<Candidate> make_candidates(CaseGenerator& generator, const TestSetOptions& options) {
  constexpr int kDefeatsOfEachModel = 2;
  constexpr int kRandomTests = 12;
  constexpr int kMostMissesInARow = 500;
  using Kind = Candidate::Kind;
  const std::vector<Model> models = models_for(generator.problem);
  std::vector<Candidate> candidates;
  std::set<std::string> inputs;
  // Returns false if the input is there already, or is too large for the reference.
  const auto add = [&](Kind kind, const std::string& name, TestCase test_case) {
    const std::string input = input_text(generator.problem, test_case.input);
    if (!inputs.insert(input).second) return false;
    if (options.reference != nullptr && !options.reference->answer(test_case)) return false;
    candidates.push_back({kind,
                          candidates.size(),
                          {name, input, test_case.expected, mistakes_defeated(test_case, models)},
                          {cell_count(test_case.input), test_case.measures.front()}});
    return true;
  };
  for (const TestCase& tiny : boundary_cases(generator)) add(Kind::Boundary, "boundary", tiny);
  for (const TestCase& telling : directed_cases(generator, models, kDefeatsOfEachModel)) {
    add(Kind::Directed, "directed", telling);
  }
  const auto add_random = [&] { return add(Kind::Random, "random", random_case(generator)); };
  for (int count = 0; count < kRandomTests; ++count) add_random();
  for (const Extreme& extreme : extreme_inputs(generator)) {
    add(Kind::Extreme, extreme.name, generator.test_case(extreme.make()));
  }
  for (int misses = 0; std::ssize(candidates) < options.count && misses < kMostMissesInARow;) {
    misses = add_random() ? 0 : misses + 1;
  }
  return candidates;
}

// The largest test, then a greedy cover of the mistakes, then the rarest kind each time.
void keep_strongest(std::vector<Candidate>& all, std::int64_t count, Random& random) {
  random.shuffle(all);
  std::set<std::string_view> defeated;
  std::map<Candidate::Kind, std::int64_t> kept;
  const auto worth = [&](const Candidate& candidate) {
    const auto is_fresh = [&](std::string_view name) { return !defeated.contains(name); };
    return std::pair(count_if(candidate.test.defeats, is_fresh), -kept[candidate.kind]);
  };
  for (auto next = all.begin(); next != all.begin() + count; ++next) {
    const auto best = std::max_element(next, all.end(), [&](auto& one, auto& other) {
      return next == all.begin() ? one.size < other.size : worth(one) < worth(other);
    });
    std::rotate(next, best, best + 1);
    ++kept[next->kind];
    defeated.insert(next->test.defeats.begin(), next->test.defeats.end());
  }
  all.erase(all.begin() + count, all.end());
}

}  // namespace

std::vector<TestFile> make_test_set(const Problem& problem, const TestSetOptions& options) {
  if (options.reference == nullptr) require_answer(problem);
  CaseGenerator generator(problem, options.most_side, options.seed);
  std::vector<Candidate> chosen = make_candidates(generator, options);
  if (options.count != 0 && options.count < std::ssize(chosen)) {
    keep_strongest(chosen, options.count, generator.random);
  }
  std::sort(chosen.begin(), chosen.end(), [](auto& left, auto& right) {
    return std::pair(left.kind, left.number) < std::pair(right.kind, right.number);
  });
  // Judges run tests in the order of their names, so the numbers have one width.
  const std::size_t width = std::max<std::size_t>(3, std::to_string(chosen.size()).size());
  std::vector<TestFile> tests;
  for (Candidate& candidate : chosen) {
    TestFile& test = tests.emplace_back(std::move(candidate.test));
    test.name = fmt::format("{:0{}}-{}", tests.size(), width, test.name);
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
      if (!contains(test.defeats, mistake.name)) continue;
      numbers.push_back(test.name.substr(0, test.name.find('-')));
    }
    if (numbers.empty()) numbers.emplace_back("none of these tests");
    table += fmt::format(kLine, mistake.name, fmt::join(numbers, " "));
  }
  return table;
}

}  // namespace waygrid::detail
