#include "io/layers/layer_legend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "core/text/messages.hpp"

namespace waygrid::detail {
namespace {

constexpr std::array<std::string_view, 4> kKeyPrefixes{"layer:", "class:", "property:", ""};
constexpr std::array<std::string_view, 4> kKeyPlurals{"layers", "classes", "properties", "keys"};

/// `layer 'Walls'`, `key 'shape'`
std::string key_in_words(std::string_view key) {
  const std::size_t length = key.find(':') + 1;
  const bool has_kind =
      length != 0 && std::count(kKeyPrefixes.begin(), kKeyPrefixes.end(), key.substr(0, length));
  if (!has_kind) return "key " + in_quotes(key);
  return fmt::format("{} {}", key.substr(0, length - 1), in_quotes(key.substr(length)));
}

}  // namespace

LayerLegend::LayerLegend(const ReadOptions& options, const std::string& file)
    : file_(file), entries_(with_own_numbers(legend_of(options, file))) {
  constexpr Rank kMost = std::numeric_limits<Rank>::max();
  if (entries_.size() > kMost) throw past_limit("the legend is", kMost, "entries", {file});
  Rank rank = 0;
  for (const LegendEntry& entry : entries_) ranks_[entry.key] = ++rank;
  meet_quietly(kOtherKey);
}

Rank LayerLegend::rank_of(std::string_view key) const {
  const auto found = ranks_.find(key);
  return found == ranks_.end() ? Rank{0} : found->second;
}

bool LayerLegend::has_key_from(std::string_view start) const {
  const auto found = ranks_.lower_bound(start);
  return found != ranks_.end() && found->first.starts_with(start);
}

Rank LayerLegend::meet(KeyKind kind, std::string_view name) {
  constexpr std::size_t kMostRemembered = 1000;
  if (name.empty() && kind != KeyKind::Layer) return 0;
  const auto index = static_cast<std::size_t>(kind);
  const std::string key = std::string(kKeyPrefixes[index]).append(name);
  const bool is_new = names_[index].size() < kMostRemembered && names_[index].emplace(name).second;
  if (is_new && kind == KeyKind::Layer) layer_keys_.push_back(key);
  return meet_quietly(key);
}

Rank LayerLegend::meet_quietly(std::string_view key) { return *met_.insert(rank_of(key)).first; }

void LayerLegend::require_all_met() const {
  constexpr std::size_t kMostShown = 16;
  std::string contents;
  for (std::size_t kind = 0; kind < names_.size(); ++kind) {
    if (names_[kind].empty()) continue;
    contents += fmt::format("{}the {} {}", contents.empty() ? "" : "; ", kKeyPlurals[kind],
                            quoted_list({names_[kind].begin(), names_[kind].end()}, kMostShown));
  }
  if (contents.empty()) contents = "no layers";
  if (entries_.empty()) {
    throw doubt("nothing is a wall until a legend says so; the map has " + contents, {file_},
                {ask_meanings("say which of them matter, and leave out the rest", keys_met()),
                 {"say that it has no walls", {{"legend", "other=floor"}}}});
  }
  for (const LegendEntry& entry : entries_) {
    if (met_.contains(rank_of(entry.key))) continue;
    throw Error(fmt::format("there is no {}; the map has {}", key_in_words(entry.key), contents),
                entry.position);
  }
}

Keys LayerLegend::keys_met() const {
  Keys keys = layer_keys_;
  for (std::size_t kind = 1; kind < names_.size(); ++kind) {
    for (const std::string& name : names_[kind])
      keys.push_back(std::string(kKeyPrefixes[kind]) + name);
  }
  return keys;
}

Case LayerLegend::case_of(Level level, std::string_view format) const {
  sort_cells(level.query);
  return {std::move(level), std::string(format), {file_}, [keys = keys_met()] { return keys; }};
}

}  // namespace waygrid::detail
