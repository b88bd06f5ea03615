// What a map's or a template's tile numbers stand for.
#pragma once

#include "server/content/tiled/outline.h"
#include "server/content/tiled/properties.h"

namespace othismos::tiled {

// Where a tile's picture lies when it is placed as an object.
struct Picture {
  Point size;
  Point anchor;  // The object's own place in the picture, from 0,0 at top left to 1,1.
  Point offset;  // At that size.
};

// A tile of which its tileset says something.
struct TileEntry {
  std::string class_name;
  Properties properties;
  Picture picture;
};

class Tilesets {
 public:
  Tilesets(const File& owner, const Classes& classes);

  const std::map<std::uint32_t, TileEntry>& entries() const { return entries_; }
  // Nothing if the number is in no tileset.
  std::optional<Picture> picture_of(std::uint32_t number) const;

 private:
  void read(const File& file, pugi::xml_node tileset, std::uint32_t first, const Classes& classes);

  std::map<std::uint32_t, TileEntry> entries_;
  std::map<std::uint32_t, Picture> usual_pictures_;  // By each tileset's first number.
};

}  // namespace othismos::tiled
