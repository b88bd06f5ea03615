#include "server/store/campaign_codec.h"

#include "server/store/party_codec.h"
#include "server/store/phalanx_codec.h"
#include "server/store/skirmish_codec.h"
#include "server/store/tales_codec.h"

namespace othismos::campaign {
namespace {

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
  for (const auto& [hero, wounds, spent, dead] : company.heroes) {
    auto& one = *out.add_heroes();
    *one.mutable_hero() = encode(hero);
    one.set_wounds(wounds);
    one.mutable_spent()->Add(spent.begin(), spent.end());
    one.set_dead(dead);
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
}

Company decode_company(const Content& content, const stored::Company& in) {
  Company company{decode_body(in.body()), side_numbered(in.side()), {in.seat()}};
  for (const auto& one : in.heroes()) {
    company.heroes.push_back({decode(content, one.hero()), one.wounds(), {}, one.dead()});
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
          stored_ids(content.sites, in.haunts())};
}

void encode_annals(const Annals& annals, stored::Annals& out) {
  const auto& [skirmishes, phalanxes, won, trivial, cleared, stands, caught, first_tries] = annals;
  out.set_skirmishes(skirmishes);
  out.set_phalanxes(phalanxes);
  out.set_won(won);
  out.set_trivial(trivial);
  out.set_cleared(cleared);
  out.set_stands(stands);
  out.set_caught(caught);
  out.mutable_first_tries()->insert(first_tries.begin(), first_tries.end());
}

Annals decode_annals(const stored::Annals& in) {
  return {in.skirmishes(), in.phalanxes(),
          in.won(),        in.trivial(),
          in.cleared(),    in.stands(),
          in.caught(),     {in.first_tries().begin(), in.first_tries().end()}};
}

void encode_realm(const Realm& realm, stored::Realm& out) {
  const auto& [content, world, goal, difficulty, world_seat, day, fighting, companies, pursuers,
               knowledge, searched, holders, days_held, battles, result, stalls, councils, seed,
               annals] = realm;
  out.set_seed(seed);
  encode_annals(annals, *out.mutable_annals());
  out.mutable_options()->set_world(world->id);
  out.mutable_options()->set_goal(goal);
  out.mutable_options()->set_difficulty(difficulty);
  out.set_world_seat(world_seat.value);
  out.set_day(day);
  out.set_fighting(fighting);
  for (const Company& company : companies) encode_company(company, *out.add_companies());
  for (const Pursuer& pursuer : pursuers) encode_pursuer(pursuer, *out.add_pursuers());
  for (const auto& [routes, sightings, story, visited] : knowledge.values) {
    auto& known = *out.add_knowledge();
    known.mutable_visited()->Add(visited.begin(), visited.end());
    *known.mutable_story() = encode_story(story);
    known.mutable_routes()->Add(routes.begin(), routes.end());
    for (const auto& [id, seen] : sightings) *known.add_sightings() = seen;
  }
  out.mutable_searched()->Add(searched.begin(), searched.end());
  for (const auto& [city, side] : holders) (*out.mutable_holders())[city] = number(side);
  out.set_days_held(days_held);
  out.set_battles(battles);
  if (result) *out.mutable_result() = *result;
  for (const auto& [stand, stall] : stalls) *out.add_stalls() = encode_stall(stand, stall);
  for (const Council& council : councils) *out.add_councils() = encode_council(council);
}

Realm decode_realm(const Content& content, const stored::Realm& in) {
  const auto& options = in.options();
  Realm realm{&content,          &stored_id(content.worlds, options.world()),
              options.goal(),    options.difficulty(),
              {in.world_seat()}, in.day(),
              in.fighting()};
  for (const auto& one : in.companies()) realm.companies.push_back(decode_company(content, one));
  for (const auto& one : in.pursuers()) realm.pursuers.push_back(decode_pursuer(content, one));
  for (int side = 0; side < std::min(2, in.knowledge_size()); ++side) {
    Knowledge& known = realm.knowledge.values[side];
    known.story = decode_story(content, in.knowledge(side).story());
    known.visited.assign(in.knowledge(side).visited().begin(), in.knowledge(side).visited().end());
    known.routes.assign(in.knowledge(side).routes().begin(), in.knowledge(side).routes().end());
    for (const wire::Force& seen : in.knowledge(side).sightings())
      known.sightings[seen.id()] = seen;
  }
  realm.searched.assign(in.searched().begin(), in.searched().end());
  for (const auto& [city, side] : in.holders()) realm.holders[city] = side_numbered(side);
  realm.days_held = in.days_held();
  realm.battles = in.battles();
  realm.seed = in.seed();
  realm.annals = decode_annals(in.annals());
  if (in.has_result()) realm.result.emplace(in.result());
  for (const auto& one : in.stalls()) realm.stalls.insert(decode_stall(content, one));
  for (const auto& one : in.councils()) realm.councils.push_back(decode_council(content, one));
  return realm;
}

void encode_engagement(const Engagement* was, const Engagement& engagement,
                       stored::EngagementChange& out) {
  const auto& [number, spot, forces, battle, breed] = engagement;
  if (breed) out.set_pursuer(breed->id);
  out.set_number(number);
  phalanx::add_numbers(forces[Side::first], *out.mutable_first_forces());
  phalanx::add_numbers(forces[Side::second], *out.mutable_second_forces());
  *out.mutable_where() = encode_body({spot});
  if (was && was->battle == battle) return;
  stored::Entry part;
  std::visit(
      [&]<typename Battle>(const Battle& now) {
        record(was ? &std::get<Battle>(was->battle) : nullptr, now, part);
      },
      battle);
  if (part.has_skirmish()) out.mutable_skirmish()->Swap(part.mutable_skirmish());
  if (part.has_phalanx()) out.mutable_phalanx()->Swap(part.mutable_phalanx());
}

void fold_engagement(const Content& content, const stored::EngagementChange& in,
                     Engagement& engagement) {
  engagement.number = static_cast<int>(in.number());
  engagement.spot = decode_body(in.where()).spot;
  engagement.forces = {};
  engagement.breed = stored_or_none(content.breeds, in.pursuer());
  for (const int id : in.first_forces()) engagement.forces[Side::first].push_back({id});
  for (const int id : in.second_forces()) engagement.forces[Side::second].push_back({id});
  stored::Entry part;
  if (in.has_skirmish()) *part.mutable_skirmish() = in.skirmish();
  if (in.has_phalanx()) *part.mutable_phalanx() = in.phalanx();
  if (in.has_phalanx() && !std::holds_alternative<phalanx::State>(engagement.battle))
    engagement.battle = phalanx::State{};
  if (in.has_skirmish() || in.has_phalanx())
    std::visit([&](auto& battle) { fold(content, part, battle); }, engagement.battle);
}

}  // namespace

void record(const State* before, const State& after, stored::Entry& entry) {
  stored::CampaignChange& out = *entry.mutable_campaign();
  if (!before || before->realm != after.realm) encode_realm(after.realm, *out.mutable_realm());
  for (const Engagement& now : after.engagements) {
    encode_engagement(before ? before->engagement(now.number) : nullptr, now,
                      *out.add_engagements());
  }
}

void fold(const Content& content, const stored::Entry& entry, State& state) {
  const stored::CampaignChange& in = entry.campaign();
  if (in.has_realm()) state.realm = decode_realm(content, in.realm());
  std::vector<Engagement> engagements;
  for (const auto& one : in.engagements()) {
    const Engagement* was = state.engagement(static_cast<int>(one.number()));
    fold_engagement(content, one, engagements.emplace_back(was ? *was : Engagement{}));
  }
  state.engagements = std::move(engagements);
}

}  // namespace othismos::campaign
