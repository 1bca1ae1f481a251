#include <fmt/format.h>

#include <filesystem>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "core/analysis/fields.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/results/field_file.hpp"
#include "io/stream/output_file.hpp"
#include "map_source.hpp"
#include "render/heat_map.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail::cli {
namespace {

Needs needs_of(FieldKind kind) {
  const FieldTraits::Needs needs = traits_of(kind).needs;
  if (needs == FieldTraits::Needs::Nothing) return Needs::Nothing;
  return needs == FieldTraits::Needs::Goal ? Needs::Goal : Needs::Start;
}

class FieldCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("--of", "FIELD",
                     "start (the default), goal, next, owner, region, fire, margin or latest",
                     [this](const std::string& name) { kind_ = find_field_kind(name); });
    arguments.option("-o,--output", "FILE", "Write a .csv, .npy or .png instead of printing CSV",
                     [this](const std::string& name) { set_output(name); });
    map_.declare(arguments);
  }

  Exit run() override {
    const Level level = map_.read_one(needs_of(kind_)).level;
    Progress progress;
    if (!output_.empty())
      progress.announce("Searching", std::int64_t{level.grid.rows()} * level.grid.cols());
    const Field table = field_of(level);
    progress.clear();
    if (traits_of(kind_).is_about_fire && level.query.fires.empty()) {
      note("waygrid: note: this map has no fire; --fire ROW,COL lights one");
    }
    if (output_.empty()) {
      write_csv(table, kind_, print);
    } else if (extension_ == ".png") {
      write_heat_map(output_, level, table, kind_);
    } else {
      std::size_t written = 0;
      write_file(output_, [&](const ByteSink& file) {
        const ByteSink sink = [&](std::string_view bytes) {
          file(bytes);
          progress.show(fmt::format("Writing: {} MB", (written += bytes.size()) >> 20));
        };
        extension_ == ".npy" ? write_npy(table, sink) : write_csv(table, kind_, sink);
      });
    }
    return Exit::Done;
  }

 private:
  Field field_of(const Level& level) const try {
    return field(level.grid, level.query, kind_);
  } catch (const Error& error) {
    if ((kind_ != FieldKind::Goal && kind_ != FieldKind::Next) || level.query.fires.empty()) throw;
    throw Error(error.message() + "; --no-fire leaves the fire out", {}, error.kind());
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
    .summary =
        "Give each cell a number: the cost from the start or to a goal, a flow field, and more",
    .examples = "  waygrid field examples/walls.txt --of goal\n"
                "  waygrid field examples/office.txt --of margin -o margin.png",
});

}  // namespace
}  // namespace waygrid::detail::cli
