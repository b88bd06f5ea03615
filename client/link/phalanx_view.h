#pragma once

#include "shared/view.h"

namespace othismos {

// A phalanx battle's entities, sorted by kind.
struct PhalanxView {
  PhalanxView() = default;
  explicit PhalanxView(const MatchView& view) {
    for (const auto& [id, entity] : view.entities()) put(entity);
  }

  void put(const wire::Entity& entity) {
    if (entity.has_pitch()) pitch = entity.pitch();
    if (entity.has_clash()) clash = entity.clash();
    if (entity.has_wall()) walls[entity.wall().side() == 0 ? 0 : 1] = entity.wall();
    if (entity.has_lane()) lanes[entity.lane().file()] = entity.lane();
    if (entity.has_character()) characters[entity.character().hoplite()] = entity.character();
    if (entity.has_hoplite()) men[entity.hoplite().id()] = entity.hoplite();
  }

  // These three give an empty one for an unknown id.
  const wire::Character& character(int id) const {
    return characters.contains(id) ? characters.at(id) : wire::Character::default_instance();
  }
  const wire::Hoplite& man(int id) const {
    return men.contains(id) ? men.at(id) : wire::Hoplite::default_instance();
  }
  const wire::Lane& lane(int file) const {
    return lanes.contains(file) ? lanes.at(file) : wire::Lane::default_instance();
  }

  int shift(int file) const {
    return file >= 0 && file < clash.shifts_size() ? clash.shifts(file) : 0;
  }

  wire::Pitch pitch;
  wire::Clash clash;
  std::array<wire::Wall, 2> walls;
  std::map<int, wire::Lane> lanes;
  std::map<int, wire::Character> characters;
  std::map<int, wire::Hoplite> men;
};

}  // namespace othismos
