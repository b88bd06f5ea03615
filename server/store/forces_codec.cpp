#include "server/store/forces_codec.h"

#include "server/store/party_codec.h"
#include "server/store/phalanx_codec.h"
#include "server/store/tales_codec.h"

namespace othismos::campaign {
namespace {

void encode_wiles(const Wiles& wiles, stored::Wiles& out) {
  const auto& [ready_on, decoy, decoys_goal, guise, false_track] = wiles;
  out.set_ready_on(ready_on);
  if (decoy) *out.mutable_decoy() = encode_body(*decoy);
  out.set_decoys_goal(decoys_goal);
  out.set_guise(guise);
  if (false_track) *out.mutable_false_track() = *false_track;
}

Wiles decode_wiles(const stored::Wiles& in) {
  Wiles wiles{.ready_on = in.ready_on(), .decoys_goal = in.decoys_goal(), .guise = in.guise()};
  if (in.has_decoy()) wiles.decoy = decode_body(in.decoy());
  if (in.has_false_track()) wiles.false_track = in.false_track();
  return wiles;
}

}  // namespace

stored::Body encode_body(const Body& body) {
  const auto& [spot, came_from, bound_for, arrival, beaten] = body;
  stored::Body out;
  out.set_place(spot.place);
  if (spot.route) out.set_route(*spot.route);
  out.set_along(spot.along);
  out.set_came_from(came_from);
  out.set_bound_for(bound_for);
  out.set_arrival(arrival);
  out.set_beaten(beaten);
  return out;
}

Body decode_body(const stored::Body& in) {
  return {{in.place(), maybe(in.has_route(), in.route()), in.along()},
          in.came_from(),
          in.bound_for(),
          in.arrival(),
          in.beaten()};
}

void encode_company(const Company& company, stored::Company& out) {
  *out.mutable_body() = encode_body(company);
  out.set_side(number(company.side));
  out.set_seat(company.seat.value);
  for (const auto& [hero, wounds, spent, dead, scars, benched] : company.heroes) {
    auto& one = *out.add_heroes();
    *one.mutable_hero() = encode(hero);
    one.set_wounds(wounds);
    one.mutable_spent()->Add(spent.begin(), spent.end());
    one.set_dead(dead);
    add_ids(scars, *one.mutable_scars());
    one.set_benched(benched);
  }
  for (const auto& [who, wounds, injuries] : company.levy) {
    auto& one = *out.add_levy();
    encode_character(who, *one.mutable_character());
    one.set_wounds(wounds);
    one.set_injuries(injuries);
  }
  if (company.order) *out.mutable_order() = *company.order;
  for (const auto& [place, day] : company.trail) {
    auto& one = *out.add_trail();
    one.set_place(place);
    one.set_day(day);
  }
  out.set_rested(company.rested);
  out.set_relic(company.relic);
  out.set_out(company.out);
  out.set_conceded(company.conceded);
  add_ids(company.deck, *out.mutable_deck());
  add_ids(company.lent_cards, *out.mutable_lent_cards());
  out.set_tile_x(company.tile.x);
  out.set_tile_y(company.tile.y);
  if (company.visiting) out.set_visiting(*company.visiting);
  if (company.wager) *out.mutable_wager() = encode_wager(*company.wager);
  if (company.conduct) out.set_conduct(*company.conduct);
  if (company.indoors) out.set_indoors(company.indoors->id);
  out.set_laid_up(company.laid_up);
  if (company.wiles != Wiles{}) encode_wiles(company.wiles, *out.mutable_wiles());
}

Company decode_company(const Content& content, const stored::Company& in) {
  Company company{decode_body(in.body()), side_numbered(in.side()), {in.seat()}};
  for (const auto& one : in.heroes()) {
    company.heroes.push_back({decode(content, one.hero()),
                              one.wounds(),
                              {},
                              one.dead(),
                              stored_ids(content.conditions, one.scars()),
                              one.benched()});
    copy_stored(one.spent(), company.heroes.back().spent);
  }
  for (const auto& one : in.levy()) {
    company.levy.push_back(
        {*phalanx::decode_character(content, one.character()), one.wounds(), one.injuries()});
  }
  if (in.has_order()) company.order.emplace(in.order());
  for (const auto& one : in.trail()) company.trail.push_back({one.place(), one.day()});
  company.rested = in.rested();
  company.relic = in.relic();
  company.out = in.out();
  company.conceded = in.conceded();
  company.deck = stored_ids(content.cards, in.deck());
  company.lent_cards = stored_ids(content.cards, in.lent_cards());
  company.tile = {in.tile_x(), in.tile_y()};
  company.visiting = maybe(in.has_visiting(), in.visiting());
  if (in.has_wager()) company.wager = decode_wager(content, in.wager());
  if (in.has_conduct()) company.conduct = in.conduct();
  company.indoors = stored_or_none(content.towns, in.indoors());
  company.laid_up = in.laid_up();
  company.wiles = decode_wiles(in.wiles());
  return company;
}

void encode_pursuer(const Pursuer& pursuer, stored::Pursuer& out) {
  *out.mutable_body() = encode_body(pursuer);
  if (pursuer.breed) out.set_kind(pursuer.breed->id);
  out.set_wakes(pursuer.wakes);
  out.set_leg(pursuer.leg);
  if (pursuer.goal) out.set_goal(*pursuer.goal);
  if (pursuer.quarry) out.set_quarry(*pursuer.quarry);
  out.set_halts(pursuer.halts);
  if (pursuer.quarrel) *out.mutable_quarrel() = encode_quarrel(*pursuer.quarrel);
  add_ids(pursuer.joined, *out.mutable_joined());
  add_ids(pursuer.grudges, *out.mutable_grudges());
  add_ids(pursuer.haunts, *out.mutable_haunts());
  out.set_defeats(pursuer.defeats);
}

Pursuer decode_pursuer(const Content& content, const stored::Pursuer& in) {
  return {decode_body(in.body()),
          stored_or_none(content.breeds, in.kind()),
          in.wakes(),
          in.leg(),
          maybe(in.has_goal(), in.goal()),
          maybe(in.has_quarry(), in.quarry()),
          in.halts(),
          in.has_quarrel() ? std::optional(decode_quarrel(content, in.quarrel())) : std::nullopt,
          stored_ids(content.breeds, in.joined()),
          stored_ids(content.conditions, in.grudges()),
          stored_ids(content.sites, in.haunts()),
          in.defeats()};
}

}  // namespace othismos::campaign
