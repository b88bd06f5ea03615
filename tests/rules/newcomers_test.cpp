#include "server/rules/campaign/newcomers.h"

#include "client/link/plans.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/checks.h"
#include "server/rules/town/means.h"
#include "server/rules/town/wager.h"
#include "tests/support/land.h"

namespace othismos {
namespace {

// The founder has seat 0, and the world seat 1. A guest has joined from seat 2.
struct Joined : Land {
  Joined() : Land(world_text("a-b b-c", "{ pursuer = 'statue', at = ['c'] }", hamlet_at_home)) {
    play({2}, enlistment());
  }

  Hero& guest() { return company(1).heroes.front().hero; }

  // From one company's leader to the other's.
  static wire::TownCommand gift_from(int index) {
    wire::TownCommand command;
    command.mutable_gift()->set_hero(1);
    command.mutable_gift()->set_to_company(1 - index);
    command.mutable_gift()->set_to_hero(1);
    return command;
  }
};

TEST_CASE_METHOD(Joined, "A newcomer has no coins, and can't give away a ware or a card") {
  CHECK(wealth(1) == Money{});
  wire::TownCommand command = gift_from(1);
  command.mutable_gift()->set_ware(guest().bag.at(0)->id);
  CHECK_THAT(in_town(1, command), Contains("only lent"));
  command.mutable_gift()->set_card(company(1).deck.at(0)->id);
  CHECK_THAT(in_town(1, command), Contains("only lent"));
  CHECK_FALSE(bearer_of(company(1), *guest().bag.at(0)));
}

TEST_CASE_METHOD(Joined, "A newcomer can give what it has gained, though its like is lent") {
  const Ware* ware = guest().bag.at(0);
  guest().bag = {ware, ware};
  guest().lent = {ware};
  wire::TownCommand command = gift_from(1);
  command.mutable_gift()->set_ware(ware->id);
  CHECK(in_town(1, command).empty());
  CHECK_THAT(in_town(1, command), Contains("only lent"));
}

TEST_CASE_METHOD(Joined, "A shop takes lent gear back for nothing, and does not stock it") {
  const Ware* weapon = std::exchange(guest().worn(wire::MELEE), nullptr);
  guest().bag.push_back(weapon);
  REQUIRE(visit('S', 1).empty());
  const campaign::Stand shop{place('a'), company(1).visiting.value()};
  const campaign::Stall before = state.realm.stall(shop);
  wire::TownCommand command;
  command.mutable_trade()->set_kind(wire::Trade::SELL);
  command.mutable_trade()->set_hero(1);
  command.mutable_trade()->set_id(weapon->id);
  REQUIRE(in_town(1, command).empty());
  CHECK_FALSE(has(guest().bag, weapon));
  CHECK(wealth(1) == Money{});
  CHECK(state.realm.stall(shop) == before);
}

TEST_CASE_METHOD(Joined, "Lent cards may be played for coins, but not for keeps") {
  guest().purse = purse_of(worth(2, Coin::gold));
  REQUIRE(visit('T', 1).empty());
  wire::TownCommand command;
  add_ids(campaign::best_hand(company(1).deck), *command.mutable_challenge()->mutable_cards());
  command.mutable_challenge()->set_for_keeps(true);
  CHECK_THAT(in_town(1, command), Contains("only lent"));
  command.mutable_challenge()->set_for_keeps(false);
  CHECK(in_town(1, command).empty());
}

TEST_CASE_METHOD(Joined, "A lent ware can't be handed over in a battle") {
  REQUIRE(visit('F').empty());
  skirmish::State battle = std::get<skirmish::State>(state.engagements.back().battle);
  const skirmish::Unit& taker = battle.units[0];
  skirmish::Unit& giver = battle.units[4];
  REQUIRE(giver.who->seat == Seat{2});
  giver.tile = taker.tile + step(wire::EAST);
  battle.course.turn = skirmish::Turn{{giver.id}};
  CHECK_THAT(reason_of(may_give(battle, *giver.hero()->bag.at(0), &taker)), Contains("only lent"));
}

TEST_CASE_METHOD(Joined, "Guests come and go without end, from any seat, and leave nothing") {
  const bool same_seat = GENERATE(true, false);
  for (int guests = 1; guests <= 30; ++guests) {
    const Seat seat = company(1).seat;
    play(seat, concession());
    play(same_seat ? seat : Seat{seat.value + 1}, enlistment());
    REQUIRE(awaits(state, company(1).seat));
  }
  CHECK(company(1).seat == Seat{same_seat ? 2 : 32});
  CHECK(count(state.realm.companies) == 2);
  // Four heroes' pocket money.
  CHECK(wealth(0) + wealth(1) == worth(60, Coin::gold));
}

TEST_CASE_METHOD(Joined, "Four may be in the field at once, each with one company") {
  CHECK(check(state, {2}, enlistment()));
  CHECK(check(state, state.realm.world_seat, enlistment()));
  play({3}, enlistment());
  play({4}, enlistment());
  CHECK_FALSE(has_room(state, {}));
  CHECK(check(state, {5}, enlistment()).value().code() == Refusal::FULL);
  play({2}, concession());
  play({3}, concession());
  play({5}, enlistment());
  CHECK(check(state, {2}, concession()));
  play({2}, enlistment());
  CHECK(company(1).seat == Seat{5});
  CHECK(company(2).seat == Seat{2});
  CHECK_FALSE(has_room(state, {}));
}

TEST_CASE_METHOD(Joined, "A conceded company is taken up at home with what it held") {
  wire::TownCommand command = gift_from(0);
  command.mutable_gift()->mutable_coins()->set_gold(25);
  REQUIRE(in_town(0, command).empty());
  day(".b");
  play({2}, order(1, 'c'));
  play({2}, concession());
  for (campaign::Companion& one : company(0).heroes)
    one.hero = at_level(edition->content, one.hero, 6);
  play({3}, enlistment());
  CHECK(company_at(1) == "a");
  CHECK(awaits(state, {3}));
  CHECK(wealth(1) == worth(25, Coin::gold));
  CHECK(level_of(edition->content, guest()) == 6);
}

TEST_CASE_METHOD(Joined, "A company that is taken up in mid-battle shares the outcome") {
  day("bb");
  day("cc");
  play({2}, concession());
  play({3}, enlistment());
  CHECK(battles() == "01 v statue at c");
  CHECK_FALSE(awaits(state, {3}));
  settle(0, false);
  CHECK(company_at(0) + company_at(1) == "bb");
}

}  // namespace
}  // namespace othismos
