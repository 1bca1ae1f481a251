#include <fmt/format.h>

#include <filesystem>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "formats/field_file.hpp"
#include "formats/field_name.hpp"
#include "formats/output_file.hpp"
#include "map_source.hpp"
#include "render/heat_map.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail::cli {
namespace {

Needs needs_of(FieldKind kind) {
  if (kind == FieldKind::Fire) return Needs::Nothing;
  return kind == FieldKind::Goal ? Needs::Goal : Needs::Start;
}

class FieldCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("--of", "FIELD",
                     "start (the default), goal, fire, or margin: the ticks to spare",
                     [this](const std::string& name) { kind_ = find_field_kind(name); });
    arguments.option("-o,--output", "FILE", "Write a .csv, .npy or .png instead of printing CSV",
                     [this](const std::string& name) { set_output(name); });
    map_.declare(arguments);
  }

  Exit run() override {
    const Level level = map_.read_one(needs_of(kind_)).level;
    const Field table = field_of(level);
    const bool about_fire = kind_ == FieldKind::Fire || kind_ == FieldKind::Margin;
    if (about_fire && level.query.fires.empty()) {
      note("waygrid: note: this map has no fire; --fire ROW,COL lights one");
    }
    if (output_.empty()) {
      write_csv(table, print);
    } else if (extension_ == ".png") {
      write_heat_map(output_, level, table, kind_);
    } else {
      const auto write = extension_ == ".npy" ? write_npy : write_csv;
      write_file(output_, [&](const ByteSink& sink) { write(table, sink); });
    }
    return Exit::Done;
  }

 private:
  Field field_of(const Level& level) const try {
    return field(level.grid, level.query, kind_);
  } catch (const Error& error) {
    if (kind_ != FieldKind::Goal || level.query.fires.empty()) throw;
    throw Error(error.message() + "; --no-fire leaves the fire out");
  }

  void set_output(const std::string& name) {
    output_ = name == "-" ? "" : name;
    extension_ = lower_case(output_.extension().string());
    if (name == "-" || extension_ == ".csv" || extension_ == ".npy" || extension_ == ".png") return;
    throw Error(
        fmt::format("found {}; expected a name that ends in .csv, .npy or .png", in_quotes(name)));
  }

  MapSource map_;
  FieldKind kind_ = FieldKind::Start;
  std::filesystem::path output_;
  std::string extension_;
};

const Registration<FieldCommand> field_registration({
    .name = "field",
    .section = Section::Maps,
    .summary = "Give each cell a number: moves from the start or to a goal, or when it burns",
    .examples = "  waygrid field examples/walls.txt --of goal\n"
                "  waygrid field examples/office.txt --of margin -o margin.png",
});

}  // namespace
}  // namespace waygrid::detail::cli
