#include "judge/run/temporary_folder.hpp"

#include <unistd.h>

#include <cstdlib>
#include <string>

namespace waygrid::detail {
namespace {

std::filesystem::path make_private_folder() {
  std::string name =
      std::filesystem::absolute(std::filesystem::temp_directory_path()) / "waygrid-XXXXXX";
  require_done(mkdtemp(name.data()) != nullptr, "make a temporary folder");
  return name;
}

}  // namespace

TemporaryFolder::TemporaryFolder()
    : path_(make_private_folder()), cleaner_([this](int socket) {
        for (char byte = 0; read(socket, &byte, 1) > 0;) {
        }
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
      }) {}

}  // namespace waygrid::detail
