#include "server/ai/campaign/choose.h"

#include <set>

#include "server/ai/at_random.h"
#include "server/ai/campaign/errands.h"
#include "server/ai/campaign/stands.h"
#include "server/ai/phalanx/choose.h"
#include "server/ai/skirmish/choose.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/skirmish/skirmish.h"

namespace othismos::campaign {
namespace {

struct Wish {
  DayOrder::Kind kind = DayOrder::REST;
  int target = 0;
};

// In co-op, the first company that is still in the field leads the AI's.
std::optional<int> guide_of(const Realm& realm, ForceId id) {
  for (int ally = 0; ally < id.value && realm.coop(); ++ally) {
    if (!realm.companies[ally].out) return ally;
  }
  return std::nullopt;
}

// A stand-in stays with an ally, or where it is.
Wish keep_company(const Realm& realm, ForceId id) {
  for (const DayOrder& order : open_orders(realm, id)) {
    if (order.kind() == DayOrder::FOLLOW) return {order.kind(), order.target()};
  }
  return {};
}

class Captain {
 public:
  Captain(const Realm& realm, ForceId id, bool heedless, Dice& whim)
      : realm_(realm),
        id_(id),
        heedless_(heedless),
        world_(*realm.world),
        company_(*realm.company(id)),
        guide_(guide_of(realm, id)),
        whim_(whim) {
    // In days, and then some for each place that is best gone round. The dice settle near ties,
    // so that an enemy can't count on the way.
    std::vector<int> dread(world_.places.size());
    for (int& place : dread) place = whim.pick(realm.coop() ? 2 : 9);
    std::set<int> watched;
    for (const auto& [number, seen] : realm.knowledge[company_.side].sightings) {
      // In co-op it meets those who roam on ground of its choosing, which is quicker than going
      // round.
      if (realm.coop() && !seen.reach().empty()) continue;
      // Allies at one place are one battle. Dreaded twice, they would keep a bearer dithering.
      if (seen.has_side() && (!company_.relic || !watched.insert(seen.spot().to()).second))
        continue;
      dread[seen.spot().to()] += seen.reach().empty() || seen.in_sight() ? 25 : 5;
      if (is_hopeless(realm, id, seen)) dread[seen.spot().to()] += 200;
      for (const int place : seen.reach()) dread[place] += seen.in_sight() ? 20 : 0;
    }
    const int speed = speed_of(realm, company_);
    ways_ = ways_from(world_, company_.spot, [&](const Step& step) {
      const int cost = 10 * ((step.leagues + speed - 1) / speed) + dread[step.to];
      return knows(realm, company_.side, step.route) ? std::optional(cost) : std::nullopt;
    });
  }

  Wish wish() const {
    if (company_.relic) return go_to(nearest([&](int place) { return has(world_.havens, place); }));
    if (realm_.goal == wire::CampaignOptions::HUNT) return hunt();
    const bool wary = !heedless_ && !guide_ && realm_.coop();
    auto care = recover();
    if (wary && care && care->kind == DayOrder::REST && must_run(realm_, id_)) care.reset();
    const Wish wish = care ? *care : realm_.coop() ? quest() : conquer();
    if (!wary) return wish;
    const auto stand = choose_stand(
        realm_, id_, wish.kind == DayOrder::MARCH ? wish.target : company_.bound_for, quest_goal());
    if (!stand) return wish;
    const std::vector<int> path = journeys_of(realm_, company_).path_to(*stand);
    return path.empty() ? Wish{} : Wish{DayOrder::MARCH, path.front()};
  }

 private:
  bool at(int place) const { return company_.spot == Spot{place}; }

  int nearest(const auto& suits) const {
    int best = world_.starts[number(company_.side)];
    for (int place = 0, cost = no_way; place < count(ways_.cost); ++place) {
      if (!suits(place) || ways_.cost[place] >= cost) continue;
      cost = ways_.cost[place];
      best = place;
    }
    return best;
  }

  Wish go_to(int place) const {
    const std::vector<int> path = ways_.path_to(place);
    return path.empty() ? Wish{} : Wish{DayOrder::MARCH, path.front()};
  }

