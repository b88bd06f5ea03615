#include "server/store/skirmish_codec.h"

#include "server/rules/skirmish/conditions.h"
#include "server/store/party_codec.h"
#include "server/store/setup_codec.h"

namespace othismos::skirmish {
namespace {

void encode_identity(const Identity& identity, stored::Identity& out) {
  const auto& [name, side, seat, leader, summoned, hero, creature, figures] = identity;
  out.set_name(name);
  out.set_side(number(side));
  out.set_seat(seat.value);
  out.set_leader(leader);
  out.set_summoned(summoned);
  if (hero) *out.mutable_hero() = encode(*hero);
  if (creature) out.set_creature(creature->id);
}

void encode_omen(const Map& map, const Omen& omen, stored::Omen& out) {
  const auto& [talent, aim, area, unwarned] = omen;
  out.set_talent(talent->id);
  out.set_aim(map.cell(aim));
  add_cells(map, area, *out.mutable_area());
  out.set_unwarned(unwarned);
}

void encode_unit(const Map& map, const Unit* was, const Unit& unit, stored::Unit& out) {
  const auto& [id, who, placed, tile, facing, health, status, afflictions, slots, shots, turns,
               damage_dealt, defending, watchful, routed, surprised, span, recharges, omen, heads,
               stumps] = unit;
  out.set_id(id.value);
  if (!was || was->who != who) encode_identity(*who, *out.mutable_identity());
  if (placed) out.set_cell(map.cell(tile));
  out.set_facing(facing);
  out.set_health(health);
  out.set_status(status);
  for (const Affliction& affliction : afflictions) *out.add_afflictions() = to_wire(affliction);
  out.mutable_slots()->Add(slots.begin(), slots.end());
  out.set_shots(shots);
  out.set_turns(turns);
  out.set_damage_dealt(damage_dealt);
  out.set_defending(defending);
  out.set_watchful(watchful);
  out.set_routed(routed);
  out.set_surprised(surprised);
  if (span > 1) out.set_span(span);
  for (const auto& [talent, until] : recharges) {
    auto& recharge = *out.add_recharges();
    recharge.set_talent(talent->id);
    recharge.set_until(until);
  }
  if (omen) encode_omen(map, *omen, *out.mutable_omen());
  out.set_heads(heads);
  out.set_stumps(stumps);
}

void encode_turn(const Map& map, const Turn& turn, stored::Turn& out) {
  const auto& [place, moved, acted, pending, travelled] = turn;
  out.set_travelled(travelled);
  out.set_unit(place.unit.value);
  out.set_extra(place.extra);
  out.set_moved(moved);
  out.set_acted(acted);
  if (!pending) return;
  const auto& [from, facing, path] = *pending;
  out.mutable_pending()->set_from(map.cell(from));
  out.mutable_pending()->set_facing(facing);
  add_cells(map, path, *out.mutable_pending()->mutable_path());
}

void encode_course(const Map& map, const Course& course, stored::Course& out) {
  const auto& [phase, turns, round, turn, buckets, queue, sides, result, beats, intents] = course;
  for (const auto& [unit, order] : intents) (*out.mutable_intents())[unit.value] = order;
  out.set_beats(beats);
  out.set_phase(phase);
  out.set_turns(turns);
  out.set_round(round);
  if (turn) encode_turn(map, *turn, *out.mutable_turn());
  out.mutable_buckets()->Add(buckets.begin(), buckets.end());
  for (const auto& [unit, extra] : queue) {
    auto& place = *out.add_queue();
    place.set_unit(unit.value);
    place.set_extra(extra);
  }
  for (const auto& [points, leader_mourned, half_mourned] : sides.values) {
    auto& side = *out.add_sides();
    side.set_points(points);
    side.set_leader_mourned(leader_mourned);
    side.set_half_mourned(half_mourned);
  }
  if (!result) return;
  const auto& [winner, cause] = *result;
  out.mutable_result()->set_cause(cause);
  if (winner) out.mutable_result()->set_winner(number(*winner));
}

void encode_secrets(const std::vector<SecretFate>& fates, stored::Secrets& out) {
  for (const auto& [spent, found] : fates) {
    auto& secret = *out.add_secrets();
    secret.set_spent(spent);
    secret.mutable_found()->Add(found.values.begin(), found.values.end());
  }
}

void encode_scars(const Map& map, const Scars& scars, stored::Scars& out) {
  for (const auto& [tile, terrain, since] : scars.all()) {
    auto& scar = *out.add_scars();
    scar.set_cell(map.cell(tile));
    scar.set_terrain(terrain->id);
    scar.set_since(since);
  }
}

void encode_snares(const Map& map, const std::vector<Snare>& snares, stored::Snares& out) {
  for (const auto& [tile, trap, side, found] : snares) {
    auto& snare = *out.add_snares();
    snare.set_cell(map.cell(tile));
    snare.set_trap(trap->id);
    snare.set_side(number(side));
    snare.set_found(found);
  }
}

void encode_draft(const std::optional<Draft>& draft, stored::Draft& out) {
  if (!draft) return;
  const auto& [maps, choices, first, heroes, level, seats] = *draft;
  add_ids(maps, *out.mutable_maps());
  out.mutable_choices()->Add(choices.begin(), choices.end());
  out.set_first(number(first));
  out.set_heroes(heroes);
  out.set_level(level);
  for (const std::vector<Seat>& side : seats.values) {
    auto& stored_side = *out.add_sides();
    for (const Seat seat : side) stored_side.add_seats(seat.value);
  }
}

std::optional<Draft> decode_draft(const Content& content, const stored::Draft& in) {
  if (in.maps().empty()) return std::nullopt;
  Draft draft{stored_ids(content.maps, in.maps()),
              {in.choices().begin(), in.choices().end()},
              side_numbered(in.first()),
              in.heroes(),
              in.level()};
  for (const Side side : both_sides) {
    for (const int seat : in.sides().at(number(side)).seats()) draft.seats[side].push_back({seat});
  }
  return draft;
}

Omen decode_omen(const State& state, const stored::Omen& in) {
  Omen omen{&stored_id(state.content().talents, in.talent()), state.map().tile(in.aim())};
  for (const int cell : in.area()) omen.area.push_back(state.map().tile(cell));
  omen.unwarned = in.unwarned();
  return omen;
}

void fold_field(const stored::SkirmishChange& change, State& state) {
  const Content& content = state.content();
  const Map& map = state.setup.ground();
  if (change.has_secrets()) state.secrets.clear();
  for (const auto& secret : change.secrets().secrets()) {
    state.secrets.push_back({.spent = secret.spent()});
    copy_stored(secret.found(), state.secrets.back().found.values);
  }
  if (change.has_scars()) state.scars = {};
  for (const auto& scar : change.scars().scars()) {
    state.scars.add(
        map, {map.tile(scar.cell()), &stored_id(content.terrains, scar.terrain()), scar.since()});
  }
  if (change.has_snares()) state.snares.clear();
  for (const auto& snare : change.snares().snares()) {
    state.snares.push_back({map.tile(snare.cell()), &stored_id(content.traps, snare.trap()),
                            side_numbered(snare.side()), snare.found()});
  }
}

Shared<Identity> decode_identity(const Content& content, const stored::Identity& in) {
  Identity identity{in.name(), side_numbered(in.side()), {in.seat()}, in.leader(), in.summoned()};
  if (in.has_hero()) {
    identity.hero = decode(content, in.hero());
  } else {
    identity.creature = &stored_id(content.creatures, in.creature());
  }
  return with_figures(content, std::move(identity));
}

void fold_unit(const stored::Unit& in, State& state) {
  if (in.id() == count(state.units)) state.units.emplace_back();
  Unit& unit = state.units.at(in.id());
  unit = {.id = {in.id()},
          .who = in.has_identity() ? decode_identity(state.content(), in.identity()) : unit.who,
          .placed = in.has_cell(),
          .tile = state.map().tile(in.cell()),
          .facing = in.facing(),
          .health = in.health(),
          .status = in.status(),
          .shots = in.shots(),
          .turns = in.turns(),
          .damage_dealt = in.damage_dealt(),
          .defending = in.defending(),
          .watchful = in.watchful(),
          .routed = in.routed(),
          .surprised = in.surprised(),
          .span = std::max(1, in.span()),
          .heads = in.heads(),
          .stumps = in.stumps()};
  for (const stored::Recharge& one : in.recharges())
    unit.recharges.push_back({&stored_id(state.content().talents, one.talent()), one.until()});
  if (in.has_omen()) unit.omen = decode_omen(state, in.omen());
  copy_stored(in.slots(), unit.slots);
  for (const wire::Affliction& one : in.afflictions()) {
    unit.afflictions.push_back(
        {&stored_id(state.content().conditions, one.condition()), one.turns()});
  }
}

Turn decode_turn(const Map& map, const stored::Turn& in) {
  Turn turn{{{in.unit()}, in.extra()}, in.moved(), in.acted()};
  turn.travelled = in.travelled();
  if (in.has_pending()) {
    turn.pending = PendingMove{map.tile(in.pending().from()), in.pending().facing()};
    for (const int cell : in.pending().path()) turn.pending->path.push_back(map.tile(cell));
  }
  return turn;
}

Course decode_course(const Map& map, const stored::Course& in) {
  Course course{.phase = in.phase(),
                .turns = in.turns(),
                .round = in.round(),
                .buckets = {in.buckets().begin(), in.buckets().end()},
                .beats = in.beats()};
  if (in.has_turn()) course.turn = decode_turn(map, in.turn());
  for (const auto& [unit, order] : in.intents()) course.intents.push_back({{unit}, order});
  std::ranges::sort(course.intents, {}, &Intent::unit);
  for (const auto& place : in.queue()) course.queue.push_back({{place.unit()}, place.extra()});
  for (const Side side : both_sides) {
    const auto& fortunes = in.sides().at(number(side));
    course.sides[side] = {fortunes.points(), fortunes.leader_mourned(), fortunes.half_mourned()};
  }
  if (in.has_result()) {
    course.result = Result{.cause = in.result().cause()};
    if (in.result().has_winner()) course.result->winner = side_numbered(in.result().winner());
  }
  return course;
}

}  // namespace

void record(const State* before, const State& after, stored::Entry& entry) {
  const auto& [setup, units, course, secrets, scars, snares, draft] = after;
  stored::SkirmishChange& change = *entry.mutable_skirmish();
  if (!before || before->setup != setup) encode_setup(setup, *change.mutable_setup());
  for (const Unit& unit : units) {
    const bool old = before && unit.id.value < count(before->units);
    const Unit* was = old ? &before->unit(unit.id) : nullptr;
    if (!was || *was != unit) encode_unit(after.map(), was, unit, *change.add_units());
  }
  if (!before || before->course != course) {
    encode_course(after.map(), course, *change.mutable_course());
  }
  if (!before || before->secrets != secrets) encode_secrets(secrets, *change.mutable_secrets());
  if (before ? before->scars != scars : !scars.all().empty())
    encode_scars(after.map(), scars, *change.mutable_scars());
  if (before ? before->snares != snares : !snares.empty())
    encode_snares(after.map(), snares, *change.mutable_snares());
  if (before ? before->draft != draft : draft.has_value())
    encode_draft(draft, *change.mutable_draft());
}

void fold(const Content& content, const stored::Entry& entry, State& state) {
  const stored::SkirmishChange& change = entry.skirmish();
  if (change.has_setup()) state.setup = decode_setup(content, change.setup());
  for (const stored::Unit& unit : change.units()) fold_unit(unit, state);
  if (change.has_course()) state.course = decode_course(state.map(), change.course());
  fold_field(change, state);
  if (change.has_draft()) state.draft = decode_draft(content, change.draft());
}

}  // namespace othismos::skirmish
