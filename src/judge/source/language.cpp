#include "judge/source/language.hpp"

#include <array>

#include "core/text/messages.hpp"

namespace waygrid::detail {
namespace {

constexpr std::array kLanguages{&c_language,    &cpp_language,        &python_language,
                                &java_language, &javascript_language, &rust_language};

std::string file_name(std::string_view stem, const Language& language) {
  return std::string(stem).append(tokens_of(language.endings).front());
}

}  // namespace

void Project::fill(std::string_view gap, std::string_view text) {
  for (File& file : std::span(files).subspan(1)) replace_each(file.text, gap, text);
}

Project Language::program(std::string source) const {
  Project made{{{file_name("solution", *this), std::move(source)}}};
  if (prepare != nullptr) prepare(made);
  return made;
}

Project Language::project(std::string source, const std::optional<Signature>& function) const {
  Project made = program(std::move(source));
  if (function) {
    const bool is_leetcode = !function->is_programmers_style();
    made.entry = "waygrid_driver";
    made.files.push_back({file_name(made.entry, *this), std::string(driver)});
    if (fit_driver != nullptr) fit_driver(made, *function);
    made.fill("@FUNCTION@", std::string(is_leetcode ? owner : "") + function->name);
    made.fill("@COUNT@", std::to_string(function->parameters.size()));
    made.fill("@MARK@", kResultMark);
    made.fill("@SUPPLIED@", is_leetcode ? supplied : "");
  }
  if (!host.empty()) made.files.push_back({file_name(kHostEntry, *this), std::string(host)});
  if (fit_host != nullptr) fit_host(made);
  made.fill("@ENTRY@", made.entry);
  return made;
}

const Language* language_of(const std::filesystem::path& file) {
  const std::string ending = lower_case(file.extension().string());
  for (const Language* const language : kLanguages) {
    if (contains(tokens_of(language->endings), ending)) return language;
  }
  return nullptr;
}

const Language& language_for(const std::filesystem::path& file, bool wants_pypy) {
  const Language* const language = language_of(file);
  if (language == nullptr) {
    throw Error("is not a source file; expected " + listed_endings(), {file.string()});
  }
  if (language != &python_language) return *language;
  const std::string text = read_source(file);
  const bool names_pypy = text.starts_with("#!") && text.find("pypy") < text.find('\n');
  return wants_pypy || names_pypy ? pypy_language : python_language;
}

std::string listed_endings() {
  Tokens endings;
  endings.reserve(kLanguages.size());
  for (const Language* const language : kLanguages) {
    endings.push_back(tokens_of(language->endings).front());
  }
  return listed(endings, "or");
}

std::string read_source(const std::filesystem::path& file) {
  constexpr std::size_t kMostSourceBytes = std::size_t{16} << 20;
  return read_program_text(Input::from_file(file), kMostSourceBytes);
}

}  // namespace waygrid::detail
