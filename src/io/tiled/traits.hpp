// What a legend makes of a layer, a tile or an object, and what one inherits from another.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "io/layers/document.hpp"
#include "io/layers/layer_legend.hpp"

namespace waygrid::detail::tiled {

/// It keeps none of the file's text, so an object costs the same however large its template is.
struct Traits {
  /// By a property's name, and only for those that the legend speaks of.
  using Ranks = std::map<std::string, Rank>;
  struct Class {
    Role role;  ///< What it makes an object with no legend.
    Rank rank;
    const Ranks* defaults;
  };

  std::optional<Class> its_class{};
  Ranks properties{};

  /// Takes the class and the properties that it does not set itself.
  void inherit(const Traits& base);
  /// The last entry that matches its class or a property.
  Rank rank() const;
};

/// Takes a property's value and its name, which for a member of a class is `physics.solid`.
using PropertyVisitor = std::function<void(const std::string& name, std::string_view value)>;

class TraitReader {
 public:
  /// Reads the nearest `.tiled-project` in the map's folder or above it, which has the defaults of
  /// classes, if the legend has a use for one.
  TraitReader(const Document& map, LayerLegend& legend);

  Traits read(Element element);
  /// For a JSON object that holds nothing but properties.
  Traits read_members(Element object);

 private:
  void read_project(Input input);
  void visit_properties(Element owner, const std::string& prefix, const PropertyVisitor& visit);
  /// Asks the legend about each property, and keeps the answer if any entry speaks of that name.
  PropertyVisitor ranking_into(Traits::Ranks& ranks);

  LayerLegend& legend_;
  std::map<std::string, std::map<std::string, std::string>> defaults_;  // By class, then by name.
  std::map<std::string, Traits::Ranks> ranked_defaults_;
};

/// What an object of this class or name is with no legend.
Role role_called(std::string_view label);

}  // namespace waygrid::detail::tiled
