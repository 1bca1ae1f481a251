// For each language, the project that runs a function as LeetCode or Programmers would: with what
// that judge supplies unasked, and in its way of passing arrays.
#pragma once

#include "judge/source/language.hpp"

namespace waygrid::detail {

/// Throws `Error` for a type that the judge's C has no way to pass.
Project c_function(std::string source, const Signature& signature);
Project cpp_function(std::string source, const Signature& signature);
Project java_function(std::string source, const Signature& signature);
Project javascript_function(std::string source, const Signature& signature);
Project python_function(std::string source, const Signature& signature);
Project rust_function(std::string source, const Signature& signature);

/// A whole program in Java, whose file must be named after its class.
Project java_program(std::string source);
/// A whole program in Python, with the script that stands in for a compiler.
Project python_program(std::string source);

}  // namespace waygrid::detail
