#include "formats/field_file.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <iterator>
#include <string>

namespace waygrid::detail {

void write_csv(const Field& table, FieldKind kind, const ByteSink& sink) {
  constexpr double kFitsAnInteger = 1e18;
  std::string line;
  for (Cell cell; cell.row < table.rows; ++cell.row) {
    line.clear();
    for (cell.col = 0; cell.col < table.cols; ++cell.col) {
      const double number = table[cell];
      if (kind == FieldKind::Next && !std::isnan(number)) {
        line += " 1D3L R7U9"[static_cast<std::size_t>(number)];  // By its digit on a keypad.
      } else if (std::abs(number) < kFitsAnInteger && number == std::floor(number)) {
        const fmt::format_int digits(static_cast<std::int64_t>(number));
        line.append(digits.data(), digits.size());
      } else if (!std::isnan(number)) {
        fmt::format_to(std::back_inserter(line), "{}", number);
      }
      line += cell.col + 1 < table.cols ? ',' : '\n';
    }
    sink(line);
  }
}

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

}  // namespace waygrid::detail
