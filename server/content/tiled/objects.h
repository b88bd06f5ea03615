// A map's objects as Tiled shows them, with all that they take from templates, tiles and classes.
#pragma once

#include "server/content/tiled/layers.h"
#include "server/content/tiled/tilesets.h"

namespace othismos::tiled {

struct Object {
  enum class Form { area, line, text };

  Where where;
  Properties properties;
  std::string class_name;
  Form form = Form::area;
  Outline outline;  // In tiles, from the top left of the map.
  bool hidden = false;
};

class ObjectReader {
 public:
  ObjectReader(const File& map, const Layers& layers, const Tilesets& tilesets,
               const Classes& classes)
      : map_(map), layers_(layers), tilesets_(tilesets), classes_(classes) {}

  Object read(const LayerObject& placed);

 private:
  struct Template {
    File file;
    Tilesets tilesets;
  };

  const Template* template_of(pugi::xml_node node);
  void read_as_shown(const LayerObject& placed, Object& object);

  const File& map_;
  const Layers& layers_;
  const Tilesets& tilesets_;
  const Classes& classes_;
  std::map<std::string, Template> templates_;
};

}  // namespace othismos::tiled
