#include "io/legend/census.hpp"

#include <algorithm>
#include <limits>

#include "core/ranges.hpp"
#include "io/legend/symbols.hpp"
#include "io/stream/lines.hpp"

namespace waygrid::detail {

void Census::add(const Bytes& bytes) {
  for (std::size_t byte = 0; byte < bytes.size(); ++byte) bytes_[byte] |= bytes[byte];
}

void Census::add_each_symbol(std::string_view text) {
  if (has_any(text, [](signed char byte) { return byte < 0; })) {
    return for_each_symbol(text, [this](std::string_view symbol) { add(symbol); });
  }
  for (const char byte : text) bytes_[static_cast<unsigned char>(byte)] = true;
}

void Census::add_longer(std::string_view symbol) {
  constexpr std::size_t kMostKept = 1000;
  if (longer_.contains(symbol)) return;
  has_more_ = longer_.size() == kMostKept;
  if (!has_more_) longer_.emplace(symbol);
}

std::vector<std::string> Census::found() const {
  std::vector<std::string> symbols;
  for (std::size_t byte = 0; byte < bytes_.size(); ++byte) {
    if (bytes_[byte]) symbols.emplace_back(1, static_cast<char>(byte));
  }
  symbols.insert(symbols.end(), longer_.begin(), longer_.end());
  const auto order = [](const std::string& symbol) {
    return parse_number(symbol).value_or(std::numeric_limits<double>::infinity());
  };
  std::stable_sort(symbols.begin(), symbols.end(),
                   [&](const auto& one, const auto& other) { return order(one) < order(other); });
  return symbols;
}

bool Census::has_only_numbers() const {
  const std::vector<std::string> symbols = found();
  return all_of(symbols,
                [](const std::string& symbol) { return symbol == kBlank || is_numeric(symbol); });
}

bool Census::has_meaning(const Alphabet& alphabet,
                         const std::function<bool(const Meaning&)>& is_it) const {
  const std::vector<std::string> symbols = found();
  return any_of(symbols, [&](const std::string& symbol) {
    const std::optional<Meaning> meaning = alphabet.meaning_of(symbol);
    return symbol != kBlank && meaning && is_it(*meaning);
  });
}

bool Census::has_floor(const Alphabet& alphabet) const {
  return has_meaning(alphabet, [](const Meaning& meaning) { return meaning == kPlainFloor; });
}

}  // namespace waygrid::detail
