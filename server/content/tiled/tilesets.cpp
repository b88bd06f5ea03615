#include "server/content/tiled/tilesets.h"

namespace othismos::tiled {
namespace {

// From "topleft" through "center" to "bottomright".
Point anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
  Point anchor{0.5, 0.5};
  if (alignment.ends_with("left")) anchor.x = 0;
  if (alignment.ends_with("right")) anchor.x = 1;
  if (alignment.starts_with("top")) anchor.y = 0;
  if (alignment.starts_with("bottom")) anchor.y = 1;
  return anchor;
}

// In a collection of images each tile has its own size, and may be cut from a larger image.
Point size_of(pugi::xml_node tile, Point usual) {
  const Point image = point_of(tile.child("image"), "width", "height", usual);
  return point_of(tile, "width", "height", point_of(tile, "imagewidth", "imageheight", image));
}

}  // namespace

Tilesets::Tilesets(const File& owner, const Classes& classes) {
  constexpr int most_in_a_mods_map = 16;
  for (int count = 0; const auto tileset : owner.root().children("tileset")) {
    if (++count > most_in_a_mods_map && owner.is_a_mods())
      owner.where(tileset).fail("a mod's map may have {} tilesets", most_in_a_mods_map);
    const std::uint32_t first = tileset.attribute("firstgid").as_uint();
    if (tileset.attribute("source")) {
      const File external = owner.follow(tileset, "source", "tileset");
      read(external, external.root(), first, classes);
    } else {
      read(owner, tileset, first, classes);
    }
  }
}

void Tilesets::read(const File& file, pugi::xml_node tileset, std::uint32_t first,
                    const Classes& classes) {
  const Picture usual{point_of(tileset, "tilewidth", "tileheight"),
                      anchor_of(tileset.attribute("objectalignment").value()),
                      point_of(tileset.child("tileoffset"), "x", "y")};
  usual_pictures_[first] = usual;
  for (const auto tile : tileset.children("tile")) {
    TileEntry entry{class_of(tile),
                    Properties(file.xml(), tile),
                    {size_of(tile, usual.size), usual.anchor, usual.offset}};
    classes.give_defaults(entry.class_name, entry.properties);
    entries_.insert_or_assign(first + tile.attribute("id").as_uint(), std::move(entry));
  }
}

std::optional<Picture> Tilesets::picture_of(std::uint32_t number) const {
  if (entries_.contains(number)) return entries_.at(number).picture;
  const auto next = usual_pictures_.upper_bound(number);
  if (next == usual_pictures_.begin()) return std::nullopt;
  return std::prev(next)->second;
}

}  // namespace othismos::tiled