  std::optional<Wish> recover() const {
    int health = 0;
    int wounds = 0;
    int spent = 0;
    for (const Companion& one : company_.heroes) {
      if (one.dead)
        return go_to(nearest([&](int place) { return realm_.place(place).site->temple; }));
      health += figures_of(*realm_.content, one.hero).max_health;
      wounds += one.wounds;
      for (const int slots : one.spent) spent += slots;
    }
    for (const Soldier& man : company_.levy) {
      health += realm_.content->phalanx.health;
      wounds += man.wounds;
    }
    return 4 * wounds > health || spent > 3 ? std::optional(Wish{}) : std::nullopt;
  }

  int quest_goal() const { return realm_.story(company_.side).step_of(*world_.main_quest)->place; }

  // A side quest is taken up if it lies on the way, or a day out of it.
  Wish quest() const {
    if (guide_) return {DayOrder::FOLLOW, *guide_};
    const Story& story = realm_.story(company_.side);
    const int goal = quest_goal();
    const Breed walker{.men = true, .sails = true};
    const auto leagues = [&](int from, int to) { return leagues_for(world_, walker, from, to); };
    const int here = company_.bound_for;
    for (const auto& [id, quest] : realm_.content->quests) {
      const Quest::Step* step = story.step_of(quest);
      if (!step || at(step->place) || step->place == company_.came_from) continue;
      const int detour =
          leagues(here, step->place) + leagues(step->place, goal) - leagues(here, goal);
      if (!quest.main && detour <= realm_.rules().speed && !at(goal)) return go_to(step->place);
    }
    return go_to(goal);
  }

  Wish conquer() const {
    const bool in_city = !company_.spot.route && realm_.site(company_.spot).city;
    if (in_city && count(company_.levy) < realm_.content->phalanx.fielded && whim_.die(2) == 1)
      return {DayOrder::RECRUIT};
    return go_to(nearest([&](int place) {
      const auto held = realm_.holders.find(place);
      return realm_.place(place).site->city &&
             (held == realm_.holders.end() || held->second != company_.side);
    }));
  }

  // A hunter lies in wait at the haven nearest to where the relic was last seen.
  // An escort keeps with the relic.
  Wish hunt() const {
    for (int ally = 0; ally < count(realm_.companies); ++ally) {
      if (realm_.companies[ally].relic) return {DayOrder::FOLLOW, ally};
    }
    const Breed walker{.men = true, .sails = true};
    int last_seen = world_.starts[0];
    for (const auto& [number, seen] : realm_.knowledge[company_.side].sightings) {
      if (seen.relic()) last_seen = seen.spot().to();
    }
    const int haven = std::ranges::min(world_.havens, {}, [&](int place) {
      return leagues_for(world_, walker, last_seen, place);
    });
    return at(haven) ? Wish{} : go_to(haven);
  }

  const Realm& realm_;
  ForceId id_;
  bool heedless_;
  const World& world_;
  const Company& company_;
  std::optional<int> guide_;
  Dice& whim_;
  Ways ways_;
};

}  // namespace

wire::Command choose(const State& known, Seat seat, const Tactics& tactics, Dice& whim) {
  const auto id = known.realm.company_of(seat);
  if (const Engagement* engagement = battle_of(known, seat)) {
    const Side side = id && has(engagement->forces[Side::first], *id) ? Side::first : Side::second;
    return std::visit(
        [&](auto& battle) { return choose(known_to(battle, side), seat, tactics, whim); },
        engagement->battle);
  }
  if (tactics.level == wire::RANDOM_AI) return ai::at_random(prompt_for(known, seat), whim);
  wire::Command command;
  const Realm& realm = known.realm;
  if (realm.council_of(id.value())) {
    *command.mutable_campaign()->mutable_vote() = choose_vote(realm, *id);
    return command;
  }
  if (const auto errand = tactics.cautious
                              ? std::nullopt
                              : choose_errand(known, *id, !guide_of(realm, *id), tactics, whim)) {
    *command.mutable_campaign() = *errand;
    return command;
  }
  const Wish wish = tactics.cautious ? keep_company(realm, *id)
                                     : Captain(realm, *id, tactics.heedless, whim).wish();
  DayOrder& order = *command.mutable_campaign()->mutable_order();
  order.set_company(id.value().value);
  order.set_day(known.realm.day);
  order.set_kind(wish.kind);
  order.set_target(wish.target);
  return command;
}

}  // namespace othismos::campaign
