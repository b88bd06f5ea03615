#include "server/store/campaign_codec.h"

#include "server/store/delve_codec.h"
#include "server/store/forces_codec.h"
#include "server/store/party_codec.h"
#include "server/store/phalanx_codec.h"
#include "server/store/skirmish_codec.h"
#include "server/store/tales_codec.h"

namespace othismos::campaign {
namespace {

void encode_annals(const Annals& annals, stored::Annals& out) {
  const auto& [skirmishes, phalanxes, won, trivial, cleared, stands, caught, first_tries, duels,
               routes] = annals;
  out.set_duels(duels);
  out.mutable_routes()->Add(routes.begin(), routes.end());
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
          in.caught(),     {in.first_tries().begin(), in.first_tries().end()},
          in.duels(),      {in.routes().begin(), in.routes().end()}};
}

Knowledge decode_knowledge(const Content& content, const stored::Knowledge& in) {
  Knowledge known{.routes = {in.routes().begin(), in.routes().end()},
                  .story = decode_story(content, in.story()),
                  .visited = {in.visited().begin(), in.visited().end()},
                  .scouted = {in.scouted().begin(), in.scouted().end()},
                  .tracks = {in.tracks().begin(), in.tracks().end()}};
  for (const wire::Force& seen : in.sightings()) known.sightings[seen.id()] = seen;
  return known;
}

void encode_realm(const Realm& realm, stored::Realm& out) {
  const auto& [content, world, goal, difficulty, world_seat, day, fighting, companies, pursuers,
               knowledge, searched, holders, days_held, battles, result, stalls, councils, seed,
               annals, one_evening, final_deaths, station, haven, delves, helpers] = realm;
  for (const Seat seat : helpers) out.add_helpers(seat.value);
  out.set_seed(seed);
  out.mutable_options()->set_one_evening(one_evening);
  out.mutable_options()->set_final_deaths(final_deaths);
  if (station) out.mutable_station()->set_place(station->place);
  if (station) out.mutable_station()->set_day(station->day);
  if (haven) out.set_haven(*haven);
  for (const Delve& delve : delves) encode_delve(delve, *out.add_delves());
  encode_annals(annals, *out.mutable_annals());
  out.mutable_options()->set_world(world->id);
  out.mutable_options()->set_goal(goal);
  out.mutable_options()->set_difficulty(difficulty);
  out.set_world_seat(world_seat.value);
  out.set_day(day);
  out.set_fighting(fighting);
  for (const Company& company : companies) encode_company(company, *out.add_companies());
  for (const Pursuer& pursuer : pursuers) encode_pursuer(pursuer, *out.add_pursuers());
  for (const auto& [routes, sightings, story, visited, scouted, tracks] : knowledge.values) {
    auto& known = *out.add_knowledge();
    known.mutable_scouted()->insert(scouted.begin(), scouted.end());
    known.mutable_tracks()->Add(tracks.begin(), tracks.end());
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
  for (int side = 0; side < std::min(2, in.knowledge_size()); ++side)
    realm.knowledge.values[side] = decode_knowledge(content, in.knowledge(side));
  realm.searched.assign(in.searched().begin(), in.searched().end());
  for (const auto& [city, side] : in.holders()) realm.holders[city] = side_numbered(side);
  realm.days_held = in.days_held();
  realm.battles = in.battles();
  realm.seed = in.seed();
  realm.one_evening = options.one_evening();
  realm.final_deaths = options.final_deaths();
  if (in.has_station()) realm.station = {in.station().place(), in.station().day()};
  realm.haven = maybe(in.has_haven(), in.haven());
  for (const auto& one : in.delves()) realm.delves.push_back(decode_delve(content, one));
  for (const int seat : in.helpers()) realm.helpers.push_back({seat});
  realm.annals = decode_annals(in.annals());
  if (in.has_result()) realm.result.emplace(in.result());
  for (const auto& one : in.stalls()) realm.stalls.insert(decode_stall(content, one));
  for (const auto& one : in.councils()) realm.councils.push_back(decode_council(content, one));
  return realm;
}

void encode_engagement(const Engagement* was, const Engagement& engagement,
                       stored::EngagementChange& out) {
  const auto& [number, spot, forces, battle, breed, coming] = engagement;
  for (const auto& [ally, turn] : coming) (*out.mutable_coming())[ally.value] = turn;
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
  engagement.coming.clear();
  for (const auto& [ally, turn] : in.coming()) engagement.coming[{ally}] = turn;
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
