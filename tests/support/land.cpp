#include "tests/support/land.h"

#include <fmt/format.h>

#include "server/ai/campaign/choose.h"
#include "server/rules/campaign/aftermath.h"
#include "server/rules/campaign/day.h"
#include "server/rules/campaign/sight.h"
#include "server/rules/town/means.h"
#include "tests/harness/files.h"

namespace othismos {

Land::Land(const std::string& world, const std::vector<Side>& sides, wire::CampaignOptions options,
           const Edits& to_the_rules) {
  Bundle bundle = shipped_bundle();
  bundle.files["test.toml"] = world;
  bundle.files["maps/hamlet.tmx"] = hamlet_map();
  // Bands are just as they are written, and have one more when it is hard.
  std::string& rules = bundle.files["campaign.toml"];
  rules = replaced(rules, "followers = [2, -1, 2]", "followers = [0, -1, 1]");
  for (const auto& [part, by] : to_the_rules) rules = replaced(rules, part, by);
  edition = load_edition(bundle);
  options.set_world("test");
  if (has(sides, Side::second) && options.goal() == wire::CampaignOptions::COOP)
    options.set_goal(wire::CampaignOptions::CONQUEST);
  std::vector<campaign::Entrant> entrants;
  entrants.reserve(sides.size());
  for (const Side side : sides) entrants.push_back({{count(entrants)}, side});
  state = campaign::muster(edition->content, options, entrants, {count(sides)}, dice, cues);
  if (state.realm.station) return;
  for (campaign::Company& one : state.realm.companies) one.levy.clear();
}

void Land::day(const std::string& orders) {
  std::vector<int> awaited;
  for (int index = 0; index < count(state.realm.companies); ++index) {
    if (awaits(state, company(index).seat)) awaited.push_back(index);
  }
  REQUIRE(awaited.size() == orders.size());
  for (int nth = 0; nth < count(orders); ++nth)
    play(company(awaited[nth]).seat, order(awaited[nth], orders[nth]));
}

wire::Command Land::order(int company, char what) const {
  using wire::DayOrder;
  wire::Command command;
  DayOrder& order = *command.mutable_campaign()->mutable_order();
  order.set_company(company);
  order.set_day(state.realm.day);
  order.set_kind(what == '.'   ? DayOrder::REST
                 : what == '?' ? DayOrder::WANDER
                 : what == '+' ? DayOrder::RECRUIT
                 : what >= 'a' ? DayOrder::MARCH
                               : DayOrder::FOLLOW);
  if (order.kind() == DayOrder::MARCH) order.set_target(place(what));
  if (order.kind() == DayOrder::FOLLOW) order.set_target(what - '0');
  return command;
}

wire::Command Land::enlistment() {
  wire::Command command;
  command.mutable_campaign()->mutable_enlist();
  return command;
}

void Land::play(Seat seat, const wire::Command& command) {
  REQUIRE(reason_of(check(state, seat, command)).empty());
  campaign::apply({state, dice, cues}, seat, command);
}

std::string Land::attempt(int index, const wire::CampaignCommand& order) {
  wire::Command command;
  *command.mutable_campaign() = order;
  const Verdict verdict = check(state, company(index).seat, command);
  if (!verdict) campaign::apply({state, dice, cues}, company(index).seat, command);
  return reason_of(verdict);
}

std::string Land::in_town(int index, const wire::TownCommand& errand) {
  wire::CampaignCommand command;
  *command.mutable_town() = errand;
  return attempt(index, command);
}

Money Land::wealth(int index) { return coins_of(company(index)).total(); }

std::string Land::visit(char fixture, int index) {
  const auto& fixtures = state.realm.place(company(index).spot.place).fixtures;
  wire::CampaignCommand command;
  command.mutable_town()->set_visit(static_cast<int>(
      std::ranges::find(fixtures, std::string(1, fixture), &campaign::Fixture::id) -
      fixtures.begin()));
  return attempt(index, command);
}

void Land::put(int index, char letter) {
  company(index).spot = {place(letter)};
  company(index).came_from = company(index).bound_for = place(letter);
  company(index).trail = {{place(letter), state.realm.day}};
  observe(state.realm);
}

void Land::settle(int index, bool wins, bool fatally) {
  const campaign::Engagement* found = battle_of(state, company(index).seat);
  REQUIRE(found);
  campaign::Engagement& engagement = state.engagements[found - state.engagements.data()];
  const Side winner = has(engagement.forces[Side::first], campaign::ForceId{index}) == wins
                          ? Side::first
                          : Side::second;
  if (auto* line = std::get_if<phalanx::State>(&engagement.battle)) {
    line->phase = wire::Clash::OVER;
    line->result = {winner};
  } else {
    auto& battle = std::get<skirmish::State>(engagement.battle);
    for (skirmish::Unit& unit : battle.units) {
      if (unit.side() != winner) unit.status = fatally ? wire::Unit::FALLEN : wire::Unit::FLED;
    }
    battle.course.phase = wire::Battle::OVER;
    battle.course.result = {winner};
  }
  conclude(campaign::Play{state, dice, cues}, engagement);
  carry_on(campaign::Play{state, dice, cues});
}

void Land::fight_on() {
  Seat seat;
  while (!battle_of(state, seat) || !awaits(state, seat))
    REQUIRE(++seat.value <= campaign::most_companies);
  const auto own = state.realm.company_of(seat);
  play(seat,
       choose(known_to(state, own ? company(own->value).side : Side::second), seat, {}, dice));
}

std::string Land::told() const {
  std::string text;
  for (const wire::Cue& cue : cues) text += cue.campaign().text() + " ";
  return text;
}

std::string Land::where(campaign::ForceId force) const {
  const wire::Spot spot = to_wire(*state.realm.world, state.realm.body(force).spot);
  return state.realm.place(spot.from()).id +
         (spot.length() > 0 ? state.realm.place(spot.to()).id : "");
}

std::string Land::battles() const {
  std::vector<std::string> lines;
  for (const campaign::Engagement& one : state.engagements) {
    if (one.over()) continue;
    const auto names = [&](Side side) {
      std::string text;
      for (const auto id : one.forces[side])
        text += state.realm.company(id) ? std::to_string(id.value) : state.realm.name(id);
      return text;
    };
    lines.push_back(fmt::format("{} v {} at {}{}", names(Side::first), names(Side::second),
                                where(one.forces[Side::first].front()),
                                one.battle.index() == 1 ? " in line" : ""));
  }
  return fmt::to_string(fmt::join(lines, "; "));
}

int Land::place(char letter) const {
  const auto& places = state.realm.world->places;
  return static_cast<int>(std::ranges::find(places, std::string(1, letter), &campaign::Place::id) -
                          places.begin());
}

}  // namespace othismos
