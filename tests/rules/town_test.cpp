#include <regex>

#include "client/bots/errands.h"
#include "client/link/plans.h"
#include "client/link/world_view.h"
#include "server/rules/town/means.h"
#include "server/rules/town/trade.h"
#include "server/store/campaign_codec.h"
#include "tests/support/catch.h"
#include "tests/support/holdings.h"
#include "tests/support/land.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

using wire::Trade;

constexpr Money gp(int count) { return worth(count, Coin::gold); }

struct Hamlet : Land {
  Hamlet() : Land(world_text("a-b", "", hamlet_at_home), {Side::first, Side::first}) {}

  std::string walk(int x, int y) {
    wire::TownCommand command;
    command.set_walk(8 * y + x);
    return in_town(0, command);
  }
  std::string trade(Trade::Kind kind, const std::string& id = "", int index = 0) {
    wire::TownCommand command;
    command.mutable_trade()->set_kind(kind);
    command.mutable_trade()->set_id(id);
    if (kind <= Trade::RAISE) command.mutable_trade()->set_hero(leader(index).id.value);
    return in_town(index, command);
  }
  Hero& leader(int index = 0) { return company(index).heroes.front().hero; }
  void set_wealth(const Purse& purse) {
    for (campaign::Companion& one : company().heroes) one.hero.purse = {};
    leader().purse = purse;
  }
  const campaign::Prices& prices() const { return state.realm.rules().prices; }
  std::string on_the_wire() const { return update_for(nullptr, state, Side::first).DebugString(); }
};

TEST_CASE_METHOD(Hamlet, "A company walks round what is in its way, and never through it") {
  CHECK(walk(7, 2).empty());
  CHECK(cues.back().campaign().path_size() == 1 + 7 + 1);
  const campaign::State before = state;
  CHECK_THAT(walk(6, 1), Contains("nobody can walk there"));
  CHECK_THAT(walk(0, 0), Contains("barred"));
  CHECK_THAT(walk(0, 5), Contains("no such tile"));
  CHECK_THAT(visit('H'), Contains("barred"));
  CHECK(state == before);
}

TEST_CASE_METHOD(Hamlet, "A foe is fought on the town's own map, and then bars the way no more") {
  visit('F');
  CHECK(battles() == "01 v statue at a");
  CHECK(std::get<skirmish::State>(state.engagements.back().battle).map().id == "hamlet");
  CHECK_THAT(walk(1, 1), Contains("in a battle"));
  settle(0, true);
  const Money before = wealth();
  CHECK(visit('H').empty());
  CHECK(wealth() == before + gp(9));
  CHECK(state.realm.day == 1);
}

TEST_CASE_METHOD(Hamlet,
                 "A chest is secret until it is opened, and the first ally to do so has it all") {
  CHECK_THAT(on_the_wire(), !Contains("hydra-venom") && !Contains("ketos"));
  const Money first = wealth(0);
  const Money second = wealth(1);
  visit('C', 0);
  visit('C', 1);
  visit('C', 0);
  CHECK(wealth(0) == first + gp(7));
  CHECK(wealth(1) == second);
  CHECK(std::ranges::count(company(0).deck, "ketos", &Card::id) == 1);
  CHECK(std::ranges::count(company(1).deck, "ketos", &Card::id) == 0);
  CHECK_THAT(on_the_wire(), Contains("hydra-venom") && Contains("ketos"));
}

TEST_CASE_METHOD(Hamlet,
                 "A trade that can't be made is refused with its reason, and changes nothing") {
  CHECK_THAT(trade(Trade::BUY, "owl-charm"), Contains("Go up to someone"));
  visit('S');
  const campaign::State before = state;
  CHECK_THAT(trade(Trade::BUY, "ambrosia"), Contains("short"));
  CHECK_THAT(trade(Trade::BUY, "moly"), Contains("not on offer"));
  CHECK_FALSE(trade(Trade::SELL, "ambrosia").empty());
  CHECK_THAT(trade(Trade::HEAL), Contains("not on offer"));
  CHECK(state == before);
}

