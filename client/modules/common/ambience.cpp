#include "client/modules/common/ambience.h"

#include "client/art/sound_files.h"
#include "client/modules/common/words.h"

namespace othismos {
namespace {

struct KnownAmbiences {
  explicit KnownAmbiences(const ArtFiles& files) {
    Faults faults;
    for (const auto& art : {own_art(), files.served()}) {
      if (art) add_sounds(*art, ambience_budget, book, faults);
    }
  }

  SoundBook book;
};

TerrainShares terrain_shares(const wire::Ground& ground) {
  std::vector<int> counts(ground.terrains_size());
  for (const int terrain : ground.cells()) {
    if (terrain >= 0 && terrain < ground.terrains_size()) ++counts[terrain];
  }
  TerrainShares shares;
  for (int terrain = 0; terrain < ground.terrains_size(); ++terrain) {
    shares[ground.terrains(terrain)] += 100 * static_cast<float>(counts[terrain]) /
                                        static_cast<float>(std::max(1, ground.cells_size()));
  }
  return shares;
}

}  // namespace

Soundscape soundscape_of(const wire::Ground& ground, const Lore& lore) {
  const auto* found = ambience_of(terrain_shares(ground), lore.read_as<KnownAmbiences>().book);
  if (!found) return {};
  return {found->second.score, found->first.substr(ambience_prefix.size())};
}

Soundscape town_soundscape(const wire::Ground& ground, const Lore& lore) {
  Soundscape heard = soundscape_of(ground, lore);
  // Under the sky, its people drown the reeds or the fields that lie round it.
  if (heard.score.empty()) heard = {"town", "town"};
  heard.intensity = 0.6F;
  return heard;
}

Soundscape ending_soundscape(std::optional<int> winner, const wire::Table& table) {
  return {is_crowned(table, winner) ? "victory" : "defeat"};
}

}  // namespace othismos
