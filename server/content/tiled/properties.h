// The custom properties of a Tiled map, tile or object, and the classes that give them defaults.
#pragma once

#include <map>
#include <optional>

#include "server/content/tiled/files.h"
#include "shared/reading/faults.h"

namespace othismos::tiled {

struct Property {
  std::string text;
  Where where;
  bool inherited = false;
};

class Properties {
 public:
  Properties(const XmlFile& file, pugi::xml_node owner);

  // Takes those of a template that it doesn't set itself.
  void fill_from(const Properties& others);
  // The same, from a tile or a class. These serve many uses, so nobody need ask for them.
  void inherit(const Properties& defaults);

  std::optional<Property> maybe(const std::string& name);
  Property operator[](const std::string& name);
  Property or_else(const std::string& name, std::string text);

  // Notes any that was not asked for, unless it is a maker's remark.
  void check_names(Faults& faults) const;

 private:
  Where where_;
  std::map<std::string, Property> unread_;
};

// Of an object or a tile. Tiled 1.9 alone wrote it as "class".
std::string class_of(pugi::xml_node node);

// The classes of the Tiled projects that came with a map. Tiled shows their members on each thing
// of the class, but saves with the thing only those that were changed.
class Classes {
 public:
  Classes(const Bundle& bundle, const std::string& map);

  void give_defaults(const std::string& name, Properties& properties) const;

 private:
  std::map<std::string, Properties> members_;
};

}  // namespace othismos::tiled
