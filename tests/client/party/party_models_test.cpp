#include "client/modules/party/party_model.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

wire::PartyView::Draft draft_of(const std::vector<int>& scores) {
  wire::PartyView::Draft draft;
  draft.mutable_scores()->Add(scores.begin(), scores.end());
  return draft;
}

struct PartyOnShow {
  std::vector<wire::PartyCommand> sent;
  PartyModel model{[this](const wire::PartyCommand& command) { sent.push_back(command); }};

  void hear(const std::vector<int>& heroes, wire::PartyKind kind = wire::COOP_PARTY) {
    wire::ServerFrame frame;
    frame.mutable_party()->set_party(kind);
    frame.mutable_party()->add_classes();
    for (const int id : heroes) frame.mutable_party()->add_heroes()->set_id(id);
    model.hear(frame);
  }
};

TEST_CASE("Two picked scores change places and stay so when they are dealt again") {
  HeroDraft draft;
  draft.deal(draft_of({9, 12, 15}));
  draft.pick(0);
  CHECK(draft.lifted() == 0);
  draft.pick(2);
  CHECK_FALSE(draft.lifted());
  draft.deal(draft_of({9, 12, 15}));
  CHECK(draft.scores() == std::vector{15, 12, 9});
  draft.pick(1);
  draft.deal(draft_of({3, 4, 5}));
  CHECK(draft.scores() == std::vector{3, 4, 5});
  CHECK_FALSE(draft.lifted());
}

TEST_CASE("A new hero needs a name and scores and the name goes once the hero is made") {
  HeroDraft draft;
  draft.name = "  ";
  CHECK(draft.closed() == "The hero needs a name.");
  draft.name = "Kleio";
  CHECK(draft.closed() == "The scores have yet to be dealt.");
  draft.deal(draft_of({9, 12}));
  wire::PartyView party;
  party.add_classes()->set_id("mage");
  party.add_classes()->set_id("seer");
  party.mutable_classes(1)->set_hero_class(wire::MAGE);
  draft.class_index = 1;
  CHECK(draft.closed().empty());
  draft.looks.emplace().set_body("woman");
  CHECK(draft.creation(party, Lore({}, nullptr)).create().ShortDebugString() ==
        R"(name: "Kleio" scores: 9 scores: 12 looks { body: "woman" } )"
        R"(class_id: "seer")");
  draft.deal({});
  CHECK_FALSE(draft.looks);
  CHECK(draft.name.empty());
}

TEST_CASE_METHOD(PartyOnShow, "A party opens on its first hero and then on each newcomer") {
  hear({4, 2});
  CHECK(model.chosen()->id() == 4);
  model.begin_recruiting();
  hear({4, 2, 7});
  CHECK(model.chosen()->id() == 7);
  CHECK(model.section() == PartyModel::Section::hero);
  model.step(1);
  CHECK(model.chosen()->id() == 4);
  hear({2, 7});
  CHECK(model.chosen()->id() == 2);
}

TEST_CASE_METHOD(PartyOnShow, "One party's heroes are never shown as the other's") {
  hear({1});
  model.show(wire::VERSUS_PARTY);
  CHECK(sent.back().party() == wire::VERSUS_PARTY);
  hear({1, 2});
  CHECK_FALSE(model.chosen());
  hear({5}, wire::VERSUS_PARTY);
  CHECK(model.chosen()->id() == 5);
}

TEST_CASE_METHOD(PartyOnShow, "A dismissal is of the hero who was asked about or of nobody") {
  hear({1, 2});
  hear({2});
  model.dismiss(wire::COOP_PARTY, 1);
  model.dismiss(wire::VERSUS_PARTY, 2);
  CHECK(sent.empty());
  model.dismiss(wire::COOP_PARTY, 2);
  CHECK(sent.at(0).ShortDebugString() == "hero: 2 dismiss { }");
}

TEST_CASE_METHOD(PartyOnShow, "Scores are rolled only while there are none") {
  hear({});
  model.begin_creation();
  CHECK(sent.at(0).has_roll());
  wire::ServerFrame dealt;
  *dealt.mutable_party()->mutable_draft() = draft_of({9});
  model.hear(dealt);
  model.begin_creation();
  CHECK(sent.size() == 1);
}

TEST_CASE("A shelf has its own wares and there are no shelves where nothing is sold") {
  wire::HeroView hero;
  GearModel gear;
  gear.turn_to(3);
  CHECK(gear.shelf(hero) == 0);
  hero.add_offers()->set_shelf(wire::MELEE);
  hero.add_offers()->set_shelf(wire::ARMOUR);
  CHECK(gear.shelf(hero) == 3);
  CHECK(gear.offers(hero) == std::vector{&hero.offers(1)});
  gear.turn_to(0);
  CHECK(gear.offers(hero).empty());
}

}  // namespace
}  // namespace othismos
