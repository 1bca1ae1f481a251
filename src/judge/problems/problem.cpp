#include "judge/problems/problem.hpp"

#include "core/rules/setting.hpp"

namespace waygrid::detail {

Cell Place::in(const Instance& instance) const {
  if (kind == Kind::Listed) return instance.listed.at(name);
  return {cell.row < 0 ? instance.rows + cell.row : cell.row,
          cell.col < 0 ? instance.cols + cell.col : cell.col};
}

std::optional<std::int32_t> Promises::symbol_at(const Place& place) const {
  const Holding* const holding = first_with(holdings, &Holding::place, place);
  return holding != nullptr ? std::optional(holding->symbol) : std::nullopt;
}

std::int32_t Limits::least_side() const {
  return static_cast<std::int32_t>(std::min(rows.least, cols.least));
}

std::int32_t Limits::most_side() const {
  return static_cast<std::int32_t>(std::max(rows.most, cols.most));
}

std::int64_t Limits::least_cells() const {
  return std::max(layers.least * rows.least * cols.least, cells.least);
}

bool Problem::joins_corners() const {
  return from == Place{Place::Kind::Fixed, {0, 0}} && to == Place{Place::Kind::Fixed, {-1, -1}};
}

bool Problem::ends_on_border() const {
  return to.kind == Place::Kind::Edge || to.kind == Place::Kind::Border ||
         to.kind == Place::Kind::OtherBorder;
}

std::string_view Problem::word_for_fire() const {
  const Symbol* const fire = symbol_for({.role = Role::Fire});
  if (fire == nullptr || fire->word.empty()) return "fire";
  return fire->word;
}

const Limits::Number* Problem::given_breaks() const {
  for (const GivenSetting& given : given_settings) {
    if (given.setting->name == "breaks") return limits.find(given.number);
  }
  return nullptr;
}

std::int64_t Limits::largest(const Term& term) const {
  if (term.name.empty()) return term.constant;
  if (const Number* const number = find(term.name)) {
    return largest(number->range.most) + term.constant;
  }
  if (term.name == "cells") {
    return std::min(cells.most, layers.most * rows.most * cols.most) + term.constant;
  }
  return (term.name == "layers" ? layers : term.name == "cols" ? cols : rows).most + term.constant;
}

bool Problem::is_priced() const {
  const auto has_cost = [](const Symbol& symbol) {
    return symbol.meaning && symbol.meaning->cost != 1;
  };
  const auto is_price = [](const GivenSetting& given) {
    return given.setting->name.ends_with("-cost");
  };
  const Walk walk = RuleSet(query.rules).walk;
  return walk.diagonals != Diagonals::No || walk.step_cost != 1 || walk.turn_cost != 0 ||
         any_of(symbols, has_cost) || any_of(given_settings, is_price);
}

bool Problem::is_plain_maze() const {
  const auto is_plain = [this](const Symbol& symbol) {
    if (!symbol.is_single() || spelling(symbol.first()).size() != 1 || !symbol.meaning ||
        symbol_for(*symbol.meaning) != &symbol) {
      return false;
    }
    if (symbol.meaning == Meaning{.role = Role::Start} ||
        symbol.meaning == Meaning{.role = Role::Goal}) {
      return symbol.count == Range{{1}, {1}};
    }
    return symbol.count == Range{} &&
           (symbol.meaning == kPlainFloor || symbol.meaning == kPlainWall ||
            symbol.meaning == Meaning{.role = Role::Fire});
  };
  const auto is_usual = [this](const Promises::Holding& holding) {
    if (holding.place.kind == Place::Kind::Border)
      return holding.symbol == symbol_for(kPlainWall)->first();
    return (holding.place == from || holding.place == to) &&
           holding.symbol == symbol_for(kPlainFloor)->first();
  };
  const auto listed_ends = static_cast<std::size_t>(from.kind == Place::Kind::Listed) +
                           static_cast<std::size_t>(to.kind == Place::Kind::Listed);
  return is_answered_by_rules() && all_of(symbols, is_plain) &&
         symbol_for(kPlainFloor) != nullptr && symbol_for(kPlainWall) != nullptr &&
         all_of(generated.holdings, is_usual) && generated.regions.empty() && !generated.enclosed &&
         !layout.list && limits.numbers.size() == (given_breaks() != nullptr ? 1U : 0U) &&
         given_settings.size() == limits.numbers.size() && limits.listed.size() == listed_ends;
}

const Symbol* Problem::symbol_for(const Meaning& meaning) const {
  return first_where(symbols, [&](auto& one) { return one.meaning == meaning && !one.is_end; });
}

const Symbol* Problem::symbol_of(std::int64_t value, const Instance& instance) const {
  for (const Symbol& symbol : symbols) {
    if (value >= symbol.first() && value <= symbol.values.most.in(instance)) return &symbol;
  }
  return nullptr;
}

std::string Problem::spelling(std::int64_t value) const {
  return has_numeric_symbols ? std::to_string(value) : std::string(1, static_cast<char>(value));
}

}  // namespace waygrid::detail
