// What must hold after every command of a seeded campaign.
#include "client/link/plans.h"
#include "server/ai/campaign/choose.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/sight.h"
#include "server/store/campaign_codec.h"
#include "server/tools/simulate.h"
#include "shared/answers.h"
#include "tests/support/land.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

using Journeying = campaign::State;
using Follow = std::function<void(const Journeying& before, Seat, const Journeying& after)>;

constexpr int journey_seats = 7;

// Now and then a guest joins or concedes, whatever is going on.
std::optional<std::pair<Seat, wire::Command>> guest_move(const Journeying& state, Dice& whim) {
  if (!state.realm.coop() || whim.die(15) > 1) return std::nullopt;
  const Seat seat{whim.die(journey_seats - 1)};
  const wire::Command command = whim.die(2) == 1 ? concession() : Land::enlistment();
  if (seat == state.realm.world_seat || check(state, seat, command)) return std::nullopt;
  return std::pair(seat, command);
}

std::pair<Seat, wire::Command> awaited_move(const Journeying& state, Dice& whim) {
  Seat seat{whim.pick(journey_seats)};
  for (int tried = 0; !awaits(state, seat); seat.value = (seat.value + 1) % journey_seats)
    REQUIRE(++tried <= journey_seats);
  const auto company = state.realm.company_of(seat);
  const Side side = company ? state.realm.company(*company)->side : Side::second;
  const Tactics tactics{whim.die(4) == 1 ? wire::RANDOM_AI : wire::NORMAL_AI};
  return {seat, choose(known_to(state, side), seat, tactics, whim)};
}

// Two companies, or three; co-op, conquest and the hunt by turns.
void journey(int seed, const Follow& follow) {
  constexpr int most_commands = 1200;
  SecretDice dice = SecretDice::seeded(seed);
  SecretDice whim = SecretDice::seeded(seed, 1);
  wire::CampaignOptions options;
  options.set_goal(campaign::Goal(seed % 3));
  std::vector<campaign::Entrant> entrants{{{0}, Side::first},
                                          {{1}, seed % 3 == 0 ? Side::first : Side::second}};
  if (seed % 2 == 1) entrants.push_back({{2}, Side::first});
  Cues cues;
  Journeying state =
      campaign::muster(shipped_edition()->content, options, entrants, {3}, dice, cues);
  for (int commands = 0; commands < most_commands && !state.over(); ++commands) {
    const auto guest = guest_move(state, whim);
    const auto [seat, command] = guest ? *guest : awaited_move(state, whim);
    REQUIRE(reason_of(check(state, seat, command)).empty());
    const Journeying before = state;
    campaign::apply({state, dice, cues}, seat, command);
    follow(before, seat, state);
  }
}

TEST_CASE("The patched view of a campaign equals a fresh projection") {
  std::map<Audience, MatchView> views;
  journey(GENERATE(range(0, 6)), [&](auto& before, Seat, auto& after) {
    for (const Audience audience : all_audiences) {
      if (!views.contains(audience)) views[audience] = view_of(before, audience);
      views[audience].patch(update_for(&before, after, audience));
      REQUIRE(views[audience] == view_of(after, audience));
    }
  });
}

TEST_CASE("The folded journal of a campaign equals the live state") {
  Journeying folded;
  journey(GENERATE(range(0, 9)), [&](auto& before, Seat, auto& after) {
    if (!folded.realm.world) fold_into(folded, *before.realm.content, nullptr, before);
    fold_into(folded, *after.realm.content, &before, after);
    REQUIRE(folded == after);
  });
}

std::set<std::string> answers_in_bytes(const wire::Prompt& prompt) {
  std::set<std::string> all;
  for (const auto& group : answers_to(prompt)) {
    for (const wire::Command& answer : group) all.insert(answer.SerializeAsString());
  }
  return all;
}

