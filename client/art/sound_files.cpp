#include "client/art/sound_files.h"

namespace othismos {

void add_sounds(const Art& art, AssetBudget budget, SoundBook& book, Faults& faults) {
  for (auto file = art.lower_bound(std::string(budget.prefix)); file != art.end(); ++file) {
    const auto& [name, text] = *file;
    if (!name.starts_with(budget.prefix)) return;
    if (!name.ends_with(".toml") || text.size() > budget.bytes) continue;
    budget.bytes -= text.size();
    for (auto& [sound, recipe] : read_sounds(text, name, faults)) book[sound] = std::move(recipe);
  }
}

}  // namespace othismos
