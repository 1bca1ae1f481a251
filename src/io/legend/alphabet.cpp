#include "io/legend/alphabet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/ranges.hpp"
#include "core/text/words.hpp"
#include "core/world/terrain.hpp"
#include "io/legend/symbols.hpp"

namespace waygrid::detail {
namespace {

/// Other people use these for other things.
constexpr std::string_view kRarerSymbols = "XxOoFfVv_^<>";

/// Whether the entry shows that a map is not in Waygrid's own symbols.
bool renames_a_common_cell(const LegendEntry& entry) {
  const std::string key = lower_case(trim_blanks(entry.key));
  const Meaning& meaning = entry.meaning;
  return !key.empty() && key != kSpaceKey && !entry.states_cost &&
         (meaning == kPlainFloor || meaning == kPlainWall || meaning.role == Role::Start ||
          meaning.role == Role::Goal);
}

[[noreturn]] void refuse_key(const LegendEntry& entry) {
  const bool has_kind = entry.key.find(':') != std::string::npos;
  throw Error(
      fmt::format("the legend names {}{}; expected one character, a number, a range such "
                  "as 2..9, a word in a field, space or other",
                  in_quotes(entry.key), has_kind ? ", but this is not a Tiled map or LDtk" : ""),
      entry.position);
}

}  // namespace

Alphabet::Alphabet(char floor, char wall) : common_({floor, wall}) {
  add(floor, kPlainFloor);
  add(wall, kPlainWall);
}

void Alphabet::add(char symbol, Meaning meaning) {
  own_ += symbol;
  for (const char each : {symbol, lower_case({&symbol, 1}).front()}) {
    bytes_[static_cast<unsigned char>(each)] = plain_[static_cast<unsigned char>(each)] = meaning;
  }
}

void Alphabet::lay_over(const Legend& legend) {
  if (legend.empty()) return;
  has_legend_ = true;
  for (const LegendEntry& entry : legend) lay_over(entry);
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    // These two may make a line a comment or a setting, whatever the legend says.
    if (symbol == ';' || symbol == ':') continue;
    if (symbol == '"' && !names(symbol)) continue;
    plain_[static_cast<unsigned char>(symbol)] = meaning_of({&symbol, 1});
  }
  choose_common({});
}

void Alphabet::lay_over(const LegendEntry& entry) {
  const std::string key = without_variation(trim_blanks(entry.key));
  if (entry.meaning.cost == kOwnNumber && !parse_range(key)) refuse_bare_cost(entry);
  if (key.empty() || lower_case(key) == kSpaceKey) {
    name(kBlank.front(), entry.meaning);
  } else if (lower_case(key) == kOtherKey) {
    other_ = entry.meaning;
  } else if (const std::optional<NumberRange> range = parse_range(key)) {
    numbers_.assign(*range, entry.meaning);
    for (char digit = '0'; digit <= '9'; ++digit) {
      if (range->contains(digit - '0')) name(digit, entry.meaning);
    }
  } else if (key.size() == 1 && static_cast<unsigned char>(key.front()) < 0x80) {
    name(key.front(), entry.meaning);
  } else if (key.size() > 1 && first_symbol(key) == key) {
    longer_symbols_[key] = entry.meaning;
  } else if (!non_finite_name(key).empty()) {
    longer_symbols_[std::string(non_finite_name(key))] = entry.meaning;
  } else if (key.find_first_of(": ") == std::string::npos && key.find("..") == std::string::npos) {
    longer_symbols_[key] = entry.meaning;
    word_entry_ = entry;
  } else {
    refuse_key(entry);
  }
}

void Alphabet::refuse_words() const {
  if (word_entry_) refuse_key(*word_entry_);
}

void Alphabet::name(char symbol, Meaning meaning) {
  bytes_[static_cast<unsigned char>(symbol)] = meaning;
  named_.set(static_cast<unsigned char>(symbol));
}

void Alphabet::choose_common(std::string_view sample) {
  std::array<std::size_t, 256> counts{};
  for (const char byte : sample) ++counts[static_cast<unsigned char>(byte)];
  const auto commonest = [&](const Meaning& meaning) {
    std::size_t best = 0;
    for (std::size_t byte = 1; byte < counts.size(); ++byte) {
      if (plain_[byte] != meaning) continue;
      if (best == 0 || counts[byte] + named_[byte] > counts[best] + named_[best]) best = byte;
    }
    return static_cast<char>(best);
  };
  common_ = CommonSymbols{commonest(kPlainFloor), commonest(kPlainWall)};
  if (common_->floor == '\0' || common_->wall == '\0') common_.reset();
}

std::optional<Meaning> Alphabet::named_meaning(std::string_view symbol) const {
  if (symbol.size() == 1) return bytes_[static_cast<unsigned char>(symbol.front())];
  if (const std::optional<double> number = parse_number(symbol)) return numbers_.at(*number);
  const std::string_view non_finite = non_finite_name(symbol);
  const std::string bare = without_variation(non_finite.empty() ? symbol : non_finite);
  if (bare.size() == 1) return named_meaning(bare);
  const auto named = longer_symbols_.find(bare);
  return named == longer_symbols_.end() ? std::nullopt : std::optional(named->second);
}

std::optional<Meaning> Alphabet::meaning_of(std::string_view symbol) const {
  std::optional<Meaning> meaning = named_meaning(symbol);
  if (!meaning && separator_length(symbol) == 0 && !is_rarer(symbol)) meaning = other_;
  return meaning && meaning->cost == kOwnNumber ? for_number(*meaning, symbol) : meaning;
}

bool Alphabet::is_rarer(std::string_view symbol) const {
  return symbol.size() == 1 && rarer_.find(symbol) != std::string_view::npos &&
         !names(symbol.front());
}

bool Alphabet::is_own_cost(std::string_view word) const {
  return named_meaning(word).value_or(kPlainFloor).cost == kOwnNumber;
}

std::string Alphabet::listed() const {
  return fmt::format("'{}' or '{}'", fmt::join(own_.begin(), own_.end() - 1, "', '"), own_.back());
}

Alphabet plain_alphabet(const Legend& given, const Legend& written) {
  Alphabet alphabet(symbol_of(Terrain::Floor), symbol_of(Terrain::Wall));
  for (const Terrain terrain : {Terrain::Bedrock, Terrain::Rough, Terrain::Pit}) {
    alphabet.add(symbol_of(terrain), {terrain});
  }
  alphabet.add('S', {.role = Role::Start});
  alphabet.add('G', {.role = Role::Goal});
  alphabet.add('F', {.role = Role::Fire});
  for (std::size_t arrow = 0; arrow < kArrowSymbols.size(); ++arrow) {
    const char symbol = kArrowSymbols[arrow];
    alphabet.add(symbol == 'v' ? 'V' : symbol,
                 {.puzzle = {static_cast<PuzzleCell::Kind>(arrow + 1)}});
  }
  alphabet.rarer_ = kRarerSymbols;
  if (any_of(given, renames_a_common_cell)) {
    for (const char symbol : kRarerSymbols)
      alphabet.bytes_[static_cast<unsigned char>(symbol)].reset();
  }
  Legend whole = written;
  whole.insert(whole.end(), given.begin(), given.end());
  alphabet.lay_over(whole);
  return alphabet;
}

}  // namespace waygrid::detail
