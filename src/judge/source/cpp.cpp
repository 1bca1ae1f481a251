#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "judge/source/language.hpp"

namespace waygrid::detail {
namespace {

// Programmers supplies nothing, and its solutions have globals such as `map` and `visit` that more
// headers would clash with. The driver comes before the solution, out of reach of its macros.
constexpr std::string_view kCppDriver = R"(#include <cstdio>
#include <string>
#include <vector>

namespace waygrid_driver {
long long number() {
  long long value = 0;
  return std::scanf("%lld", &value) == 1 ? value : 0;
}
template <class Value> void read(Value& value) { value = static_cast<Value>(number()); }
template <class Value> void write(const Value& value) { std::printf(" %lld", static_cast<long long>(value)); }

void read(std::string& text) {
  text = std::string(number(), ' ');
  for (char& byte : text) read(byte);
}
void write(const std::string& text) {
  write(text.size());
  for (const char byte : text) write(byte);
}

template <class Element>
void read(std::vector<Element>& elements) {
  elements = std::vector<Element>(number());
  for (Element& element : elements) read(element);
}
template <class Element>
void write(const std::vector<Element>& elements) {
  write(elements.size());
  for (const Element& element : elements) write(element);
}

template <class Value>
void report(const Value& result) {
  std::printf("\n@MARK@");
  write(result);
  std::printf("\n");
  std::fflush(stdout);
}

long long calls = number();
@DECLARATIONS@}
@SUPPLIED@
#define main waygrid_unused_main
#include "solution.cpp"
#undef main

signed main() {
  while (waygrid_driver::calls-- > 0) {
@READS@    waygrid_driver::report(@FUNCTION@(@ARGUMENTS@));
  }
}
)";

std::string cpp_type(Signature::Type type) {
  constexpr std::array kScalars{"int", "long long", "bool", "char", "std::string"};
  if (type.depth == 0) return kScalars.at(static_cast<std::size_t>(type.scalar));
  return fmt::format("std::vector<{}>", cpp_type({type.scalar, type.depth - 1}));
}

void fit_cpp_driver(Project& project, const Signature& signature) {
  std::string declarations;
  std::string reads;
  std::vector<std::string> arguments;
  for (const Signature::Parameter& parameter : signature.parameters) {
    declarations += fmt::format("{} argument_{};\n", cpp_type(parameter.type), arguments.size());
    arguments.push_back(fmt::format("waygrid_driver::argument_{}", arguments.size()));
    reads += fmt::format("  waygrid_driver::read({});\n", arguments.back());
  }
  project.fill("@DECLARATIONS@", declarations);
  project.fill("@READS@", reads);
  project.fill("@ARGUMENTS@", fmt::to_string(fmt::join(arguments, ", ")));
}

}  // namespace

constinit const Language cpp_language{
    .name = "C++",
    .endings = ".cpp .cc .cxx .c++",
    .compilers = &Judge::cpp_compilers,
    .build = "{compiler} -O2 {defines} {folder}/{entry}.cpp -o {folder}/program",
    .driver = kCppDriver,
    .supplied = "#include <bits/stdc++.h>\nusing namespace std;",
    .owner = "Solution().",
    .fit_driver = fit_cpp_driver};

}  // namespace waygrid::detail
