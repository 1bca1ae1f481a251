// A map's arrows, keys, doors and portals. They take a byte a cell, and nothing until there is one.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/world/direction.hpp"
#include "core/world/zeroed_array.hpp"
#include "waygrid/grid.hpp"

namespace waygrid::detail {

using PuzzleKind = PuzzleCell::Kind;

/// A set of letters. Bit 0 is `a`.
using LetterSet = std::uint32_t;
constexpr int kLetterCount = 26;

constexpr LetterSet set_of(char letter) { return LetterSet{1} << (letter - 'a'); }
std::string letters_in(LetterSet letters);

constexpr bool has_letter(PuzzleKind kind) { return kind >= PuzzleKind::Key; }

/// Whether a move in that direction may enter or leave the cell, as far as arrows go.
constexpr bool lets_through(PuzzleCell cell, Direction way) {
  return cell.kind == PuzzleKind::None || has_letter(cell.kind) ||
         static_cast<std::size_t>(cell.kind) == index_of(way) + 1;
}

/// `door b`, `an arrow`
std::string name_of(PuzzleCell cell);

class PuzzleLayer {
 public:
  bool empty() const { return count_ == 0; }
  std::int64_t size() const { return count_; }
  bool has_only_keys_and_doors() const;

  /// Calls `visit` for each puzzle cell, row by row.
  template <class Visit>
  void for_each(const Visit& visit) const {
    const std::uint8_t* code = codes_.data();
    for (std::int64_t left = count_; left > 0; --left, ++code) {
      constexpr std::array<std::uint8_t, 16> kNone{};
      const std::uint8_t* const end = codes_.data() + codes_.size();
      while (end - code > std::ssize(kNone) && std::memcmp(code, kNone.data(), kNone.size()) == 0)
        code += kNone.size();
      while (*code == 0) ++code;
      const auto place = static_cast<std::size_t>(code - codes_.data()) - 1;
      visit(Cell{static_cast<std::int32_t>(place / stride_) - 1,
                 static_cast<std::int32_t>(place % stride_)});
    }
  }

  /// Takes any cell of the map or beside it.
  PuzzleCell at(Cell cell) const {
    const std::uint8_t code = index(cell) < codes_.size() ? codes_[index(cell)] : 0;
    const auto kind = static_cast<PuzzleKind>(code & kKindBits);
    return {kind, has_letter(kind) ? static_cast<char>('a' + (code >> kLetterShift)) : '\0'};
  }

  /// `rows` and `cols` are the map's. Readers may add rows between calls.
  void set(Cell cell, PuzzleCell puzzle, std::int32_t rows, std::int32_t cols);

  LetterSet keys() const { return letters_of(PuzzleKind::Key); }
  LetterSet doors() const { return letters_of(PuzzleKind::Door); }
  const std::map<char, std::set<Cell>>& portals() const { return portals_; }

  /// The other end of a portal, which must have just one, or else the cell itself.
  Cell landing_of(Cell cell) const {
    if (portals_.empty() || at(cell).kind != PuzzleKind::Portal) return cell;
    const std::set<Cell>& ends = portals_.at(at(cell).letter);
    return *ends.begin() == cell ? *ends.rbegin() : *ends.begin();
  }

 private:
  static constexpr std::uint8_t kKindBits = 7;
  static constexpr int kLetterShift = 3;

  static std::uint8_t code_of(PuzzleCell puzzle);
  LetterSet letters_of(PuzzleKind kind) const;

  // With a row to spare above, and a column between each row and the next.
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row + 1) * stride_ +
           static_cast<std::size_t>(cell.col + 1);
  }

  ZeroedArray<std::uint8_t> codes_;
  std::size_t stride_ = 0;
  std::int64_t count_ = 0;
  std::vector<std::uint32_t> counts_;  // By code.
  std::map<char, std::set<Cell>> portals_;
};

}  // namespace waygrid::detail
