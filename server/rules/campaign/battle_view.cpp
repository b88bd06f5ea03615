#include "server/rules/campaign/battle_view.h"

#include "server/rules/campaign/fellowship.h"
#include "server/rules/campaign/loans.h"
#include "server/rules/campaign/sight.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::campaign {
namespace {

constexpr std::uint32_t ids_a_battle = 1U << 21U;

struct Viewpoint {
  bool watches = false;
  Audience side;  // In the battle.
};

Viewpoint viewpoint_on(const Realm& realm, const Engagement& engagement, Audience audience) {
  const auto faction = [&](Side side) { return realm.faction(engagement.forces[side].front()); };
  for (const Side side : both_sides) {
    if (audience && faction(side) == audience) return {true, side};
  }
  return {realm.coop() || (!audience && faction(Side::second).has_value())};
}

// Who of that side could help, and who is on the way.
void show_help(const State& state, const Engagement& engagement, Side side,
               wire::Engagement& shown) {
  const Realm& realm = state.realm;
  for (const ForceId id : within_call(state, engagement)) {
    if (realm.faction(id) == side) shown.add_within_call(realm.company(id)->seat.value);
  }
  for (const auto& [id, turn] : engagement.coming) {
    if (realm.faction(id) != side) continue;
    auto& arrival = *shown.add_arrivals();
    arrival.set_seat(realm.company(id)->seat.value);
    arrival.set_turn(turn);
  }
  for (const Seat seat : borrowers_in(state, engagement, side)) shown.add_onlookers(seat.value);
}

void show_engagement(const State& state, const Engagement& engagement, Audience audience,
                     wire::Engagement& shown) {
  const Realm& realm = state.realm;
  const auto seat_of = [&](ForceId id) { return realm.company(id)->seat.value; };
  const auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  shown.set_battle(engagement.number);
  shown.set_phalanx(battle == nullptr);
  *shown.mutable_spot() = to_wire(*realm.world, engagement.spot);
  shown.set_over(engagement.over());
  if (!battle) shown.set_backdrop(realm.site(engagement.spot).backdrop);
  if (const Delve* delve = realm.below(engagement.spot); delve && battle)
    shown.set_dungeon(delve->dungeon->name);
  for (const Forces& forces : engagement.forces.values) {
    auto& party = *shown.add_parties();
    if (!realm.company(forces.front())) party.set_name(engagement.breed->name);
    for (const ForceId id : forces) {
      // Who is on the way is its own side's secret.
      if (!realm.company(id)) {
        party.add_seats(realm.world_seat.value);
      } else if (!engagement.coming.contains(id) || realm.faction(id) == audience) {
        party.add_seats(seat_of(id));
      }
    }
  }
  if (!battle) return;
  for (const skirmish::Unit& unit : battle->units) {
    auto& seats = *shown.mutable_parties(number(unit.side()))->mutable_seats();
    if (unit.standing() && !has(seats, unit.who->seat.value)) seats.Add(unit.who->seat.value);
  }
  if (audience) show_help(state, engagement, *audience, shown);
}

std::uint32_t first_id_of(const Engagement& engagement) {
  return ids_a_battle * (1 + engagement.number % 2000);
}

// A battle's own delta, renumbered into its own range of ids.
wire::Update delta_of(const Engagement* was, const Engagement& now, Audience side) {
  wire::Update part;
  std::visit(
      [&]<typename Battle>(const Battle& battle) {
        project(was ? &std::get<Battle>(was->battle) : nullptr, battle, side, part);
      },
      now.battle);
  const std::uint32_t base = first_id_of(now);
  for (wire::Entity& entity : *part.mutable_entities()) {
    entity.set_id(base + entity.id());
    entity.set_scope(now.number);
  }
  for (std::uint32_t& id : *part.mutable_removed()) id += base;
  return part;
}

}  // namespace

void project_battles(const State* before, const State& after, Audience audience,
                     wire::Update& update) {
  const Realm& realm = after.realm;
  for (const Engagement& now : after.engagements) {
    const auto [watches, side] = viewpoint_on(realm, now, audience);
    const Engagement* was = before ? before->engagement(now.number) : nullptr;
    if (!watches) continue;
    if (!was || *was != now) update.MergeFrom(delta_of(was, now, side));
    Delta(before, after, update).add(first_id_of(now), [&](const State& state, wire::Entity& out) {
      if (const Engagement* engagement = state.engagement(now.number))
        show_engagement(state, *engagement, realm.eyes_of(audience), *out.mutable_engagement());
    });
  }
  if (!before) return;
  for (const Engagement& was : before->engagements) {
    const auto [watches, side] = viewpoint_on(before->realm, was, audience);
    if (!watches || after.engagement(was.number)) continue;
    const wire::Update all = delta_of(nullptr, was, side);
    for (const wire::Entity& entity : all.entities()) update.add_removed(entity.id());
    update.add_removed(first_id_of(was));
  }
}

std::optional<wire::Cue> redact_in_battle(const State& state, const wire::Cue& cue,
                                          Audience audience) {
  const Engagement* engagement = state.engagement(static_cast<int>(cue.scope()));
  if (!engagement) return std::nullopt;
  const Viewpoint viewpoint = viewpoint_on(state.realm, *engagement, audience);
  if (!viewpoint.watches) return std::nullopt;
  return std::visit([&](auto& battle) { return redact(battle, cue, viewpoint.side); },
                    engagement->battle);
}

}  // namespace othismos::campaign
