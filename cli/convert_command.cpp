#include "command.hpp"
#include "console.hpp"
#include "map_source.hpp"

namespace waygrid::detail::cli {
namespace {

Exit run_convert(Arguments& arguments) {
  MapSource map(arguments);
  arguments.parse();
  print(to_text(map.read_one(Needs::Nothing).level));
  return Exit::Done;
}

const Subcommand convert_command({
    .name = "convert",
    .section = Section::Maps,
    .summary = "Write the map, as it was understood, in plain text",
    .examples = "  waygrid convert input.txt > level.txt\n"
                "  waygrid convert plan.png --from 10,10 --to edge",
    .run = run_convert,
});

}  // namespace
}  // namespace waygrid::detail::cli
