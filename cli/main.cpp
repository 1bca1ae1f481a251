#include <exception>
#include <new>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "waygrid/error.hpp"
#include "waygrid/version.hpp"

int main(int argc, char** argv) {
  using namespace waygrid::cli;
  try {
    waygrid::cpu_name();  // A bad WAYGRID_CPU is refused whether or not a search comes.
    const Exit exit = dispatch(argc, argv);
    flush_output();
    return static_cast<int>(exit);
  } catch (const waygrid::Error& error) {
    note((error.position().file.empty() ? "waygrid: " : "") + std::string(error.what()));
  } catch (const std::bad_alloc&) {
    note("waygrid: there is not enough memory for this map");
  } catch (const std::exception& error) {
    note(std::string("waygrid: ") + error.what());
  }
  return static_cast<int>(Exit::BadInput);
}
