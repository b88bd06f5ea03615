#include "server/content/properties.h"

#include "shared/text.h"

namespace othismos {

Properties::Properties(const XmlFile& file, pugi::xml_node owner) : where_(file.where(owner)) {
  for (const auto node : owner.child("properties").children("property")) {
    // Tiled puts text of several lines inside the element.
    Property property{node.attribute("value").as_string(node.child_value()), file.where(node)};
    if (!is_utf8(property.text)) property.where.fail("the text is not UTF-8");
    unread_[node.attribute("name").value()] = std::move(property);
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

void Properties::done() const {
  for (const auto& [name, property] : unread_) property.where.fail("unknown property \"{}\"", name);
}

}  // namespace othismos
