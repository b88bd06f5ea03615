// A map written as text, with the shipped terrain.
#pragma once

#include "client/modules/ground/ground.h"
#include "server/rules/library.h"
#include "tests/harness/files.h"

namespace othismos {

inline const std::map<char, std::string> drawn_map_key{
    {'.', "open"},      {'=', "road"},       {'B', "bridge"},     {':', "sand"},  {'-', "shallows"},
    {'~', "water"},     {',', "cave-floor"}, {'_', "flagstones"}, {'V', "chasm"}, {'#', "wall"},
    {'X', "cave-wall"}, {'F', "forest"},     {'b', "brush"},      {'h', "hill"},  {'r', "rubble"},
    {'v', "vines"},     {'"', "reeds"},      {'I', "column"},     {'S', "shrine"}};

inline wire::Ground drawn_map(const std::vector<std::string>& rows, const std::string& region) {
  wire::Ground ground;
  ground.set_region(region);
  ground.set_width(static_cast<int>(rows[0].size()));
  ground.set_height(static_cast<int>(rows.size()));
  for (const auto& [sign, terrain] : drawn_map_key) ground.add_terrains(terrain);
  for (const std::string& row : rows) {
    for (const char sign : row)
      ground.add_cells(
          static_cast<int>(std::distance(drawn_map_key.begin(), drawn_map_key.find(sign))));
  }
  return ground;
}

// With these files, as if a server had sent them.
inline Lore lore_with_art(Art art = {}) {
  static const wire::Library library = library_of(shipped_edition()->content);
  return {library, std::make_shared<const Art>(std::move(art))};
}

}  // namespace othismos
