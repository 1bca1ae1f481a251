#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <string>
#include <vector>

#include "console.hpp"

namespace waygrid::detail::cli {
namespace {

/// Whether the stream is a console that takes escape sequences, which this turns on.
bool is_terminal(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0 &&
         SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

/// The console outlives the process, so its code page is put back.
class Utf8Console {
 public:
  Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
  ~Utf8Console() { SetConsoleOutputCP(before_); }

 private:
  UINT before_ = GetConsoleOutputCP();
};

std::string in_utf8(const wchar_t* word) {
  const int size = WideCharToMultiByte(CP_UTF8, 0, word, -1, nullptr, 0, nullptr, nullptr);
  std::string text(static_cast<std::size_t>(size), '\0');
  WideCharToMultiByte(CP_UTF8, 0, word, -1, text.data(), size, nullptr, nullptr);
  return text;
}

}  // namespace

void prepare_process(int& argc, char**& argv) {
  static const Utf8Console console;
  for (std::FILE* const stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

  // Those that `main` is given have lost what the system's code page lacks.
  static std::vector<std::string> words;
  static std::vector<char*> pointers;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &argc);
  for (int index = 0; index < argc; ++index) words.push_back(in_utf8(wide[index]));
  LocalFree(wide);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  argv = pointers.data();
}

std::optional<TerminalSize> output_terminal() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (!is_terminal(STD_OUTPUT_HANDLE) ||
      GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen) == 0) {
    return std::nullopt;
  }
  const SMALL_RECT& window = screen.srWindow;
  return TerminalSize{window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

bool errors_go_to_a_terminal() { return is_terminal(STD_ERROR_HANDLE); }

}  // namespace waygrid::detail::cli
