#include "client/modules/town/town_model.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

wire::CampaignCue walk_along(const std::vector<int>& path) {
  wire::CampaignCue cue;
  cue.set_kind(wire::CampaignCue::WALKED);
  cue.set_force(0);
  cue.mutable_path()->Add(path.begin(), path.end());
  return cue;
}

// On a map 4 wide:   . . . 0
//                    . 1 . .     and 2 follows the camp.
wire::Stay little_stay() {
  wire::Stay stay;
  for (const int number : {0, 1, 2}) stay.add_fixtures()->set_number(number);
  stay.mutable_fixtures(0)->set_cell(3);
  stay.mutable_fixtures(1)->set_cell(5);
  stay.add_walks(4);
  return stay;
}

TEST_CASE("A cell is visited or walked to or neither") {
  const wire::Stay stay = little_stay();
  CHECK(way_to(stay, 5).value().ShortDebugString() == "visit: 1");
  CHECK(way_to(stay, 4).value().ShortDebugString() == "walk: 4");
  CHECK_FALSE(way_to(stay, 0));
}

TEST_CASE("The round of a town goes from west to east and goes on after a visit") {
  TownModel model;
  model.hover(4);
  model.choose_next(little_stay(), 4, 1);
  CHECK(model.pointed() == 5);
  model.drop_choice();
  CHECK(model.pointed() == 4);
  model.choose_next(little_stay(), 4, 1);
  CHECK(model.chosen() == 3);
  model.choose_next(little_stay(), 4, 1);
  CHECK(model.chosen() == 5);
  model.be_at(9);
  CHECK_FALSE(model.pointed());
}

TEST_CASE("A company walks six tiles a second and a key may run one step ahead") {
  TownModel model;
  model.witness(walk_along({0, 1}), true);
  CHECK(model.may_step(0));
  model.witness(walk_along({1, 2}), true);
  CHECK_FALSE(model.may_step(0));
  model.advance(1.5F / 6);
  const Footstep step = model.footstep(0).value();
  CHECK(std::pair(step.from, step.to) == std::pair(1, 2));
  CHECK(step.share == Approx(0.5));
  model.advance(0.6F / 6);
  CHECK_FALSE(model.footstep(0));
}

TEST_CASE("An ally's visits and finds are not the player's") {
  TownModel model;
  wire::CampaignCue visited;
  visited.set_kind(wire::CampaignCue::VISITED);
  wire::CampaignCue found;
  found.set_kind(wire::CampaignCue::FOUND);
  found.set_text("Found 7 gp.");
  for (const auto& cue : {visited, found}) model.witness(cue, false);
  CHECK_FALSE(model.counter.open());
  CHECK(model.news().empty());
  for (const auto& cue : {visited, found}) model.witness(cue, true);
  CHECK(model.counter.open());
  CHECK(model.news() == "Found 7\u00A0gold.");
  model.witness(walk_along({0, 1}), true);
  CHECK(model.news().empty());
}

struct BeforeACounter {
  wire::Fixture host;
  wire::Counter counter;
  wire::Camp camp;
  CounterVisit visit{host, counter, camp};
  CounterModel model;

  void offer(const char* name, wire::Trade::Kind kind, int whom) {
    wire::Deal& deal = *counter.add_deals();
    deal.set_name(name);
    deal.mutable_trade()->set_kind(kind);
    deal.mutable_trade()->set_hero(whom);
    deal.mutable_trade()->set_soldier(whom);
  }
  std::string shown() const {
    std::string names;
    for (const wire::Deal* deal : model.deals(counter)) names += deal->name();
    return names;
  }
  std::string hand() {
    std::string cards;
    const wire::TownCommand command = model.challenge(false);
    for (const std::string& card : command.challenge().cards()) cards += card;
    return cards;
  }
};

TEST_CASE_METHOD(BeforeACounter, "A shop shows one hero's purchases or sales") {
  host.set_kind(wire::Fixture::SHOP);
  for (const int id : {3, 5}) camp.add_heroes()->mutable_hero()->set_id(id);
  offer("a", wire::Trade::BUY, 3);
  offer("b", wire::Trade::BUY, 5);
  offer("c", wire::Trade::SELL, 5);
  model.follow(visit);
  CHECK(shown() == "a");
  model.step(visit, -1);
  CHECK(shown() == "b");
  model.set_selling(true);
  CHECK(shown() == "c");
}

TEST_CASE_METHOD(BeforeACounter,
                 "A barracks shows one hoplite's deals and follows a shrinking levy") {
  host.set_kind(wire::Fixture::BARRACKS);
  model.step(visit, 1);
  camp.add_levy();
  camp.add_levy();
  offer("e", wire::Trade::ENLIST, 0);
  offer("0", wire::Trade::TRAIN, 0);
  offer("1", wire::Trade::ATTACH, 1);
  model.step(visit, -1);
  CHECK(shown() == "e1");
  camp.mutable_levy()->RemoveLast();
  model.follow(visit);
  CHECK(shown() == "e0");
}

TEST_CASE_METHOD(BeforeACounter, "A tavern offers the last hand while the deck has it") {
  for (const char* card : {"a", "b", "c"}) camp.add_deck(card);
  for (const char* card : {"a", "b"}) counter.mutable_gaming()->add_suggested(card);
  model.follow(visit);
  model.toggle(2);
  CHECK(hand() == "ab");
  model.toggle(0);
  CHECK(model.challenge_closed(counter.gaming(), false) == "Choose a full hand.");
  model.toggle(2);
  CHECK(hand() == "bc");
  camp.add_deck("d");
  model.follow(visit);
  CHECK(hand() == "bc");
  camp.set_deck(2, "e");
  model.follow(visit);
  CHECK(hand() == "ab");
  counter.mutable_gaming()->set_keeps_closed("No.");
  CHECK(model.challenge_closed(counter.gaming(), true) == "No.");
  CHECK(model.challenge_closed(counter.gaming(), false).empty());
}

}  // namespace
}  // namespace othismos
