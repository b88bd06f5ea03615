#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "proto/wire.h"

namespace othismos {

// What a server has said of its content: the words and drawings behind each id, and its maps.
class Lore {
 public:
  using Entry = wire::Glossary::Entry;

  explicit Lore(const wire::Library& library)
      : maps_(library.maps().begin(), library.maps().end()),
        pitches_(library.pitches().begin(), library.pitches().end()),
        worlds_(library.worlds().begin(), library.worlds().end()) {
    std::ranges::stable_sort(pitches_, std::greater{}, &wire::Pitch::files);
    for (const Entry& entry : library.glossary().entries()) {
      entries_[{entry.kind(), entry.id()}] = entry;
    }
  }

  // An empty one for an unknown id.
  const Entry& entry(wire::Glossary::Kind kind, const std::string& id) const {
    const auto found = entries_.find({kind, id});
    return found == entries_.end() ? Entry::default_instance() : found->second;
  }
  const Entry& terrain(const std::string& id) const { return entry(wire::Glossary::TERRAIN, id); }
  const Entry& condition(const std::string& id) const {
    return entry(wire::Glossary::CONDITION, id);
  }
  const Entry& spell(const std::string& id) const { return entry(wire::Glossary::SPELL, id); }
  const Entry& ware(const std::string& id) const { return entry(wire::Glossary::WARE, id); }
  const Entry& trap(const std::string& id) const { return entry(wire::Glossary::TRAP, id); }

  const std::vector<wire::MapView>& maps() const { return maps_; }

  // The widest first.
  const std::vector<wire::Pitch>& pitches() const { return pitches_; }
  const std::vector<wire::WorldMap>& worlds() const { return worlds_; }

 private:
  std::map<std::pair<wire::Glossary::Kind, std::string>, Entry> entries_;
  std::vector<wire::MapView> maps_;
  std::vector<wire::Pitch> pitches_;
  std::vector<wire::WorldMap> worlds_;
};

}  // namespace othismos
