// What programs with a known mistake do on an input, worked out without running any.
#pragma once

#include "judge/mistakes/flaw.hpp"
#include "judge/run/grade.hpp"

namespace waygrid::detail {

/// How likely a mistake is to show on an input.
enum class Risk : std::uint8_t {
  None,
  Slight,  ///< A failure here is put down to it, but is no evidence for it.
  Real,
  Certain,
};

/// One form of a mistake, in all the variants that we know.
class Model : public Flaw {
 public:
  Model(const Mistake& mistake, int form);

  const Mistake& mistake() const { return *row; }
  /// Whether it foretells what is printed. If not, it only has a `risk`.
  bool is_exact() const { return mistake().spread < Mistake::Spread::Anything; }
  /// Whether only a large input can show it, and it is cheap enough to ask of one.
  bool needs_size() const;
  bool can_cause(Symptom symptom) const;

  /// Whether every variant fails.
  bool is_defeated_by(const TestCase& test_case) const;
  /// Whether working out every variant is quick enough for a hunt's budget.
  bool is_affordable(const TestCase& test_case) const;
  /// Whether any variant may fail. Where that is not affordable to know, it may.
  bool may_fail(const TestCase& test_case) const;
  /// Whether some variant's output normalises to this.
  bool prints(const TestCase& test_case, std::string_view normalised) const;
  /// For a model that is not exact.
  Risk risk(const TestCase& test_case) const;

 private:
  std::vector<Variant> variants_;
};

/// Each form of each mistake that a solution of the problem can have. There are none unless it
/// is a plain maze under rules that the models know.
std::vector<Model> models_for(const Problem& problem);

}  // namespace waygrid::detail
