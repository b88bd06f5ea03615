#include "server/rules/skirmish/driving.h"

#include <fmt/format.h>

#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/glossary.h"
#include "server/rules/skirmish/ground.h"
#include "server/rules/skirmish/secrets.h"

namespace othismos::skirmish {
namespace {

// False if it is there already.
bool displace(const Play& play, Unit& unit, Tile tile, bool teleported) {
  if (std::exchange(unit.tile, tile) == tile) return false;
  unit.omen.reset();
  auto& shifted = play.tell(&Cue::mutable_shifted, unit);
  shifted.set_cell(play.state.map().cell(tile));
  shifted.set_teleported(teleported);
  return true;
}

void alight(const Play& play, Unit& unit, Footing footing) {
  spring_traps(play, unit, footing);
  suffer_hazard(play, unit);
}

// Where collisions are off, so is all the rest of being thrown about.
Footing footing_when_driven(const State& state) {
  return state.content().rules.collision ? Footing::helpless : Footing::careful;
}

Harm harm_of_crash(const State& state, const Landing& landing) {
  return landing.edge ? landing.edge->plunge.value() : Harm{state.content().rules.collision};
}

void crash(const Play& play, Unit& unit, const Landing& landing) {
  auto& crashed = play.tell(&Cue::mutable_crashed, unit);
  crashed.set_against(play.state.map().cell(landing.against.value()));
  crashed.set_plunged(landing.edge != nullptr);
  if (landing.other) crashed.set_other(landing.other->value);
  const Harm what = harm_of_crash(play.state, landing);
  undergo(play, unit, what, landing.edge);
  if (landing.other) undergo(play, play.state.unit(*landing.other), what);
}

// Each with what causes it.
std::vector<std::pair<std::string_view, Harm>> perils_in(const State& state, const Unit& unit,
                                                         const Landing& landing, Side knower) {
  std::vector<std::pair<std::string_view, Harm>> perils;
  if (landing.tile != unit.tile) {
    for (const Trap* trap :
         known_traps_at(state, unit, landing.tile, footing_when_driven(state), knower))
      perils.emplace_back(trap->name, trap->harm);
    if (const Terrain* terrain = hazard_at(state, unit, landing.tile))
      perils.emplace_back(terrain->name, terrain->hazard.value());
  }
  if (landing.against) {
    perils.emplace_back(landing.other ? state.unit(*landing.other).who->name
                                      : state.map().terrain[*landing.against]->name,
                        harm_of_crash(state, landing));
  }
  return perils;
}

}  // namespace

Landing landing_of(const State& state, const Unit& unit, Body driver, int tiles,
                   std::optional<UnitId> absent) {
  Landing landing{unit.tile};
  if (unit.span > 1) return landing;
  const Tile way =
      step(facing_towards(driver.nearest_to(unit.tile), unit.tile)) * (tiles < 0 ? -1 : 1);
  for (int left = std::abs(tiles); left > 0; --left) {
    const Tile next = landing.tile + way;
    // A pull goes no farther than brings it nearer.
    const bool passes =
        tiles < 0 && steps_between(driver, next) >= steps_between(driver, landing.tile);
    if (!state.map().terrain.contains(next) || driver.covers(next) || passes) break;
    const Unit* other = state.unit_at(next);
    if (other && other->id == absent) other = nullptr;
    const Terrain& terrain = *state.map().terrain[next];
    if (!other && terrain.cost(unit.figures().gait)) {
      landing.tile = next;
      continue;
    }
    if (!other && terrain.plunge) landing.edge = &terrain;
    if (landing.edge || state.content().rules.collision) landing.against = next;
    if (other && landing.against) landing.other = other->id;
    break;
  }
  return landing;
}

std::vector<Harm> harms_in(const State& state, const Unit& unit, const Landing& landing,
                           Side knower) {
  std::vector<Harm> harms;
  for (const auto& [cause, harm] : perils_in(state, unit, landing, knower)) harms.push_back(harm);
  return harms;
}

wire::Landing to_wire(const State& state, const Unit& unit, const Landing& landing, Side knower) {
  wire::Landing out;
  out.set_unit(unit.id.value);
  out.set_cell(state.map().cell(landing.tile));
  if (landing.against) out.set_against(state.map().cell(*landing.against));
  std::vector<std::string> words;
  for (const auto& [cause, harm] : perils_in(state, unit, landing, knower))
    words.push_back(fmt::format("{}: {}", cause, line_of(harm)));
  if (landing.other) words.back() = "Into " + words.back() + " to each";
  out.set_harm(fmt::to_string(fmt::join(words, "; ")));
  return out;
}

void drive(const Play& play, Unit& unit, Body driver, int tiles) {
  const Landing landing = landing_of(play.state, unit, driver, tiles);
  if (displace(play, unit, landing.tile, false))
    alight(play, unit, footing_when_driven(play.state));
  if (landing.against && unit.standing()) crash(play, unit, landing);
}

void teleport(const Play& play, Unit& unit, Tile tile) {
  if (displace(play, unit, tile, true)) alight(play, unit, Footing::careful);
}

void swap_places(const Play& play, Unit& mover, Unit& other) {
  const Tile left = mover.tile;
  displace(play, mover, other.tile, false);
  displace(play, other, left, false);
  alight(play, mover, Footing::careful);
  alight(play, other,
         other.side() == mover.side() ? Footing::careful : footing_when_driven(play.state));
}

}  // namespace othismos::skirmish
