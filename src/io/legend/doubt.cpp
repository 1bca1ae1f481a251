#include "io/legend/doubt.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/messages.hpp"
#include "io/legend/symbols.hpp"

namespace waygrid::detail {
namespace {

Advice::Option entry_for(std::string_view key, std::string_view meaning = "?") {
  return {"legend", fmt::format("{}={}", key, meaning)};
}

bool has_role(const Census& census, const Alphabet& alphabet, Role role) {
  return census.has_meaning(alphabet, [role](const Meaning& each) { return each.role == role; });
}

std::string why_unknown(const Census& census, const Alphabet& alphabet, std::string_view symbol) {
  const std::string shown = in_quotes(symbol);
  if (alphabet.is_own_cost(symbol)) {
    return fmt::format(
        "{} cannot be its own cost, since a cost is at least 1, whole, and at most {}", shown,
        Grid::kMaxCost);
  }
  if (alphabet.is_rarer(symbol)) {
    return fmt::format("{} must be named too, since beside a legend of your own it may not be {}",
                       shown, to_string(*plain_alphabet().meaning_of(symbol)));
  }
  if (census.has_only_numbers()) {
    return (symbol == kBlank ? "an empty field" : "the number " + shown) +
           " has no meaning, since a matrix has no default";
  }
  if (symbol == kBlank) return "a blank beside other floor may be floor too, a wall, or no cell";
  return fmt::format("unknown symbol {}; expected {}", shown, alphabet.listed());
}

}  // namespace

Error doubt(const std::string& cause, Position position, std::vector<Advice> advice) {
  return Error(cause, std::move(position), Error::Kind::BadInput, std::move(advice));
}

Advice ask_meanings(std::string purpose, Keys keys) {
  constexpr std::size_t kMostOptions = 16;
  constexpr std::size_t kLongestKey = 100;
  Advice advice{std::move(purpose), {}, std::move(keys)};
  bool needs_other = false;
  for (const std::string& key : advice.choices) {
    const bool is_offered = advice.options.size() < kMostOptions && key != kOtherKey &&
                            printable(key, kLongestKey) == key;
    if (is_offered) advice.options.push_back(entry_for(key));
    needs_other |= !is_offered;
  }
  if (needs_other) advice.options.push_back(entry_for(kOtherKey));
  return advice;
}

Advice ask_about_symbols(const Census& census, const Alphabet& alphabet,
                         const std::optional<Meaning>& blank) {
  Keys keys;
  for (const std::string& symbol : census.found()) {
    const bool is_known = symbol == kBlank
                              ? blank.has_value()
                              : alphabet.meaning_of(symbol) && !alphabet.is_rarer(symbol);
    if (!is_known) keys.emplace_back(symbol == kBlank ? kSpaceKey : symbol);
  }
  if (census.has_more()) keys.emplace_back(kOtherKey);
  Advice advice = ask_meanings("say what they mean", std::move(keys));

  const bool lacks_goal =
      has_role(census, alphabet, Role::Start) && !has_role(census, alphabet, Role::Goal);
  const bool lacks_floor = !census.has_floor(alphabet) && !census.has(kBlank.front());
  bool is_open = false;
  for (Advice::Option& option : advice.options) {
    const std::string key = option.value.substr(0, option.value.size() - 2);
    if ((key == "E" || key == "e") && lacks_goal && census.has_one(key.front())) {
      option = entry_for(key, "goal");
    } else if (key == "-" && lacks_floor && census.has('#')) {
      option = entry_for(key, "floor");
    }
    is_open |= option.value.ends_with('?');
  }
  if (census.has_only_numbers()) {
    advice.purpose += " (often 0=floor, and for the rest a wall or its own cost, as in 2..9=cost)";
  } else if (is_open) {
    advice.purpose += " (often floor, a wall, or a cost of its own)";
  }
  return advice;
}

void require_known_symbols(const Census& census, const Alphabet& alphabet,
                           const std::optional<UnknownSymbol>& first,
                           const std::optional<Meaning>& blank, const Position& top) {
  constexpr std::size_t kMostShown = 40;
  if (first) {
    throw doubt(
        fmt::format("{}. The map holds {}{}",
                    why_unknown(census, alphabet, first->text.empty() ? kBlank : first->text),
                    quoted_list(census.found(), kMostShown), census.has_more() ? ", at least" : ""),
        first->position, {ask_about_symbols(census, alphabet, blank)});
  }
  if (alphabet.has_legend() || !census.has('o') || census.has('.') || census.has(kBlank.front()))
    return;
  throw doubt("'o' would be a pit, but it is most likely the floor of this map, which has no other",
              top, {ask_about_symbols(census, alphabet, kPlainFloor)});
}

Error doubtful_blanks(const std::string& cause, Position position) {
  return doubt(cause, std::move(position),
               {ask_meanings("read each blank as a cell", {std::string(kSpaceKey)})});
}

void doubt_unmatched(const LegendEntry& entry, const std::string& cause,
                     const ReadOptions& options) {
  const Meaning& meaning = entry.meaning;
  const bool is_end = meaning.role == Role::Start || meaning.role == Role::Goal;
  const bool is_wall = meaning.terrain == Terrain::Wall || meaning.terrain == Terrain::Bedrock;
  if (is_end || is_wall) throw doubt(cause, entry.position);
  send_note(options, cause, entry.position);
}

void send_note(const ReadOptions& options, const std::string& message, const Position& position) {
  if (options.on_note) options.on_note(prefix_for(position) + "note: " + message);
}

}  // namespace waygrid::detail
