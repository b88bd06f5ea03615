// What each audience knows: the one place where a secret could get onto the wire.
#include <set>

#include "server/rules/heroes/sheet.h"
#include "server/rules/library.h"
#include "server/rules/skirmish/conditions.h"
#include "server/rules/skirmish/deeds.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/ending.h"
#include "server/rules/skirmish/errands.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turn_order.h"

namespace othismos::skirmish {
namespace {

constexpr int turns_foretold = 9;

// An entity's id is one of these, plus a side, a unit, a cell or a candidate.
enum FirstId : std::uint32_t {
  battle_id = 1,
  ground_id = 2,
  zone_ids = 3,
  draft_id = 5,
  unit_ids = 32,
  sheet_ids = unit_ids + most_units,
  kit_ids = sheet_ids + most_units,
  trap_ids = kit_ids + most_units,
  snare_ids = 1U << 17U,
  candidate_ids = 1U << 19U,
};

bool place_known(const State& state, const Unit& unit, Sight sight) {
  const auto knows = [&](Side side) { return side == unit.side() || side == state.setup.prepared; };
  return unit.placed && (state.course.turns > 0 || sight.knows_any(knows));
}

void show_ground(const State& state, wire::Entity& entity) {
  *entity.mutable_ground() = ground_of(state.content(), state.map());
  entity.mutable_ground()->set_objective(state.objective());
  entity.mutable_ground()->set_goal(goal_of(state));
  entity.mutable_ground()->set_aim(errand_in_words(state));
  if (state.objective() != wire::HOLD && !prize_of(state)) entity.mutable_ground()->clear_shrines();
}

// An ally who comes late raises the number that must get away.
bool ground_differs(const State& before, const State& after) {
  return before.setup.map != after.setup.map || before.scars != after.scars ||
         prize_of(before) != prize_of(after) || goal_of(before) != goal_of(after) ||
         errand_in_words(before) != errand_in_words(after);
}

void show_battle(const State& state, wire::Entity& entity) {
  const Course& course = state.course;
  auto& battle = *entity.mutable_battle();
  battle.set_phase(course.phase);
  battle.set_turn(course.turns);
  battle.set_round(course.round);
  if (course.turn) battle.set_active(course.turn->place.unit.value);
  const Upcoming next = upcoming(state, turns_foretold);
  for (const UnitId unit : next.units) battle.add_upcoming(unit.value);
  battle.mutable_ties()->Add(next.ties.begin(), next.ties.end());
  for (const Side side : both_sides) battle.add_points(course.sides[side].points);
  if (course.result) *battle.mutable_result() = result_of(state);
}

void show_zone(const State& state, Side side, wire::Entity& entity) {
  if (state.course.phase != wire::Battle::DEPLOYING || state.draft) return;
  entity.mutable_zone()->set_side(number(side));
  add_cells(state.map(), state.zone(side), *entity.mutable_zone()->mutable_cells());
}

void show_sheet(const State& state, const Unit& unit, wire::Entity& entity) {
  const Identity& who = *unit.who;
  auto& sheet = *entity.mutable_sheet();
  sheet = who.hero ? sheet_of(state.content(), *who.hero, who.figures)
                   : sheet_of(*who.creature, who.figures);
  sheet.set_unit(unit.id.value);
  sheet.set_name(who.name);
  sheet.set_side(number(who.side));
  sheet.set_seat(who.seat.value);
  sheet.set_leader(who.leader);
}

void show_unit(const State& state, const Unit& unit, Sight sight, wire::Entity& entity) {
  const Figures& figures = unit.figures();
  auto& shown = *entity.mutable_unit();
  shown.set_id(unit.id.value);
  if (place_known(state, unit, sight)) shown.set_cell(state.map().cell(unit.tile));
  shown.set_facing(unit.facing);
  shown.set_health(unit.health);
  shown.set_status(unit.status);
  for (const Affliction& one : unit.afflictions) *shown.add_afflictions() = to_wire(one);
  shown.set_defending(unit.defending);
  shown.set_routed(unit.routed);
  shown.set_surprised(unit.surprised);
  shown.set_ammunition(ammunition_of(unit));
  shown.set_armour_class(bare_armour_class(state, unit) - figures.dexterity_bonus -
                         figures.shield_bonus);
  shown.set_movement(movement_of(unit));
  shown.set_agility(agility_of(unit));
  shown.set_damage_dealt(unit.damage_dealt);
  if (unit.span > 1) shown.set_span(unit.span);
  for (const Recharge& one : unit.recharges) shown.add_recharging(one.talent->id);
  if (unit.omen) *shown.mutable_omen() = to_wire(state.map(), *unit.omen);
  shown.set_heads(unit.heads);
  shown.set_stumps(unit.stumps);
}

void show_kit(const Unit& unit, Sight sight, wire::Entity& entity) {
  if (!sight.knows(unit.side())) return;
  auto& kit = *entity.mutable_kit();
  kit.set_unit(unit.id.value);
  kit.mutable_slots()->Add(unit.slots.begin(), unit.slots.end());
  if (!unit.hero()) return;
  for (const Ware* ware : unit.hero()->bag) kit.add_bag(ware->id);
}

void show_trap(const State& state, int index, Sight sight, wire::Entity& entity) {
  const SecretFate& fate = state.secrets[index];
  if (fate.spent || !sight.knows_any([&](Side side) { return fate.found[side]; })) return;
  const Secret& secret = state.map().secrets[index];
  entity.mutable_trap()->set_cell(state.map().cell(secret.tile));
  entity.mutable_trap()->set_trap(secret.trap->id);
}

void project_unit(const State* before, const Unit& unit, Sight sight, bool all,
                  Delta<State>& delta) {
  const int index = unit.id.value;
  const Unit* was = before && index < count(before->units) ? &before->units[index] : nullptr;
  if (was && *was == unit && !all) return;
  const auto add = [&](std::uint32_t first_id, const auto& show) {
    delta.add(first_id + index, [&](const State& state, wire::Entity& entity) {
      if (index < count(state.units)) show(state, state.units[index], entity);
    });
  };
  if (!was || was->who != unit.who) add(sheet_ids, show_sheet);
  add(unit_ids, [&](auto& state, auto& one, auto& out) { show_unit(state, one, sight, out); });
  if (!was || was->who != unit.who || was->slots != unit.slots) {
    add(kit_ids, [&](auto&, auto& one, auto& out) { show_kit(one, sight, out); });
  }
}

void project_snares(const State* before, const State& after, Sight sight, Delta<State>& delta) {
  if (sight == Sight() || (before && before->snares == after.snares)) return;
  // Numbered by cell and side, and sent in that order, which tells nothing of any others.
  const auto id_of = [&](const Snare& snare) -> std::uint32_t {
    return snare_ids + 2 * after.map().cell(snare.tile) + number(snare.side);
  };
  std::set<std::uint32_t> ids;
  for (const State* state : {before ? before : &after, &after}) {
    for (const Snare& snare : state->snares) ids.insert(id_of(snare));
  }
  for (const std::uint32_t id : ids) {
    delta.add(id, [&](const State& state, wire::Entity& entity) {
      const auto snare = std::ranges::find(state.snares, id, id_of);
      const auto known = [&](Side side) { return snare->known_to(side); };
      if (snare == state.snares.end() || !sight.knows_any(known)) return;
      entity.mutable_trap()->set_cell(state.map().cell(snare->tile));
      entity.mutable_trap()->set_trap(snare->trap->id);
    });
  }
}

void project_draft(const State* before, const State& after, Delta<State>& delta) {
  const bool was_on = before && before->draft;
  if (!was_on && !after.draft) return;
  delta.add(draft_id, [](const State& state, wire::Entity& entity) {
    if (state.draft) *entity.mutable_draft() = draft_of(state);
  });
  if (was_on && after.draft) return;
  for (std::uint32_t id = candidate_ids; const auto& entry : after.content().heroes) {
    delta.add(id++, [&](const State& state, wire::Entity& entity) {
      if (state.draft) *entity.mutable_candidate() = candidate_of(state, entry.second);
    });
  }
}

}  // namespace

void project(const State* before, const State& after, Sight sight, wire::Update& update) {
  Delta delta(before, after, update);
  const bool new_phase = !before || before->course.phase != after.course.phase || before->draft;
  if (!before || ground_differs(*before, after)) delta.add(ground_id, show_ground);
  project_draft(before, after, delta);
  if (before && before->course.turns != after.course.turns) {
    delta.replace(battle_id, show_battle);
  } else {
    delta.add(battle_id, show_battle);
  }
  for (const Side side : both_sides) {
    if (!new_phase) break;
    delta.add(zone_ids + number(side),
              [&](auto& state, auto& out) { show_zone(state, side, out); });
  }
  for (const Unit& unit : after.units) project_unit(before, unit, sight, new_phase, delta);

  project_snares(before, after, sight, delta);
  // Nothing is found in a draft, and its map may have other secrets than the one before.
  if (before && (before->draft || before->secrets == after.secrets)) return;
  for (int index = 0; index < count(after.secrets); ++index) {
    const Secret& secret = after.map().secrets[index];
    if (!secret.trap) continue;
    // Numbered by cell: a number in the map's list would tell how many others there are.
    delta.add(trap_ids + after.map().cell(secret.tile),
              [&](auto& state, auto& out) { show_trap(state, index, sight, out); });
  }
}

bool in_the_open(const State& before, const State& after, const Cues& cues) {
  const auto same_kit = [](const Unit& was, const Unit& now) {
    return was.who == now.who && was.slots == now.slots;
  };
  const auto tells_more_to_one = [](const wire::Cue& cue) {
    return cue.skirmish().has_found() || cue.skirmish().has_gave();
  };
  return before.course.turns > 0 && before.secrets == after.secrets &&
         before.snares == after.snares && std::ranges::equal(before.units, after.units, same_kit) &&
         std::ranges::none_of(cues, tells_more_to_one);
}

std::optional<wire::Cue> redact(const State& state, const wire::Cue& cue, Sight sight) {
  const Cue& told = cue.skirmish();
  const auto is_ours = [&](int unit) { return sight.knows(state.unit({unit}).side()); };
  // No default: a new cue must be given a place here, and in in_the_open if it is not for all.
  switch (told.kind_case()) {
    case Cue::kFound: return is_ours(told.found().unit()) ? std::optional(cue) : std::nullopt;
    case Cue::kGave: {
      wire::Cue seen = cue;
      if (!is_ours(told.gave().unit())) seen.mutable_skirmish()->mutable_gave()->clear_ware();
      return seen;
    }
    case Cue::kSurpriseRolled:
    case Cue::kDistanceRolled:
    case Cue::kDeployed:
    case Cue::kBegan:
    case Cue::kRoundBegan:
    case Cue::kTieRolled:
    case Cue::kTurnBegan:
    case Cue::kTurnLost:
    case Cue::kMoved:
    case Cue::kMoveUndone:
    case Cue::kFaced:
    case Cue::kStruck:
    case Cue::kDefended:
    case Cue::kPowerUsed:
    case Cue::kResistanceRolled:
    case Cue::kSaveRolled:
    case Cue::kHarmed:
    case Cue::kHealed:
    case Cue::kAfflicted:
    case Cue::kRecovered:
    case Cue::kShifted:
    case Cue::kSummoned:
    case Cue::kFell:
    case Cue::kFled:
    case Cue::kSearched:
    case Cue::kTrapSprang:
    case Cue::kEquipped:
    case Cue::kMoraleChecked:
    case Cue::kScored:
    case Cue::kConceded:
    case Cue::kWarned:
    case Cue::kCrashed:
    case Cue::kGroundChanged:
    case Cue::kHeadsChanged:
    case Cue::kDrafted:
    case Cue::kOmenFailed:
    case Cue::kSpoke:
    case Cue::kEnded: return cue;
    case Cue::KIND_NOT_SET: break;
  }
  return std::nullopt;
}

State known_to(const State& state, Side side) {
  State known = state;
  known.course.intents.clear();
  for (SecretFate& fate : known.secrets) {
    fate.spent = fate.spent || !fate.found[side];
    fate.found[other(side)] = false;
  }
  std::erase_if(known.snares, [&](const Snare& snare) { return !snare.known_to(side); });
  for (Snare& snare : known.snares) snare.found = snare.side != side;
  for (Unit& unit : known.units) {
    if (unit.side() == side) continue;
    if (!place_known(state, unit, side)) {
      unit.placed = false;
      unit.tile = {};
    }
    unit.slots = {};
    if (!unit.hero()) continue;
    // The figures stay as they are: they are public, whatever load lies behind them.
    Identity identity = *unit.who;
    const Hero& hero = identity.hero.value();
    identity.hero = Hero{.name = hero.name,
                         .art = hero.art,
                         .hero_class = hero.hero_class,
                         .gear = hero.gear,
                         .looks = hero.looks,
                         .class_id = hero.class_id};
    unit.who = Shared(std::move(identity));
  }
  return known;
}

}  // namespace othismos::skirmish
