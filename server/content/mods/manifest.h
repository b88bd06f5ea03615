// A mod's mod.toml, and the order that the needs of several put them in.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/reading/faults.h"

namespace othismos {

constexpr const char* manifest_name = "mod.toml";
constexpr std::size_t most_mods_at_once = 16;

struct Version {
  std::array<int, 3> numbers{};
  std::string text;

  bool operator<(const Version& that) const { return numbers < that.numbers; }
};

struct Manifest {
  struct Need {
    Version least;
    Where where;
  };

  std::string id;
  std::string name;
  std::string text;
  Version version;
  std::map<std::string, Need> needs;  // Other mods, by id.
  std::optional<Need> game;
  bool brings_heroes = false;  // Players leave their own at home.
};
using Manifests = std::map<std::string, Manifest>;

bool is_mod_id(std::string_view text);
Manifest read_manifest(std::string_view text, const std::string& file, Faults& faults);

// The rest throw ContentError.
void check_game_version(const Manifest& manifest);

// Those ids, which must be among `all`, and all that they need. Each comes after its needs, and
// the same set is always in the same order.
std::vector<Manifest> with_needs(const Manifests& all, const std::vector<std::string>& ids);

// Whether the mod needs that other, or needs one that does. They must be in order.
bool builds_on(const std::vector<Manifest>& mods, const std::string& id, const std::string& other);

}  // namespace othismos
