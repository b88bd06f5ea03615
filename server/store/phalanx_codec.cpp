#include "server/store/phalanx_codec.h"

#include "server/store/party_codec.h"

namespace othismos::phalanx {
namespace {

void encode_man(const Man* was, const Man& man, stored::Hoplite& out) {
  const auto& [id, who, status, health, spirit, injuries, thrown, damage_dealt, acted, prone,
               steeled, open] = man;
  out.set_id(id.value);
  if (!was || was->who != who) encode_character(*who, *out.mutable_character());
  out.set_status(status);
  out.set_health(health);
  out.set_spirit(spirit);
  out.set_injuries(injuries);
  out.set_thrown(thrown);
  out.set_damage_dealt(damage_dealt);
  out.set_acted(acted);
  out.set_prone(prone);
  out.set_steeled(steeled);
  out.set_open(open);
}

void encode_wall(const Wall& wall, stored::Wall& out) {
  const auto& [order, plan, seats, holding, turns, fielded, lost, cooldown, skips, wedges, city,
               name, leader] = wall;
  *out.mutable_order() = to_wire(order);
  if (plan) *out.mutable_plan() = to_wire(*plan);
  add_numbers(seats, *out.mutable_seats());
  add_numbers(holding, *out.mutable_holding());
  out.set_turns(turns);
  out.set_fielded(fielded);
  out.set_lost(lost);
  out.set_cooldown(cooldown);
  out.set_skips(skips);
  out.mutable_wedges()->Add(wedges.begin(), wedges.end());
  if (city) out.set_city(city->id);
  out.set_name(name);
  if (leader) out.set_leader(leader->value);
}

void encode_lanes(const Lanes& lanes, stored::PhalanxChange& out) {
  for (int file = 0; file < count(lanes); ++file) {
    if (lanes[file] == Lane{}) continue;
    const auto& [feature, holder, pressure] = lanes[file];
    stored::Lane& lane = *out.add_lanes();
    lane.set_file(file);
    if (feature) lane.set_feature(feature->id);
    lane.set_holder(number(holder));
    lane.set_pressure(pressure);
  }
}

Wall decode_wall(const Content& content, const stored::Wall& in) {
  Wall wall{.order = from_wire(in.order()),
            .turns = in.turns(),
            .fielded = in.fielded(),
            .lost = in.lost(),
            .cooldown = in.cooldown(),
            .skips = in.skips(),
            .wedges = {in.wedges().begin(), in.wedges().end()},
            .city = stored_or_none(content.cities, in.city()),
            .name = in.name()};
  if (in.has_leader()) wall.leader = ManId{in.leader()};
  if (in.has_plan()) wall.plan = from_wire(in.plan());
  for (const int seat : in.seats()) wall.seats.push_back({seat});
  for (const int seat : in.holding()) wall.holding.push_back({seat});
  return wall;
}

}  // namespace

void encode_character(const Character& character, stored::Character& out) {
  const auto& [name, side, talent, training, traits, ancillaries, ties, art, perks] = character;
  out.set_art(art);
  out.set_name(name);
  out.set_side(number(side));
  out.set_talent(talent);
  out.set_training(training);
  for (const Trait* trait : traits) out.add_traits(trait->id);
  for (const Ancillary* ancillary : ancillaries) out.add_ancillaries(ancillary->id);
  for (const auto& [to, bond, senior] : ties) {
    auto& tie = *out.add_ties();
    tie.set_hoplite(to.value);
    tie.set_bond(bond->id);
    tie.set_senior(senior);
  }
}

Shared<Character> decode_character(const Content& content, const stored::Character& in) {
  Character character{in.name(), side_numbered(in.side()), in.talent(), in.training()};
  character.art = in.art();
  for (const auto& id : in.traits()) character.traits.push_back(&stored_id(content.traits, id));
  for (const auto& id : in.ancillaries())
    character.ancillaries.push_back(&stored_id(content.ancillaries, id));
  for (const auto& tie : in.ties()) {
    character.ties.push_back(
        {{tie.hoplite()}, &stored_id(content.bonds, tie.bond()), tie.senior()});
  }
  return with_perks(std::move(character));
}

void record(const State* before, const State& after, stored::Entry& entry) {
  const auto& [content, ground, men, walls, phase, day, turns, fatigue, reprieves, mover, result,
               lanes, puzzle] = after;
  stored::PhalanxChange& out = *entry.mutable_phalanx();
  out.set_ground(ground->id);
  for (const Man& man : men) {
    const Man* was = before ? &before->man(man.id) : nullptr;
    if (!was || *was != man) encode_man(was, man, *out.add_men());
  }
  for (const Wall& wall : walls.values) encode_wall(wall, *out.add_walls());
  out.set_phase(phase);
  out.set_day(day);
  out.set_turns(turns);
  out.set_fatigue(fatigue);
  out.set_reprieves(reprieves);
  out.set_mover(number(mover));
  if (result) *out.mutable_result() = to_wire(*result);
  encode_lanes(lanes, out);
  if (puzzle) out.set_puzzle(puzzle->id);
}

void fold(const Content& content, const stored::Entry& entry, State& state) {
  const stored::PhalanxChange& in = entry.phalanx();
  if (in.walls_size() != 2) throw std::runtime_error("a stored phalanx is damaged");
  state = {&content,
           &stored_id(content.grounds, in.ground()),
           std::move(state.men),
           {{decode_wall(content, in.walls(0)), decode_wall(content, in.walls(1))}},
           in.phase(),
           in.day(),
           in.turns(),
           in.fatigue(),
           in.reprieves(),
           side_numbered(in.mover())};
  state.puzzle = stored_or_none(content.puzzles, in.puzzle());
  for (const stored::Lane& lane : in.lanes()) {
    state.lanes.at(lane.file()) = {stored_or_none(content.features, lane.feature()),
                                   side_numbered(lane.holder()), lane.pressure()};
  }
  for (const stored::Hoplite& one : in.men()) {
    if (one.id() == count(state.men)) state.men.emplace_back();
    Man& man = state.men.at(one.id());
    man = {
        {one.id()},    one.has_character() ? decode_character(content, one.character()) : man.who,
        one.status(),  one.health(),
        one.spirit(),  one.injuries(),
        one.thrown(),  one.damage_dealt(),
        one.acted(),   one.prone(),
        one.steeled(), one.open()};
  }
  if (!in.has_result()) return;
  state.result = Result{.cause = in.result().cause()};
  if (in.result().has_winner()) state.result->winner = side_numbered(in.result().winner());
}

}  // namespace othismos::phalanx
