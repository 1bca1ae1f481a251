#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "core/analysis/fields.hpp"
#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/stream/output_file.hpp"
#include "map_source.hpp"
#include "render/picture_file.hpp"
#include "waygrid/field.hpp"

namespace waygrid::detail::cli {
namespace {

/// A line for each row, with nothing between the commas where there is no number.
void write_csv(const Field& table, FieldKind kind, const ByteSink& sink) {
  constexpr double kFitsAnInteger = 1e18;
  constexpr std::size_t kLongestField = 25;  // "-1.7976931348623157e+308,"
  std::string line(static_cast<std::size_t>(table.cols) * kLongestField, ' ');
  for (Cell cell; cell.row < table.rows; ++cell.row) {
    char* end = line.data();
    for (cell.col = 0; cell.col < table.cols; ++cell.col) {
      const double number = table[cell];
      const auto whole = static_cast<std::int64_t>(std::abs(number) < kFitsAnInteger ? number : 0);
      if (kind == FieldKind::Next && !std::isnan(number)) {
        *end++ = " 1D3L R7U9"[whole];  // By its digit on a keypad.
      } else if (static_cast<double>(whole) == number) {
        end = std::to_chars(end, end + kLongestField, whole).ptr;
      } else if (!std::isnan(number)) {
        end = std::to_chars(end, end + kLongestField, number).ptr;
      }
      *end++ = cell.col + 1 < table.cols ? ',' : '\n';
    }
    sink({line.data(), static_cast<std::size_t>(end - line.data())});
  }
}

/// NumPy's format, version 1.0: float64, rows by columns.
void write_npy(const Field& table, const ByteSink& sink) {
  static_assert(std::endian::native == std::endian::little);
  // The magic word, the version, and the length of a header that lets the data start at byte 128.
  constexpr std::string_view kOpening{"\x93NUMPY\x01\x00\x76\x00", 10};
  constexpr std::size_t kHeaderLength = 0x76;
  std::string header = fmt::format(
      "{{'descr': '<f8', 'fortran_order': False, 'shape': ({}, {}), }}", table.rows, table.cols);
  header.resize(kHeaderLength - 1, ' ');
  sink(kOpening);
  sink(header + '\n');
  sink({reinterpret_cast<const char*>(table.values.data()), table.values.size() * sizeof(double)});
}

Needs needs_of(FieldKind kind) {
  const FieldTraits::Needs needs = traits_of(kind).needs;
  if (needs == FieldTraits::Needs::Nothing) return Needs::Nothing;
  return needs == FieldTraits::Needs::Goal ? Needs::Goal : Needs::Start;
}

Field field_of(const Level& level, FieldKind kind) try {
  return field(level.grid, level.query, kind);
} catch (const Error& error) {
  if ((kind != FieldKind::Goal && kind != FieldKind::Next) || level.query.fires.empty()) throw;
  throw Error(error.message() + "; --no-fire leaves the fire out", {}, error.kind());
}

Exit run_field(Arguments& arguments) {
  FieldKind kind = FieldKind::Start;
  std::string output = "-";
  std::string ending;
  arguments.option("--of", "FIELD",
                   "start (the default), goal, next, owner, region, fire, margin or latest",
                   [&](const std::string& name) { kind = find_field_kind(name); });
  const auto take_output = [&](const std::string& name) {
    output = name;
    ending = lower_case(std::filesystem::path(name).extension().string());
    if (name == "-" || ending == ".csv" || ending == ".npy" || ending == ".png") return;
    throw Error("found " + in_quotes(name) + "; expected a name that ends in .csv, .npy or .png");
  };
  arguments.option("-o,--output", "FILE", "Write a .csv, .npy or .png instead of printing CSV",
                   take_output);
  MapSource map(arguments);
  arguments.parse();

  const Level level = map.read_one(needs_of(kind)).level;
  const std::int64_t cells = std::int64_t{level.grid.rows()} * level.grid.cols();
  constexpr std::int64_t kManyCells = 4'000'000;
  Progress progress;
  if (output != "-" && cells >= kManyCells)
    progress.announce(fmt::format("Searching {} cells", cells));
  const Field table = field_of(level, kind);
  progress.clear();
  if (traits_of(kind).is_about_fire && level.query.fires.empty()) {
    note("waygrid: note: this map has no fire; --fire ROW,COL lights one");
  }
  if (output == "-") {
    write_csv(table, kind, print);
  } else if (ending == ".png") {
    write_heat_map(output, level, table, kind);
  } else {
    std::size_t written = 0;
    write_file(output, [&](const ByteSink& file) {
      const ByteSink sink = [&](std::string_view bytes) {
        file(bytes);
        progress.show(fmt::format("Writing: {} MB", (written += bytes.size()) >> 20));
      };
      ending == ".npy" ? write_npy(table, sink) : write_csv(table, kind, sink);
    });
  }
  return Exit::Done;
}

const Subcommand field_command({
    .name = "field",
    .section = Section::Maps,
    .summary =
        "Give each cell a number: the cost from the start or to a goal, a flow field, and more",
    .examples = "  waygrid field examples/walls.txt --of goal\n"
                "  waygrid field examples/office.txt --of margin -o margin.png",
    .run = run_field,
});

}  // namespace
}  // namespace waygrid::detail::cli
