#include "io/tiled/traits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/messages.hpp"
#include "core/text/words.hpp"
#include "io/layers/linked_file.hpp"

namespace waygrid::detail::tiled {
namespace {

constexpr std::size_t kLongestPrefix = 256;

/// Some releases of Tiled write the class as `type`, which for a layer in JSON is its kind.
std::string class_of(Element element) {
  const bool is_layer = std::string_view(element.name()) == "layer";
  return element.attribute("class").as_string(is_layer ? "" : element.attribute("type").value());
}

/// For a JSON object whose keys are names: a class's value, or properties before Tiled 1.2.
void visit_members(Element object, const std::string& prefix, const PropertyVisitor& visit) {
  if (prefix.size() > kLongestPrefix) return;
  for (const pugi::xml_attribute member : object.attributes()) {
    if (member != object.first_attribute()) visit(prefix + member.name(), member.value());
  }
  for (const Element inner : object.children())
    visit_members(inner, prefix + inner.name() + '.', visit);
}

/// Spells out the members of a project's classes, which may hold each other.
struct ClassExpander {
  void visit_class(const std::string& name, const std::string& prefix,
                   const PropertyVisitor& visit) {
    const auto found = classes.find(name);
    if (name.empty() || found == classes.end()) return;
    for (const Element member : found->second.children("member")) {
      const std::string path = prefix + member.attribute("name").value();
      spend_on(path);
      visit_class(member.attribute("propertyType").value(), path + '.', visit);
      if (const auto value = member.attribute("value")) visit(path, value.value());
      visit_members(member.child("value"), path + '.', visit);
    }
  }

  void spend_on(const std::string& path) {
    if (--budget > 0 && path.size() <= kLongestPrefix) return;
    throw Error("its classes nest too deeply, or have too many members", {file},
                Error::Kind::PastLimit);
  }

  std::string file;
  std::map<std::string, Element> classes{};
  int budget = 1 << 16;
};

}  // namespace

void Traits::inherit(const Traits& base) {
  if (!its_class) its_class = base.its_class;
  properties.insert(base.properties.begin(), base.properties.end());
}

Rank Traits::rank() const {
  Rank rank = its_class ? its_class->rank : Rank{0};
  for (const auto& property : properties) rank = std::max(rank, property.second);
  if (!its_class) return rank;
  for (const auto& [name, usual] : *its_class->defaults) {
    if (!properties.contains(name)) rank = std::max(rank, usual);
  }
  return rank;
}

TraitReader::TraitReader(const Document& map, LayerLegend& legend) : legend_(legend) {
  if (!legend.has_key_from("property:")) return;
  const std::vector<std::string> files = find_files_above(map.folder(), ".tiled-project");
  if (files.size() > 1) {
    throw doubt(fmt::format("its properties' defaults may be in any of {}; expected one project",
                            quoted_list(files)),
                map.position_of(map.root()));
  }
  if (!files.empty()) read_project(open_linked_file({}, files.front()));
}

void TraitReader::read_project(Input input) {
  const Document project(input);
  ClassExpander expander{input.name()};
  for (const Element type : project.root().children("propertyType")) {
    if (!type.child("member").empty()) expander.classes[type.attribute("name").value()] = type;
  }
  for (const auto& each : expander.classes) {
    expander.visit_class(each.first, "", [&](const std::string& name, std::string_view value) {
      expander.spend_on(name);
      defaults_[each.first][name] = value;
    });
  }
}

Traits TraitReader::read(Element element) {
  Traits traits;
  if (const std::string name = class_of(element); !name.empty()) {
    const auto [ranked, is_new] = ranked_defaults_.try_emplace(name);
    if (is_new) {
      for (const auto& [member, value] : defaults_[name])
        ranking_into(ranked->second)(member, value);
    }
    traits.its_class = {role_called(name), legend_.meet(KeyKind::Class, name), &ranked->second};
  }
  visit_properties(element, "", ranking_into(traits.properties));
  return traits;
}

Traits TraitReader::read_members(Element object) {
  Traits traits;
  visit_members(object, "", ranking_into(traits.properties));
  return traits;
}

void TraitReader::visit_properties(Element owner, const std::string& prefix,
                                   const PropertyVisitor& visit) {
  const Element list = owner.child("properties");
  if (is_json(list)) return visit_members(list, prefix, visit);
  for (const Element property : (list.empty() ? owner : list).children("property")) {
    const std::string name = prefix + property.attribute("name").value();
    const Element members = property.child("value");
    if (class_of(property) != "class" && members.empty() && property.child("properties").empty()) {
      // A value of several lines is the element's text.
      visit(name, property.attribute("value").as_string(property.text().get()));
    } else if (name.size() < kLongestPrefix) {
      // A class within a class has its defaults from the outer one.
      const char* const type = prefix.empty() ? property.attribute("propertytype").value() : "";
      for (const auto& [member, value] : defaults_[type])
        visit(fmt::format("{}.{}", name, member), value);
      visit_members(members, name + '.', visit);
      visit_properties(property, name + '.', visit);
    }
  }
}

PropertyVisitor TraitReader::ranking_into(Traits::Ranks& ranks) {
  return [this, &ranks](const std::string& name, std::string_view value) {
    const std::string key = "property:" + name;
    const bool is_true = value == "true";
    Rank rank = legend_.meet(KeyKind::Property, is_true ? name : fmt::format("{}:{}", name, value));
    if (is_true) rank = std::max(rank, legend_.meet_quietly(key + ":true"));
    if (value == "false") legend_.meet_quietly(key);
    if (legend_.rank_of(key) != 0 || legend_.has_key_from(key + ':')) ranks[name] = rank;
  };
}

Role role_called(std::string_view label) {
  const std::string word = lower_case(trim(label));
  if (word == "start") return Role::Start;
  if (word == "goal" || word == "exit") return Role::Goal;
  return word == "fire" ? Role::Fire : Role::None;
}

}  // namespace waygrid::detail::tiled
