// A legend as it was given. Each format makes sense of the keys for itself.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/messages.hpp"
#include "core/world/meaning.hpp"
#include "waygrid/read.hpp"

namespace waygrid::detail {

struct LegendEntry {
  std::string key;
  Meaning meaning;
  Position position{};  ///< Where a fault in the key is reported.
  bool states_cost = false;
};

/// Of the entries that match a cell, the last wins.
using Legend = std::vector<LegendEntry>;

/// The key for whatever no other entry names.
constexpr std::string_view kOtherKey = "other";

constexpr int kUsualThreshold = 128;
/// At this threshold every colour of a picture is `dark`.
constexpr int kLargestThreshold = 256;

/// Reads the right side of an entry. Throws `Error`, with no position.
Meaning parse_meaning(std::string_view text);

/// The meaning for a cell that holds `word`. Empty if it should be its own cost, and cannot be.
std::optional<Meaning> for_number(Meaning meaning, std::string_view word);

/// As a legend spells it.
std::string to_string(const Meaning& meaning);

/// Reads `KEY=MEANING`. Throws `Error` at `position`.
LegendEntry parse_legend_entry(std::string_view text, const Position& position = {});

/// The options' wall layers, classes and tiles, and then their legend.
Legend legend_of(const ReadOptions& options, const std::string& file);

/// For formats whose keys are no ranges: makes each bare `cost` the number that its key ends in.
Legend with_own_numbers(Legend legend);

[[noreturn]] void refuse_bare_cost(const LegendEntry& entry);

}  // namespace waygrid::detail
