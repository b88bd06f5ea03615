// Whether a command may be given, and what it does. Those for a battle are passed on to it.
#include "server/rules/campaign/aftermath.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/day.h"
#include "server/rules/campaign/fellowship.h"
#include "server/rules/campaign/fielding.h"
#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/loans.h"
#include "server/rules/campaign/meetings.h"
#include "server/rules/campaign/newcomers.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/campaign/ruses.h"
#include "server/rules/campaign/war.h"
#include "server/rules/dungeon/dungeon.h"
#include "server/rules/heroes/party.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/story/events.h"
#include "server/rules/town/town.h"

namespace othismos::campaign {
namespace {

bool waits_for(const Engagement& engagement, Seat seat) {
  return !engagement.over() &&
         std::visit([&](auto& battle) { return awaits(battle, seat); }, engagement.battle);
}

Verdict check_in(const Engagement& engagement, Seat seat, const wire::Command& command) {
  return std::visit([&](auto& battle) { return check(battle, seat, command); }, engagement.battle);
}

// The party screen's own rules, on the company's heroes.
Verdict manage(const Content& content, Company& company, wire::PartyCommand change) {
  if (!change.has_lead() && !change.has_equip() && !change.has_stow() && !change.has_learn()) {
    return refuse(Refusal::NOT_ALLOWED,
                  "In camp, heroes can only learn talents, and change their gear and their order.");
  }
  Party party;
  for (const Companion& one : company.heroes) party.heroes.push_back(one.hero);
  // Whatever the campaign, a choice of talent is made as in co-op: once, and on getting there.
  change.set_party(wire::COOP_PARTY);
  ScriptedDice no_dice;
  if (auto refusal = change_party(content, party, change, no_dice)) return refusal;
  const std::vector<Companion> before = std::exchange(company.heroes, {});
  for (const Hero& hero : party.heroes) {
    company.heroes.push_back(
        *std::ranges::find(before, hero.id, [](auto& one) { return one.hero.id; }));
    company.heroes.back().hero = hero;
  }
  return {};
}

bool leads_a_unit_in(const Engagement& engagement, Seat seat) {
  const auto* battle = std::get_if<skirmish::State>(&engagement.battle);
  return battle && std::ranges::any_of(battle->units, [&](const skirmish::Unit& unit) {
           return unit.standing() && unit.who->seat == seat;
         });
}

Verdict check_recall(const Realm& realm, const Company& company) {
  if (!company.order || realm.fighting)
    return refuse(Refusal::WRONG_TIME, "There is no order to take back.");
  if (company.order->kind() != DayOrder::RALLY) return {};
  return refuse(Refusal::NOT_ALLOWED, "Your company must spend today recovering.");
}

Verdict check_in_camp(const State& state, ForceId id, const Command& command) {
  if (command.has_town()) return check_in_town(state, id, command.town());
  if (command.has_vote() && !state.engaged(id)) return check_vote(state.realm, id, command.vote());
  Company company = *state.realm.company(id);
  if (command.has_lend())
    return check_loan(state, battle_of(state, company.seat), id, command.lend());
  if (auto refusal = check_at_leisure(state, id)) return refusal;
  if (command.has_recall()) return check_recall(state.realm, company);
  if (command.has_post()) return check_post(state.realm, command.post());
  if (command.has_aid()) return check_aid(state, id, static_cast<int>(command.aid()));
  if (command.has_ruse()) return check_ruse(state.realm, company, command.ruse());
  if (command.has_delve()) return check_delve(state, id, command.delve());
  if (command.has_order()) return check_order(state.realm, id, command.order());
  if (command.has_manage()) return manage(*state.realm.content, company, command.manage());
  if (!command.has_dismiss())
    return refuse(Refusal::MALFORMED, "That is no command for a company.");
  for (const int man : command.dismiss().soldiers()) {
    if (man < 0 || man >= count(company.levy))
      return refuse(Refusal::NOT_FOUND, "There is no such man in the levy.");
  }
  return {};
}

// One who is defeated may still concede, to be done with the match.
Verdict check_concession(const Realm& realm, ForceId id) {
  const Company& company = *realm.company(id);
  // Co-op has no other way out, and the first release stored only that a company was out.
  const bool conceded = realm.coop() ? company.out : company.conceded;
  return conceded ? Verdict(refuse(Refusal::NOT_SEATED, "You have conceded.")) : Verdict();
}

void fight(const Play& play, const Engagement& found, Seat seat, const wire::Command& command) {
  Engagement& engagement = *play.state.engagement(found.number);
  const std::size_t first = play.cues.size();
  if (auto* battle = std::get_if<phalanx::State>(&engagement.battle)) {
    phalanx::apply({*battle, play.dice, play.cues}, seat, command);
  } else {
    skirmish::apply({std::get<skirmish::State>(engagement.battle), play.dice, play.cues}, seat,
                    command);
  }
  bring_up_allies(play, engagement);
  claim_cues(play.cues, first, engagement);
  if (engagement.over()) conclude(play, engagement);
}

void act_in_camp(const Play& play, ForceId id, const Command& command) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  if (command.has_order()) company.order.emplace(command.order()).DiscardUnknownFields();
  if (command.has_recall()) company.order.reset();
  if (command.has_town()) act_in_town(play, id, command.town());
  if (command.has_vote()) cast_vote(realm, id, command.vote());
  if (command.has_manage()) manage(*realm.content, company, command.manage());
  if (command.has_dismiss())
    discharge(company.levy, [&](int man) { return has(command.dismiss().soldiers(), man); });
  if (command.has_post()) post_levies(play, command.post());
  if (command.has_aid()) go_to_aid(play, id, static_cast<int>(command.aid()));
  if (command.has_lend())
    lend(play, *play.state.engagement(battle_of(play.state, company.seat)->number), id,
         command.lend());
  if (command.has_ruse()) use_ruse(play, id, command.ruse());
  if (command.has_delve()) delve(play, id, command.delve());
}

void go_home(const Play& play, Seat seat, const wire::Command& concession) {
  Realm& realm = play.realm();
  hand_back(play.state, seat);
  std::erase(realm.helpers, seat);
  if (const auto id = realm.company_of(seat)) {
    realm.company(*id)->out = realm.company(*id)->conceded = true;
    play.tell(Cue::BEATEN, std::nullopt, realm.name(*id) + " goes home.");
  }
  for (int index = 0; index < count(play.state.engagements); ++index) {
    const Engagement& battle = play.state.engagements[index];
    if (!battle.over() && !check_in(battle, seat, concession))
      fight(play, battle, seat, concession);
  }
}

}  // namespace

