#include "server/content/tiled/properties.h"

#include "server/content/rule_words.h"
#include "shared/text.h"

namespace othismos::tiled {

Properties::Properties(const XmlFile& file, pugi::xml_node owner) : where_(file.where(owner)) {
  for (const auto node : owner.child("properties").children("property")) {
    // Tiled puts text of several lines inside the element.
    Property property{node.attribute("value").as_string(node.child_value()), file.where(node)};
    if (!is_utf8(property.text)) property.where.fail("the text is not UTF-8");
    unread_[node.attribute("name").value()] = std::move(property);
  }
}

void Properties::fill_from(const Properties& others) {
  unread_.insert(others.unread_.begin(), others.unread_.end());
}

void Properties::inherit(const Properties& defaults) {
  for (const auto& [name, property] : defaults.unread_) {
    // An export may copy the defaults on to each thing.
    const auto own = unread_.find(name);
    if (own != unread_.end() && own->second.text == property.text) unread_.erase(own);
    // A class can't leave a member out, only blank.
    if (!property.text.empty())
      unread_.emplace(name, Property{property.text, property.where, true});
  }
}

std::optional<Property> Properties::maybe(const std::string& name) {
  auto entry = unread_.extract(name);
  return entry ? std::optional(std::move(entry.mapped())) : std::nullopt;
}

Property Properties::operator[](const std::string& name) {
  auto property = maybe(name);
  if (!property) where_.fail("the property \"{}\" is missing", name);
  return std::move(*property);
}

Property Properties::or_else(const std::string& name, std::string text) {
  return maybe(name).value_or(Property{std::move(text), where_});
}

void Properties::check_names(Faults& faults) const {
  constexpr std::array remarks{"note", "notes", "comment", "comments", "todo", "author"};
  for (const auto& [name, property] : unread_) {
    if (property.inherited || has(remarks, lower_case(name))) continue;
    faults.add({property.where,
                fmt::format(R"(unknown property "{}"; for a remark, name it "note")", name)});
  }
}

std::string class_of(pugi::xml_node node) {
  const std::string type = node.attribute("type").value();
  return type.empty() ? node.attribute("class").value() : type;
}

Classes::Classes(const Bundle& bundle, const std::string& map) {
  for (const auto& [path, bytes] : bundle.files) {
    if (extension_of(path) != ".tiled-project" || provenance_of(path).mod != provenance_of(map).mod)
      continue;
    const File project(bundle, path, "project");
    for (const auto type : project.root().children("propertytype"))
      members_.emplace(type.attribute("name").value(), Properties(project.xml(), type));
  }
}

void Classes::give_defaults(const std::string& name, Properties& properties) const {
  if (members_.contains(name)) properties.inherit(members_.at(name));
}

}  // namespace othismos::tiled
