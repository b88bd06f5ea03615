#include "client/link/skirmish_view.h"

namespace othismos {

SkirmishView::SkirmishView(const View& view) {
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
    if (unit.has_cell() && unit.cell() == cell && unit.status() == wire::Unit::STANDING)
      return &unit;
  }
  return nullptr;
}

int SkirmishView::steps_between(int from, int to) const {
  return std::abs(column(to) - column(from)) + std::abs(row(to) - row(from));
}

wire::Facing SkirmishView::facing_towards(int from, int to) const {
  const int across = column(to) - column(from);
  const int down = row(to) - row(from);
  if (std::abs(across) >= std::abs(down)) return across < 0 ? wire::WEST : wire::EAST;
  return down < 0 ? wire::NORTH : wire::SOUTH;
}

}  // namespace othismos
