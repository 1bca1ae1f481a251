// Where a file could mean two things, reading fails, with advice on how to say which. Advice states
// a meaning only where the file shows it, and has `?` for the rest.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/legend/alphabet.hpp"
#include "io/legend/census.hpp"

namespace waygrid::detail {

using Keys = std::vector<std::string>;

Error doubt(const std::string& cause, Position position, std::vector<Advice> advice = {});

/// `KEY=?` for each, as far as they can be typed.
Advice ask_meanings(std::string purpose, Keys keys);

/// Entries for the symbols that have no meaning, and for the rarer ones, which a legend may rob of
/// theirs. `blank` is what the map's blanks are, if that is known.
Advice ask_about_symbols(const Census& census, const Alphabet& alphabet,
                         const std::optional<Meaning>& blank);

struct UnknownSymbol {
  std::string text;  ///< Empty for a blank.
  Position position;
};

/// Throws `Error` at the first symbol with no meaning, if there is one, or else at `top` if the
/// meanings are unlikely to be meant.
void require_known_symbols(const Census& census, const Alphabet& alphabet,
                           const std::optional<UnknownSymbol>& first,
                           const std::optional<Meaning>& blank, const Position& top);

/// For blanks that may part the cells, or be cells.
Error doubtful_blanks(const std::string& cause, Position position);

/// For an entry that matches nothing. It throws if the map may therefore lack a wall, a start or a
/// goal, and otherwise sends a note.
void doubt_unmatched(const LegendEntry& entry, const std::string& cause,
                     const ReadOptions& options);

/// Gives `FILE:LINE:COLUMN: note: message` to whoever listens. It is only for what cannot make the
/// map wrong.
void send_note(const ReadOptions& options, const std::string& message, const Position& position);

}  // namespace waygrid::detail