TEST_CASE("A campaign's prompt offers just the orders that are accepted") {
  int compared = 0;
  journey(GENERATE(range(0, 9)), [&](const Journeying& state, Seat seat, auto&) {
    if (state.realm.fighting || !awaits(state, seat)) return;
    if (battle_of(state, seat) || !prompt_for(state, seat).campaign().votes().empty()) return;
    ++compared;
    const std::set<std::string> offered = answers_in_bytes(prompt_for(state, seat));
    wire::Command command = answers_to(prompt_for(state, seat)).at(0).at(0);
    wire::DayOrder& order = *command.mutable_campaign()->mutable_order();
    for (int kind = 0; kind <= wire::DayOrder::RALLY; ++kind) {
      order.set_kind(wire::DayOrder::Kind(kind));
      const bool aimed = kind == wire::DayOrder::MARCH || kind == wire::DayOrder::FOLLOW;
      for (int target = aimed ? -1 : 0; target < (aimed ? 45 : 1); ++target) {
        order.set_target(target);
        if (check(state, seat, command).has_value() ==
            offered.contains(command.SerializeAsString()))
          FAIL(command.DebugString());
      }
    }
  });
  CHECK(compared > 0);
}

// The enemy's orders, wounds, discoveries and haven are changed, and so is where it is, if that is
// unseen. The relic stays, since there is rumour of it.
Journeying with_other_doings(Journeying state, Side side) {
  campaign::Realm& realm = state.realm;
  const std::vector<int> seen = in_sight_of(realm, side);
  for (campaign::Company& company : realm.companies) {
    if (company.side == side) continue;
    if (company.order) company.order->set_target(company.order->target() + 1);
    company.heroes[0].wounds += 1;
    company.visiting.reset();
    const wire::Spot spot = to_wire(*realm.world, company.spot);
    for (int place = 0; place < count(realm.world->places); ++place) {
      if (!company.relic && !has(seen, spot.from()) && !has(seen, place)) company.spot = {place};
    }
  }
  for (int route = 0; route < count(realm.world->routes); ++route)
    realm.knowledge[other(side)].routes.push_back(route);
  for (const int haven : realm.world->havens) {
    if (realm.haven && side == Side::second) realm.haven = haven;
  }
  observe(realm);
  return state;
}

TEST_CASE("Orders, unseen forces and undiscovered routes are not on the wire") {
  int compared = 0;
  journey(GENERATE(1, 2, 4, 5, 7, 8), [&](auto&, Seat, const Journeying& state) {
    if (state.realm.fighting) return;
    for (const Side side : both_sides) {
      const Journeying changed = with_other_doings(state, side);
      REQUIRE(view_of(changed, side) == view_of(state, side));
      REQUIRE(view_of(changed, std::nullopt) == view_of(state, std::nullopt));
      REQUIRE(known_to(changed, side) == known_to(state, side));
      REQUIRE(view_of(changed, other(side)) != view_of(state, other(side)));
      ++compared;
    }
  });
  CHECK(compared > 0);
}

TEST_CASE("The AI shops, heals, searches, gambles and finishes the main quest") {
  wire::CampaignOptions options;
  std::string told;
  bool won = false;
  for (int seed = 0; seed < 12 && !won; ++seed) {
    SecretDice dice = SecretDice::seeded(seed);
    Cues cues;
    Journeying state = campaign::muster(shipped_edition()->content, options, {{}}, {1}, dice, cues);
    while (!state.over()) {
      const Seat seat{awaits(state, {0}) ? 0 : 1};
      campaign::apply({state, dice, cues}, seat,
                      choose(known_to(state, side_numbered(seat.value)), seat, {}, dice));
    }
    for (const wire::Cue& cue : cues) told += cue.campaign().text();
    won = state.realm.story(Side::first).finished(state.realm.main_quest());
  }
  CHECK(won);
  for (const char* deed : {" buys ", " healed", " finds ", " at cards"})
    CHECK(told.find(deed) != std::string::npos);
}

TEST_CASE("Two hundred seeded campaigns end by themselves") {
  const auto [goal, matches] =
      GENERATE(table<campaign::Goal, int>({{wire::CampaignOptions::COOP, 60},
                                           {wire::CampaignOptions::CONQUEST, 70},
                                           {wire::CampaignOptions::HUNT, 70}}));
  wire::MatchOptions options;
  options.mutable_campaign()->set_goal(goal);
  // It throws if a campaign has nobody to wait for, or an AI's command is refused.
  const Tally tally = simulate(shipped_edition(), {options, matches, 1});
  CHECK(tally.wins_a > 0);
  CHECK(tally.wins_b > 0);
}

}  // namespace
}  // namespace othismos