TEST_CASE_METHOD(Hamlet, "A shop's stock is shared by allies, and runs out") {
  visit('S', 0);
  visit('S', 1);
  const auto rows = [&] {
    Lines wares;
    for (const wire::Deal& deal :
         deals_at(state.realm, company(), {place('a'), company().visiting.value()})) {
      if (deal.trade().kind() == Trade::BUY) wares.push_back(deal.trade().id());
    }
    return wares;
  };
  const Lines before = rows();
  CHECK(trade(Trade::BUY, "owl-charm", 0).empty());
  CHECK(trade(Trade::BUY, "owl-charm", 1).empty());
  CHECK(trade(Trade::BUY, "owl-charm", 0) == "Sold out.");
  CHECK(rows() == before);
}

TEST_CASE_METHOD(Hamlet, "A priest heals by the point, and gives change in the fewest coins") {
  company().heroes.front().wounds = 3;
  set_wealth({{0, 0, 0, 0, 1}});
  visit('P');
  REQUIRE(trade(Trade::HEAL).empty());
  CHECK(company().heroes.front().wounds == 0);
  // 1 pp is 100 sp, and 88 sp is 4 gp and 8 sp.
  REQUIRE(prices().healing * 3 == worth(12, Coin::silver));
  CHECK(leader().purse == Purse{{0, 8, 0, 4, 0}});
  CHECK(cues.back().campaign().receipt().paid().platinum() == 1);
}

TEST_CASE_METHOD(Hamlet,
                 "A barracks enlists, trains and equips, and a tavern has heroes for hire") {
  set_wealth(purse_of(gp(500)));
  visit('B');
  REQUIRE(trade(Trade::ENLIST).empty());
  company().levy[0].who.training = 0;
  company().levy[0].who.ancillaries.clear();
  CHECK(trade(Trade::TRAIN).empty());
  CHECK(trade(Trade::ATTACH, "piper").empty());
  CHECK_THAT(trade(Trade::ATTACH, "piper"), Contains("has one"));
  CHECK(company().levy[0].who.training == 1);
  CHECK(wealth() == gp(500) - prices().soldier - prices().training - prices().ancillary);
  visit('T');
  CHECK(trade(Trade::HIRE, "erinna").empty());
  CHECK(company().heroes.back().hero.name == "Erinna");
}

TEST_CASE_METHOD(Hamlet, "A gift needs the ally at the same spot, and the means") {
  wire::TownCommand command;
  auto& gift = *command.mutable_gift();
  gift.set_to_company(1);
  gift.set_to_hero(leader(1).id.value);
  const Money before = wealth(1);
  gift.mutable_coins()->set_gold(5);
  CHECK(in_town(0, command).empty());
  CHECK(wealth(1) == before + gp(5));
  gift.mutable_coins()->set_gold(5000);
  CHECK_THAT(in_town(0, command), Contains("short"));
  gift.mutable_coins()->set_gold(GENERATE(-5, 0, INT_MAX));
  CHECK_THAT(in_town(0, command), Contains("A gift is of"));
  gift.mutable_coins()->set_gold(1);
  put(1, 'b');
  CHECK_THAT(in_town(0, command), Contains("No such ally"));
}

TEST_CASE_METHOD(Hamlet,
                 "The house's hand is secret, and a game that is given up loses its stake") {
  const Money before = wealth();
  visit('T');
  wire::TownCommand command;
  *command.mutable_challenge()->mutable_cards() =
      WorldView(view_of(state, Side::first)).counters.at(0).gaming().suggested();
  // A card may share its id with a talent, so it is the new mentions that count.
  const auto mentions = [](const std::string& text, const Card* card) {
    const std::regex quoted('"' + card->id + '"');
    return std::distance(std::sregex_iterator(text.begin(), text.end(), quoted), {});
  };
  const std::string earlier = on_the_wire();
  REQUIRE(in_town(0, command).empty());
  for (const Card* card : company().wager.value().game.hands[Side::second])
    CHECK(mentions(on_the_wire(), card) <= mentions(earlier, card));
  command.mutable_forfeit();
  CHECK(in_town(0, command).empty());
  CHECK(wealth() == before - gp(2));
  CHECK(company().deck.size() == state.realm.rules().deck.size());
}

