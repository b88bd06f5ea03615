#include "client/link/skirmish_view.h"

namespace othismos {
namespace {

std::pair<int, int> offset_on(const wire::Ground& ground, int from, int to) {
  const int width = std::max(1, ground.width());
  return {to % width - from % width, to / width - from / width};
}

}  // namespace

SkirmishView::SkirmishView(const MatchView& view) {
  for (const auto& [id, entity] : view.entities()) {
    if (entity.has_ground()) ground = entity.ground();
    if (entity.has_battle()) battle = entity.battle();
    if (entity.has_zone()) zones.push_back(entity.zone());
    if (entity.has_sheet()) sheets[entity.sheet().unit()] = entity.sheet();
    if (entity.has_unit()) units[entity.unit().id()] = entity.unit();
    if (entity.has_kit()) kits[entity.kit().unit()] = entity.kit();
    if (entity.has_trap()) traps.push_back(entity.trap());
  }
}

const wire::Sheet& SkirmishView::sheet(int unit) const {
  const auto found = sheets.find(unit);
  return found == sheets.end() ? wire::Sheet::default_instance() : found->second;
}

const wire::Unit* SkirmishView::unit_at(int cell) const {
  for (const auto& [id, unit] : units) {
    if (unit.status() == wire::Unit::STANDING && covers(unit, cell)) return &unit;
  }
  return nullptr;
}

int SkirmishView::nearest_cell(const wire::Unit& unit, int cell) const {
  if (tiles_across(unit) == 1 || unit.cell() < 0 || unit.cell() >= ground.cells_size())
    return unit.cell();
  const auto [across, down] = offset_on(ground, unit.cell(), std::max(0, cell));
  const int last = tiles_across(unit) - 1;
  return unit.cell() + std::clamp(across, 0, last) +
         std::clamp(down, 0, last) * std::clamp(ground.width(), 1, ground.cells_size());
}

std::vector<const wire::Unit*> SkirmishView::ominous() const {
  std::vector<const wire::Unit*> all;
  for (const auto& [id, unit] : units) {
    if (unit.has_omen() && unit.status() == wire::Unit::STANDING) all.push_back(&unit);
  }
  return all;
}

int steps_between(const wire::Ground& ground, int from, int to) {
  const auto [across, down] = offset_on(ground, from, to);
  return std::abs(across) + std::abs(down);
}

wire::Facing facing_towards(const wire::Ground& ground, int from, int to) {
  const auto [across, down] = offset_on(ground, from, to);
  if (std::abs(across) >= std::abs(down)) return across < 0 ? wire::WEST : wire::EAST;
  return down < 0 ? wire::NORTH : wire::SOUTH;
}

}  // namespace othismos
