#pragma once

#include <map>
#include <optional>

#include "server/content/xml.h"

namespace othismos {

struct Property {
  std::string text;
  Where where;
};

// The custom properties of a Tiled map, tile or object.
class Properties {
 public:
  Properties(const XmlFile& file, pugi::xml_node owner);

  std::optional<Property> maybe(const std::string& name);
  Property operator[](const std::string& name);
  Property or_else(const std::string& name, std::string text);

  // Refuses any that was not asked for.
  void done() const;

 private:
  Where where_;
  std::map<std::string, Property> unread_;
};

}  // namespace othismos
