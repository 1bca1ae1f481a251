#include "core/world/puzzle_layer.hpp"

namespace waygrid::detail {

std::string letters_in(LetterSet letters) {
  std::string text;
  for (char letter = 'a'; letter <= 'z'; ++letter) {
    if ((letters & set_of(letter)) != 0) text += letter;
  }
  return text;
}

std::string name_of(PuzzleCell cell) {
  if (!has_letter(cell.kind)) return "an arrow";
  if (cell.kind == PuzzleKind::Key) return std::string("key ") + cell.letter;
  return std::string(cell.kind == PuzzleKind::Door ? "door " : "portal ") + cell.letter;
}

void PuzzleLayer::set(Cell cell, PuzzleCell puzzle, std::int32_t rows, std::int32_t cols) {
  const PuzzleCell old = at(cell);
  if (old == puzzle) return;
  counts_.resize(kLetterCount << kLetterShift);
  stride_ = static_cast<std::size_t>(cols) + 1;
  if (index(cell) >= codes_.size()) codes_.grow(std::max(index({rows, 0}), 2 * codes_.size()));
  if (puzzle.kind == PuzzleKind::Portal) {
    const auto [ends, is_new] = portals_.try_emplace(puzzle.letter, &cell, &cell + 1);
    if (!is_new) ends->second.insert(cell);
  }
  // Nothing from here on can fail.
  if (old.kind == PuzzleKind::Portal) {
    portals_.at(old.letter).erase(cell);
    if (portals_.at(old.letter).empty()) portals_.erase(old.letter);
  }
  count_ += (old == PuzzleCell{} ? 1 : 0) - (puzzle == PuzzleCell{} ? 1 : 0);
  --counts_[code_of(old)];
  ++counts_[code_of(puzzle)];
  codes_[index(cell)] = code_of(puzzle);
}

bool PuzzleLayer::has_only_keys_and_doors() const {
  const auto has = [this](PuzzleKind arrow) { return !empty() && counts_[code_of({arrow})] != 0; };
  return portals_.empty() && !has(PuzzleKind::Up) && !has(PuzzleKind::Down) &&
         !has(PuzzleKind::Left) && !has(PuzzleKind::Right);
}

std::uint8_t PuzzleLayer::code_of(PuzzleCell puzzle) {
  const int letter = has_letter(puzzle.kind) ? puzzle.letter - 'a' : 0;
  return static_cast<std::uint8_t>(static_cast<int>(puzzle.kind) | letter << kLetterShift);
}

LetterSet PuzzleLayer::letters_of(PuzzleKind kind) const {
  LetterSet letters = 0;
  for (char letter = 'a'; letter <= 'z' && !empty(); ++letter) {
    if (counts_[code_of({kind, letter})] != 0) letters |= set_of(letter);
  }
  return letters;
}

}  // namespace waygrid::detail
