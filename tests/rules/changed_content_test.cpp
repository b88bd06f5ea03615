// A party is stored for longer than any one edition of the content lasts.
#include "server/rules/heroes/gear.h"
#include "server/rules/skirmish/muster.h"
#include "server/store/party_codec.h"
#include "server/store/skirmish_codec.h"
#include "tests/support/board.h"
#include "tests/support/self_play.h"

namespace othismos {
namespace {

// The shipped content, and wares that only this edition has.
const Content& content_with_heirlooms() {
  static const auto edition = [] {
    Bundle bundle = shipped_bundle();
    bundle.files["heirlooms.toml"] = R"(
      [weapon.old-sword]
      name = "Old sword"
      art = "icons/sword"
      weight = 4
      damage = "d8"
      damage_large = "d8"
      speed = 5

      [item.old-balm]
      name = "Old balm"
      art = "icons/moly"
      weight = 0
      aim = "ally"
      range = 1
      healing = "d4")";
    return load_edition(bundle);
  }();
  return edition->content;
}

struct Heir {
  Heir() {
    stored::Hero& hero = *kept.add_heroes() = encode(shipped.heroes.at("brasidas").hero);
    hero.set_id(1);
    hero.set_melee("old-sword");
    hero.clear_bag();
    for (const char* ware : {"long-sword", "old-balm", "old-balm"}) hero.add_bag(ware);
  }

  static Lines bag_of(const Hero& hero) {
    Lines ids;
    for (const Ware* ware : hero.bag) ids.push_back(ware->id);
    return ids;
  }

  const Content& shipped = shipped_edition()->content;
  stored::Party kept;
};

TEST_CASE_METHOD(Heir, "A party opens without the wares that the content lacks, and keeps them") {
  const Party party = decode(shipped, kept);
  CHECK(party.heroes[0].worn(wire::MELEE) == nullptr);
  CHECK(bag_of(party.heroes[0]) == Lines{"long-sword"});
  // Javelin, studded armour, shield and long sword.
  CHECK(view_party(shipped, wire::COOP_PARTY, party).heroes(0).belongings_size() == 4);
  CHECK(encode(party).SerializeAsString() == kept.SerializeAsString());
}

TEST_CASE_METHOD(Heir, "A ware whose slot was filled in its absence comes back in the bag") {
  Party party = decode(shipped, kept);
  equip(party.heroes[0], shipped.wares.at("long-sword"), wire::MELEE);
  const Hero back = decode(content_with_heirlooms(), encode(party)).heroes[0];
  CHECK(back.worn(wire::MELEE)->id == "long-sword");
  CHECK(bag_of(back) == Lines{"old-balm", "old-balm", "old-sword"});
}

TEST_CASE_METHOD(Heir, "Wares that the content lacks come through a battle's journal") {
  skirmish::Options options;
  options.set_monsters(true);
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
  const skirmish::State state = skirmish::muster(
      shipped, options, {{Side::first, decode(shipped, kept).heroes}, {Side::second}}, dice, cues);
  skirmish::State folded;
  fold_into(folded, shipped, nullptr, state);
  REQUIRE(folded == state);
  const Hero back = decode(content_with_heirlooms(), encode(*folded.units[0].hero()));
  CHECK(back.worn(wire::MELEE)->id == "old-sword");
  CHECK(bag_of(back) == Lines{"long-sword", "old-balm", "old-balm"});
}

TEST_CASE_METHOD(Heir, "Gear that can no longer be worn goes to the bag") {
  // As if the content had taken a missile's range away.
  kept.mutable_heroes(0)->set_missile("old-sword");
  const Hero hero = decode(content_with_heirlooms(), kept).heroes[0];
  CHECK(hero.worn(wire::MISSILE) == nullptr);
  CHECK(hero.worn(wire::MELEE)->id == "old-sword");
  CHECK(bag_of(hero) == Lines{"long-sword", "old-balm", "old-balm", "old-sword"});
}

}  // namespace
}  // namespace othismos
