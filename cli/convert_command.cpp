#include "command.hpp"
#include "console.hpp"
#include "map_source.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail::cli {
namespace {

class ConvertCommand : public Command {
 public:
  void declare(Arguments& arguments) override { map_.declare(arguments); }

  Exit run() override {
    print(to_text(map_.read_one(Needs::Nothing).level));
    return Exit::Done;
  }

 private:
  MapSource map_;
};

const Registration<ConvertCommand> convert_registration({
    .name = "convert",
    .section = Section::Maps,
    .summary = "Write the map, as it was understood, in plain text",
    .examples = "  waygrid convert input.txt > level.txt\n"
                "  waygrid convert plan.png --from 10,10 --to edge",
});

}  // namespace
}  // namespace waygrid::detail::cli
