#include "client/modules/camp/camp_model.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Company 0 has heroes 1 and 2, and company 1 has hero 1. The first of all carries two salves.
struct TwoCamps {
  WorldView world;
  wire::Camp& camp = world.camps[0];
  Lore lore{{}, nullptr};
  GivingModel giving;

  TwoCamps() {
    world.forces[0] = world.forces[1] = {};
    for (const int id : {1, 2}) camp.add_heroes()->mutable_hero()->set_id(id);
    for (const wire::GearSlot slot : {wire::MELEE, wire::IN_BAG, wire::IN_BAG}) {
      auto& thing = *camp.mutable_heroes(0)->mutable_hero()->add_belongings();
      thing.set_ware(slot == wire::MELEE ? "spear" : "salve");
      thing.set_slot(slot);
    }
    camp.add_deck("asp");
    camp.add_neighbours(0);
    world.camps[1].set_company(1);
    world.camps[1].add_heroes()->mutable_hero()->set_id(1);
  }

  std::string keys() const {
    std::string all;
    for (const GiftOffer& gift : giving.gifts(world, camp, lore)) all += gift.key + " ";
    return all;
  }
};

TEST_CASE_METHOD(TwoCamps, "A comrade can be given what is in the other bags") {
  CHECK(giving.recipient(world, camp) == Recipient{0, 2});
  CHECK(keys() == "ware:1:salve ware:1:salve:2 ");
  CHECK(giving.gifts(world, camp, lore).at(1).command.gift().ShortDebugString() ==
        R"(hero: 1 to_hero: 2 ware: "salve")");
  giving.step(world, camp, 1);
  CHECK(keys().empty());
}

TEST_CASE_METHOD(TwoCamps, "An ally can be given coins and cards too while it is near") {
  camp.add_neighbours(1);
  giving.choose({1, 1});
  CHECK(keys() == "ware:1:salve ware:1:salve:2 gold:1 gold:10 gold:100 card:asp ");
  CHECK(giving.gifts(world, camp, lore).at(3).command.gift().ShortDebugString() ==
        "to_company: 1 to_hero: 1 coins { gold: 10 }");
  camp.mutable_neighbours()->RemoveLast();
  CHECK(giving.recipient(world, camp) == Recipient{0, 2});
}

TEST_CASE_METHOD(TwoCamps, "The camp shows its first hero until another is chosen") {
  CampModel model;
  CHECK(model.chosen(camp)->hero().id() == 1);
  model.step(camp, -1);
  CHECK(model.chosen(camp)->hero().id() == 2);
  camp.mutable_heroes()->RemoveLast();
  CHECK(model.chosen(camp)->hero().id() == 1);
  CHECK(CampModel::managing(2, GearModel::leading()).ShortDebugString() ==
        "manage { hero: 2 lead { } }");
}

TEST_CASE("A dismissal lapses if another man has taken that number") {
  wire::Camp camp;
  for (const char* name : {"Agis", "Bias", "Chilon"}) camp.add_levy()->set_name(name);
  const Dismissal one(camp, 1);
  const Dismissal all(camp);
  CHECK(one.command(camp).value().dismiss().ShortDebugString() == "soldiers: 1");
  CHECK(all.command(camp).value().dismiss().soldiers_size() == 3);
  camp.mutable_levy()->DeleteSubrange(0, 1);
  CHECK_FALSE(one.command(camp));
  CHECK_FALSE(all.command(camp));
  camp.add_levy()->set_name("Dion");
  CHECK_FALSE(one.command(camp));
}

TEST_CASE("A companion's line has its health and its casts or its death") {
  wire::Camp::Companion one;
  one.mutable_hero()->mutable_sheet()->set_max_health(9);
  CHECK(state_of_companion(one) == "Dead");
  one.set_health(4);
  CHECK(state_of_companion(one) == "Health 4 / 9");
  one.mutable_hero()->add_spells("sleep");
  for (const int casts : {2, 1}) one.add_slots(casts);
  CHECK(state_of_companion(one) == "Health 4 / 9 · 3 casts");
}

}  // namespace
}  // namespace othismos
