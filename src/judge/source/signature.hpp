#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace waygrid::detail {

/// The function that a solution is, on a judge that calls one.
struct Signature {
  struct Type {
    enum class Scalar : std::uint8_t { Int, Long, Bool, Char, String };

    Scalar scalar = Scalar::Int;
    int depth = 0;  ///< How many `[]` follow.
  };

  struct Parameter {
    Type type;
    std::string name;
  };

  Type result;
  std::string name;
  std::vector<Parameter> parameters;

  bool is_programmers_style() const { return name == "solution"; }
};

}  // namespace waygrid::detail
