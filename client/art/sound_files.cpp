#include "client/art/sound_files.h"

namespace othismos {

void add_sounds(const Art& art, const std::string& prefix, std::size_t most_bytes, SoundBook& book,
                Faults& faults) {
  for (auto file = art.lower_bound(prefix); file != art.end(); ++file) {
    const auto& [name, text] = *file;
    if (!name.starts_with(prefix) || text.size() > most_bytes) return;
    if (!name.ends_with(".toml")) continue;
    most_bytes -= text.size();
    for (auto& [sound, recipe] : read_sounds(text, name, faults)) book[sound] = std::move(recipe);
  }
}

}  // namespace othismos
