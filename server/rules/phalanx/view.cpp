// What each audience knows: the one place where a plan could get onto the wire.
#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/arraying.h"
#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/glossary.h"
#include "server/rules/phalanx/panic.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/phalanx/puzzle.h"
#include "server/rules/phalanx/shields.h"
#include "server/rules/phalanx/shove.h"

namespace othismos::phalanx {
namespace {

// A man has two entities.
enum EntityId : std::uint32_t {
  pitch_id = 1,
  clash_id = 2,
  wall_ids = 3,
  man_ids = 8,
  lane_ids = 120
};

// A side sees its own plan as if it were carried out.
State seen_by(State state, Sight sight) {
  Cues untold;
  for (const Side side : both_sides) {
    const auto plan = sight.knows(side) ? state.walls[side].plan : std::nullopt;
    if (plan) carry_out(state, side, *plan, untold);
  }
  return state;
}

void show_pitch(const State& state, wire::Entity& entity) {
  *entity.mutable_pitch() = pitch_of(*state.content, *state.ground);
  if (state.puzzle) *entity.mutable_pitch()->mutable_puzzle() = to_wire(*state.puzzle);
}

void show_clash(const State& state, wire::Entity& entity) {
  auto& clash = *entity.mutable_clash();
  clash.set_phase(state.phase);
  clash.set_day(state.day);
  clash.set_turn(state.turns);
  clash.set_fatigue(state.fatigue);
  if (state.phase == wire::Clash::FIGHTING)
    clash.set_seat(state.walls[state.mover].seat_to_move().value);
  for (int file = 0; file < state.ground->files; ++file) clash.add_shifts(shift_of(state, file));
  if (state.result) *clash.mutable_result() = to_wire(*state.result);
  clash.set_turns_left(turns_left(state));
}

void show_lane(const State& state, int file, wire::Entity& entity) {
  const Lane& lane = state.lanes[file];
  auto& shown = *entity.mutable_lane();
  shown.set_file(file);
  shown.set_feature(state.feature(file).id);
  if (state.feature(file).held()) shown.set_holder(number(lane.holder));
  shown.set_pressure(lane.pressure);
  for (const Side side : both_sides) {
    if (can_shove_in(state, side, file)) *shown.add_shoves() = quote_shove(state, side, file);
  }
}

void show_wall(const State& state, Side side, wire::Entity& entity) {
  const Wall& wall = state.walls[side];
  auto& shown = *entity.mutable_wall();
  shown.set_side(number(side));
  *shown.mutable_order() = to_wire(wall.order);
  shown.set_lost(wall.lost);
  shown.set_routs_at(wall.routs_at());
  shown.set_cooldown(wall.cooldown);
  shown.set_skips(wall.skips);
  if (wall.city) shown.set_city(wall.city->id);
  shown.set_name(wall.name);
  if (wall.leader) shown.set_leader(wall.leader->value);
  if (const auto men = call_in(state, side)) shown.set_call_in(*men);
}

void show_character(const State& state, const Man& man, wire::Entity& entity) {
  auto& shown = *entity.mutable_character();
  shown.set_hoplite(man.id.value);
  shown.set_side(number(man.side()));
  shown.set_name(man.who->name);
  shown.set_art(man.who->art);
  shown.set_hero(has(man.who->traits, state.content->campaign.war.hero));
  for (const Trait* trait : man.who->traits) shown.add_traits(trait->id);
  for (const Ancillary* ancillary : man.who->ancillaries) shown.add_ancillaries(ancillary->id);
  for (const Tie& tie : man.who->ties) {
    auto& told = *shown.add_ties();
    told.set_hoplite(tie.to.value);
    told.set_bond(tie.bond->id);
    told.set_role(tie.bond->roles[tie.senior ? 1 : 0]);
  }
}

bool is_covered(const State& state, const Man& man) {
  const auto place = state.place_of(man);
  return place && covered(state, man.side(), *place);
}

void show_man(const State& state, const Man& man, wire::Entity& entity) {
  const Arete arete = arete_of(state, man);
  auto& shown = *entity.mutable_hoplite();
  shown.set_id(man.id.value);
  shown.set_status(man.status);
  shown.mutable_arete()->set_total(arete.total());
  shown.mutable_arete()->set_talent(arete.talent);
  shown.mutable_arete()->set_training(arete.training);
  shown.mutable_arete()->set_ancillaries(arete.ancillaries);
  shown.mutable_arete()->set_morale(arete.morale);
  shown.mutable_arete()->set_fitness(arete.fitness);
  shown.mutable_morale()->set_spirit(man.spirit);
  shown.mutable_morale()->set_place(arete.place);
  shown.mutable_morale()->set_neighbours(arete.neighbours);
  shown.set_health(man.health);
  shown.set_injuries(man.injuries);
  shown.set_javelins(javelins_left(state, man));
  shown.set_acted(man.acted);
  shown.set_prone(man.prone);
  shown.set_damage_dealt(man.damage_dealt);
  for (const Tie& tie : ties_at_hand(state, man)) shown.add_beside(tie.to.value);
  shown.set_open(man.open);
  shown.set_covered(is_covered(state, man));
  shown.set_wavering(wavering(state, man, arete.morale));
}

// A step changes few men and lanes, so these two spare the showing of the rest.
bool may_look_different(const State& then, const State& now, const Man& man) {
  const Wall& was = then.walls[man.side()];
  const Wall& wall = now.walls[man.side()];
  return then.man(man.id) != man || was.order != wall.order || was.leader != wall.leader ||
         is_covered(then, man) != is_covered(now, man);
}

bool may_look_different(const State& then, const State& now, int file) {
  const auto changed = [&](ManId id) { return then.man(id) != now.man(id); };
  return then.lanes[file] != now.lanes[file] || shift_of(then, file) != shift_of(now, file) ||
         std::ranges::any_of(both_sides, [&](Side side) {
           return then.order(side) != now.order(side) ||
                  std::ranges::any_of(now.order(side).files[file], changed);
         });
}

}  // namespace

void project(const State* before, const State& after, Sight sight, wire::Update& update) {
  const State then = before ? seen_by(*before, sight) : State{};
  const State now = seen_by(after, sight);
  Delta delta(before ? &then : nullptr, now, update);
  if (!before) delta.add(pitch_id, show_pitch);
  delta.add(clash_id, show_clash);
  for (const Side side : both_sides) {
    delta.add(wall_ids + number(side),
              [&](auto& state, auto& out) { show_wall(state, side, out); });
  }
  for (const Man& man : now.men) {
    const std::uint32_t id = man_ids + 2 * man.id.value;
    if (!before) delta.add(id, [&](auto&, auto& out) { show_character(after, man, out); });
    if (before && !may_look_different(then, now, man)) continue;
    delta.add(id + 1, [&](auto& state, auto& out) { show_man(state, state.man(man.id), out); });
  }
  for (int file = 0; file < now.ground->files; ++file) {
    if (before && !may_look_different(then, now, file)) continue;
    delta.add(lane_ids + file, [&](auto& state, auto& out) { show_lane(state, file, out); });
  }
}

State with_plan(const State& state, Seat seat, const Command::Array& array) {
  State planned = state;
  planned.walls[state.side_of(seat).value()].plan = from_wire(array);
  return planned;
}

std::optional<wire::Cue> redact(const State& /*state*/, const wire::Cue& cue, Sight /*sight*/) {
  // No default: a new cue must be given a place here.
  switch (cue.phalanx().kind_case()) {
    case Cue::kArrayed:
    case Cue::kPhaseBegan:
    case Cue::kCycleBegan:
    case Cue::kTurnSkipped:
    case Cue::kStruck:
    case Cue::kActed:
    case Cue::kHealed:
    case Cue::kNerveChecked:
    case Cue::kSwayed:
    case Cue::kLost:
    case Cue::kShaken:
    case Cue::kShoved:
    case Cue::kConceded:
    case Cue::kEnded: return cue;
    case Cue::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

State known_to(const State& state, Side side) {
  State known = state;
  Wall& enemy = known.walls[other(side)];
  if (enemy.plan) enemy.plan = Plan{};
  enemy.holding.clear();
  return known;
}

}  // namespace othismos::phalanx
