// The languages in which a solution may be given as a source file. Each has a file of its own.
#pragma once

#include <filesystem>

#include "judge/inputs/tokens.hpp"
#include "judge/problems/problem.hpp"

namespace waygrid::detail {

/// Java and Node take far longer to start than to answer a small input. A host starts once, and
/// runs the program afresh on each of many inputs. It only imitates a process, so an input that
/// does not come out right there proves nothing, and is run again by itself.
constexpr std::string_view kHostEntry = "waygrid_host";
/// It stands between a host's inputs, and after each of its outputs.
constexpr char kHostSeparator = '\f';

/// Starts the line on which a driver prints the result. What the function itself prints does not
/// count, as on the judges.
constexpr std::string_view kResultMark = "@waygrid-result";

/// What is written into an empty folder to be built there.
struct Project {
  struct File {
    std::string name;
    std::string text;
  };

  /// The first is the user's own, with every line where it was.
  std::vector<File> files{};
  std::string entry = "solution";  ///< What is compiled or run: a file's stem, or Java's class.
  bool is_class_main = true;       ///< False for Java that is in a package, or under another name.

  std::string& source() { return files.front().text; }
  /// Puts the text in each such gap that our own files still have.
  void fill(std::string_view gap, std::string_view text);
};

struct Language {
  std::string_view name{};
  std::string_view endings{};  ///< With spaces between, and the usual one first.
  Runtime runtime = Runtime::Native;
  std::string_view Judge::*compilers = nullptr;  ///< If judges differ in them.
  /// Commands, as words with a space between. In a word, `{folder}` stands for the project's,
  /// `{entry}` for its entry, `{memory}` for the limit in MB, and `{printed}` for what the build
  /// printed. The words `{compiler}`, `{defines}` and `{files}` each stand for several.
  std::string_view build{};
  std::string_view run = "{folder}/program";

  /// What a right program needs beyond what it would in C.
  int time_factor = 1;
  std::int64_t start_up_ms = 0;
  std::int64_t runtime_mb = 0;
  std::string_view out_of_memory{};  ///< What its runtime says when it meets the limit by itself.

  /// A program that calls a function on the arguments that it reads; see wire.cpp. Its gaps are
  /// `@FUNCTION@`, `@COUNT@` for the number of parameters, `@MARK@` and `@SUPPLIED@`.
  std::string_view driver{};
  bool driver_speaks_json = false;
  /// What LeetCode supplies unasked, and what its function's name follows in a call.
  std::string_view supplied{};
  std::string_view owner{};
  std::string_view host{};  ///< With the gap `@ENTRY@`; empty if the runtime is quick to start.

  /// What more must be done to any project, to one with a driver, and to one with a host.
  void (*prepare)(Project&) = nullptr;
  void (*fit_driver)(Project&, const Signature&) = nullptr;
  void (*fit_host)(Project&) = nullptr;

  /// The source as a whole program, with no driver or host.
  Project program(std::string source) const;
  /// Throws `Error` for a function whose types the judge has no way to pass in this language.
  Project project(std::string source, const std::optional<Signature>& function) const;
};

extern const Language c_language, cpp_language, java_language, javascript_language, pypy_language,
    python_language, rust_language;

/// By the file's ending; null if it has none of ours.
const Language* language_of(const std::filesystem::path& file);

/// The same, but PyPy for Python if that is wanted or its first line asks for it. Throws `Error` if
/// the file is no source.
const Language& language_for(const std::filesystem::path& file, bool wants_pypy);

/// `.c, .cpp, ... or .rs`
std::string listed_endings();

/// Without a byte-order mark. Throws `Error` if the file cannot be read as source code.
std::string read_source(const std::filesystem::path& file);

/// Just enough reading of Java and Rust to tell what a file declares: its words and single marks,
/// as views into it, less comments and quoted text.
Tokens code_tokens(std::string_view source);

}  // namespace waygrid::detail
