#include "render/puzzle_icons.hpp"

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace waygrid::detail::drawing {
namespace {

// Each stands out from the floor and carries a letter in the paper's colour.
constexpr std::array<Ink, 6> kLetterInks{{{0xA86A00, 0xF2B84B},
                                          {0x7B3FB8, 0xC49BF5},
                                          {0xB8324B, 0xF58CA0},
                                          {0x0E7C86, 0x5FD0D9},
                                          {0x5C7A12, 0xB2D158},
                                          {0x38409E, 0xA3ACFA}}};

void draw_chevrons(const IconPen& pen) {
  for (const auto& [ink, width] : {std::pair(inks::kPaper, 16.0), {inks::kOneWay, 9.0}}) {
    for (const double x : {-26.0, 6.0}) pen.line(ink, width, {{x, -27}, {x + 22, 0}, {x, 27}});
  }
}

void draw_key(const IconPen& pen, Ink ink, char letter, bool is_held) {
  constexpr Point kBow{-13, -13};
  const std::vector<std::vector<Point>> blade{
      {{5, 5}, {37, 37}}, {{33, 33}, {41, 25}}, {{22, 22}, {30, 14}}};
  pen.disc(inks::kPaper, 70, kBow);
  for (const auto& stroke : blade) pen.line(inks::kPaper, 17, stroke);
  for (const auto& stroke : blade) pen.line(ink, is_held ? 6 : 10, stroke);
  pen.disc(ink, 63, kBow);
  if (is_held || letter == '\0') pen.disc(inks::kPaper, is_held ? 53 : 20, kBow);
  pen.letter(is_held ? ink : inks::kPaper, 54, letter, kBow);
}

void draw_door(const IconPen& pen, Ink ink, char letter, bool is_open) {
  std::vector<Point> arch{{-37, 43}, {-37, -8}};
  curve_to(arch, {-35, -41}, {0, -43});
  curve_to(arch, {35, -41}, {37, -8});
  arch.push_back({37, 43});
  if (!is_open) {
    pen.polygon(ink, arch);
    arch.push_back(arch.front());
  }
  pen.line(ink, 7, arch);
  if (is_open && letter != '\0') pen.disc(inks::kPaper, 50, {0, 2});
  if (!is_open && letter == '\0') pen.disc(inks::kPaper, 14, {20, 10});
  pen.letter(is_open ? ink : inks::kPaper, is_open ? 54 : 62, letter, {0, 2});
}

void draw_portal(const IconPen& pen, Ink ink, char letter) {
  const auto diamond = [](double reach) {
    return std::vector<Point>{{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}};
  };
  pen.polygon(ink, diamond(52));
  pen.polygon(inks::kPaper, diamond(43));
  pen.polygon(ink, diamond(37));
  pen.letter(inks::kPaper, 50, letter);
}

}  // namespace

Ink ink_of(PuzzleCell puzzle) {
  if (puzzle.letter == '\0') {
    return puzzle.kind < PuzzleCell::Kind::Key ? inks::kOneWay : inks::kFaintText;
  }
  // Portals take the colours in another order, so that portal a does not look like door a.
  const int number =
      puzzle.kind == PuzzleCell::Kind::Portal ? 'z' + 2 - puzzle.letter : puzzle.letter - 'a';
  return kLetterInks[static_cast<std::size_t>(number) % kLetterInks.size()];
}

void draw_puzzle_icon(const IconPen& pen, PuzzleCell puzzle, bool is_held) {
  switch (puzzle.kind) {
    case PuzzleCell::Kind::None:
      return;
    case PuzzleCell::Kind::Up:
      return draw_chevrons(pen.facing({0, -1}));
    case PuzzleCell::Kind::Down:
      return draw_chevrons(pen.facing({0, 1}));
    case PuzzleCell::Kind::Left:
      return draw_chevrons(pen.facing({-1, 0}));
    case PuzzleCell::Kind::Right:
      return draw_chevrons(pen);
    case PuzzleCell::Kind::Key:
      return draw_key(pen, ink_of(puzzle), puzzle.letter, is_held);
    case PuzzleCell::Kind::Door:
      return draw_door(pen, ink_of(puzzle), puzzle.letter, is_held);
    case PuzzleCell::Kind::Portal:
      return draw_portal(pen, ink_of(puzzle), puzzle.letter);
  }
}

}  // namespace waygrid::detail::drawing