const Engagement* battle_of(const State& state, Seat seat) {
  const auto company = state.realm.company_of(seat);
  const Engagement* own = nullptr;
  for (const Engagement& one : state.engagements) {
    if (one.over()) continue;
    if (waits_for(one, seat)) return &one;
    const bool borrows = !own && seat != state.realm.world_seat && leads_a_unit_in(one, seat);
    if (borrows || (company && one.involves(*company))) own = &one;
  }
  return own;
}

bool awaits(const State& state, Seat seat) {
  if (state.over()) return false;
  if (const Engagement* battle = battle_of(state, seat)) return waits_for(*battle, seat);
  const auto id = state.realm.company_of(seat);
  if (id && state.realm.council_of(*id)) return must_vote(state.realm, *id);
  return id && !state.realm.fighting && !state.realm.company(*id)->out &&
         !state.realm.company(*id)->order;
}

Verdict check_order(const Realm& realm, ForceId id, const DayOrder& order) {
  const Company& company = *realm.company(id);
  if (order.company() != id.value) return refuse(Refusal::NOT_ALLOWED, "That is not your company.");
  if (order.day() != realm.day)
    return refuse(Refusal::STALE, "It is day {}, not day {}.", realm.day, order.day());
  if (company.order || realm.fighting)
    return refuse(Refusal::WRONG_TIME, "Your company has its order for today.");
  switch (order.kind()) {
    case DayOrder::REST: return {};
    case DayOrder::MARCH:
      for (const Step& step : steps_from(*realm.world, company.spot)) {
        if (step.to == order.target() && knows(realm, company.side, step.route)) return {};
      }
      return refuse(Refusal::OUT_OF_REACH, "No route leads there from here.");
    case DayOrder::WANDER:
      return company.spot.route
                 ? Verdict(refuse(Refusal::NOT_ALLOWED, "Reach a place before you wander."))
                 : Verdict();
    case DayOrder::RECRUIT:
      if (company.spot.route || !realm.site(company.spot).city)
        return refuse(Refusal::NOT_ALLOWED, "Only a city has hoplites to give.");
      return check_levy_room(realm, company);
    case DayOrder::FOLLOW:
      for (int ally = 0; ally < count(realm.companies); ++ally) {
        const Company& leader = realm.companies[ally];
        if (ally == order.target() && ally != id.value && leader.side == company.side &&
            !leader.out)
          return {};
      }
      return refuse(Refusal::BAD_TARGET, "There is no such ally to follow.");
    default: return refuse(Refusal::NOT_FOUND, "There is no such order.");
  }
}

Verdict check(const State& state, Seat seat, const wire::Command& command) {
  if (state.over()) return refuse(Refusal::WRONG_TIME, "The campaign is over.");
  const auto id = state.realm.company_of(seat);
  if (command.campaign().has_enlist())
    return check_enlist(state, seat, command.campaign().enlist());
  if (command.has_concede() && has(state.realm.helpers, seat)) return {};
  if (id && command.has_concede()) return check_concession(state.realm, *id);
  if (id && state.realm.company(*id)->out)
    return refuse(Refusal::NOT_SEATED, "Your company is out of the campaign.");
  if (id && command.has_campaign()) return check_in_camp(state, *id, command.campaign());
  const Engagement* battle = battle_of(state, seat);
  return battle ? check_in(*battle, seat, command)
                : refuse(Refusal::WRONG_TIME, "You are in no battle.");
}

void apply(const Play& play, Seat seat, const wire::Command& command) {
  Realm& realm = play.realm();
  const auto id = realm.company_of(seat);
  const Levels levels = levels_in(realm);
  // Not sooner: the step that ends a battle must still show it, however many days it plays.
  if (!realm.fighting) std::erase_if(play.state.engagements, std::mem_fn(&Engagement::over));
  if (command.campaign().has_enlist()) {
    enlist(play, seat, command.campaign().enlist());
  } else if (command.has_concede() && (id || has(realm.helpers, seat))) {
    go_home(play, seat, command);
  } else if (id && command.has_campaign()) {
    act_in_camp(play, *id, command.campaign());
  } else {
    const Engagement& battle = *battle_of(play.state, seat);
    fight(play, battle, seat, command);
    // The world stands still while a battle goes on.
    if (!battle.over() && !command.has_concede()) return;
  }
  carry_on(play);
  tell_of_new_levels(play, levels);
}

}  // namespace othismos::campaign