TEST_CASE_METHOD(Hamlet, "A game of cards waits while its company is in a battle") {
  set_wealth(purse_of(gp(300)));
  REQUIRE(visit('T').empty());
  wire::TownCommand command;
  *command.mutable_challenge()->mutable_cards() =
      WorldView(view_of(state, Side::first)).counters.at(0).gaming().suggested();
  REQUIRE(in_town(0, command).empty());
  REQUIRE(visit('F').empty());
  command.mutable_forfeit();
  CHECK(in_town(0, command) == "Your company is in a battle.");
  settle(0, true);
  CHECK(in_town(0, command).empty());
}

// It may well be refused.
wire::TownCommand any_gift(const campaign::Realm& realm, int from, Dice& whim) {
  const auto any = [&](const auto& list) -> const auto& { return list[whim.pick(count(list))]; };
  const campaign::Company& giver = realm.companies[from];
  const Hero& hero = any(giver.heroes).hero;
  wire::TownCommand command;
  auto& gift = *command.mutable_gift();
  gift.set_hero(hero.id.value);
  gift.set_to_company(whim.pick(count(realm.companies)));
  gift.set_to_hero(any(realm.companies[gift.to_company()].heroes).hero.id.value);
  gift.mutable_coins()->set_copper(whim.die(3000));
  if (whim.die(2) == 1 && !hero.bag.empty()) gift.set_ware(any(hero.bag)->id);
  if (whim.die(4) == 1 && !giver.deck.empty()) gift.set_card(any(giver.deck)->id);
  return command;
}

void run_errand(Hamlet& hamlet, int index, Dice& whim) {
  const campaign::Realm& realm = hamlet.state.realm;
  const auto groups = errands_in(view_of(hamlet.state, Side::first), index);
  const auto& group = groups[whim.pick(count(groups))];
  const wire::TownCommand offered = group[whim.pick(count(group))].campaign().town();
  if (offered.has_visit() && realm.fixture({hamlet.place('a'), offered.visit()}).foe) return;
  if (whim.die(4) == 1) {
    hamlet.in_town(index, any_gift(realm, index, whim));
  } else {
    REQUIRE(hamlet.in_town(index, offered).empty());
  }
}

// Someone joins, from a new seat or a used one, or someone other than the first company concedes.
void come_or_go(Land& land, Dice& whim) {
  const Seat seat{whim.die(8)};
  const wire::Command command = whim.die(2) == 1 ? concession() : Land::enlistment();
  if (!check(land.state, seat, command)) land.play(seat, command);
}

TEST_CASE_METHOD(Hamlet,
                 "Every trade, gift, game, join and concession conserves coins, wares and cards") {
  SecretDice whim = SecretDice::seeded(GENERATE(range(0, 6)));
  set_wealth(purse_of(gp(300)));
  company().heroes.back().wounds = 2;
  const Holdings at_first = holdings_in(state.realm);
  campaign::State folded;
  fold_into(folded, edition->content, nullptr, state);
  for (int step = 0; step < 600; ++step) {
    const campaign::State before = state;
    const int index = whim.pick(count(state.realm.companies));
    if (company(index).out || whim.die(12) == 1) {
      come_or_go(*this, whim);
    } else {
      run_errand(*this, index, whim);
    }
    REQUIRE(holdings_in(state.realm) == at_first);
    fold_into(folded, edition->content, &before, state);
    REQUIRE(folded == state);
  }
  CHECK(count(state.realm.companies) == campaign::most_at_once);
  for (const auto kind :
       {wire::CampaignCue::TRADED, wire::CampaignCue::FOUND, wire::CampaignCue::CARDS})
    CHECK(std::ranges::any_of(cues, [&](auto& cue) { return cue.campaign().kind() == kind; }));
}

}  // namespace
}  // namespace othismos
