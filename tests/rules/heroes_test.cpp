#include "server/rules/heroes/comparison.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

Figures figures_for(const std::string& hero) {
  return WrittenBoard("row .\nunit It 1 0,0 east " + hero).unit("It").figures();
}

TEST_CASE("Armour sets armour class and movement") {
  const auto [armour, armour_class, movement] =
      GENERATE(table<std::string, int, int>({{"leather", 8, 12},
                                             {"elven-chain", 5, 12},
                                             {"padded", 8, 9},
                                             {"studded", 7, 9},
                                             {"ring", 7, 9},
                                             {"chain", 5, 9},
                                             {"banded", 4, 9},
                                             {"scale", 6, 6},
                                             {"splint", 4, 6},
                                             {"plate", 3, 6}}));
  const Figures figures = figures_for("fighter armour=" + armour);
  CHECK(figures.armour_class == armour_class);
  CHECK(figures.movement == movement);
}

TEST_CASE("Magic armour moves at the next rate, 12 at most, and weighs half") {
  CHECK(figures_for("fighter armour=magic-plate").movement == 9);
  CHECK(figures_for("fighter armour=magic-chain").movement == 12);
  CHECK(figures_for("fighter armour=magic-leather").movement == 12);
  CHECK(weight_of(test_content().wares.at("magic-scale")) == 40 / 2);
}

TEST_CASE("A load above five pounds a point of strength costs one rate") {
  // Chain weighs 35.
  CHECK(figures_for("fighter str=7 armour=chain").movement == 9);
  CHECK(figures_for("fighter str=7 armour=chain melee=dagger").movement == 6);
}

TEST_CASE("Strength 18 has a percentile part") {
  const auto [strength, to_hit, damage] = GENERATE(table<std::string, int, int>({{"3", -3, -1},
                                                                                 {"17", 1, 1},
                                                                                 {"18", 1, 2},
                                                                                 {"18/50", 1, 3},
                                                                                 {"18/51", 2, 3},
                                                                                 {"18/76", 2, 4},
                                                                                 {"18/91", 2, 5},
                                                                                 {"18/00", 3, 6}}));
  const Arm arm = figures_for("fighter str=" + strength).melee;
  CHECK(arm.to_hit == to_hit);
  CHECK(arm.damage == damage);
}

TEST_CASE("Agility is dexterity, less armour and a third of weapon speed, and 3 more for a thief") {
  CHECK(figures_for("fighter dex=15 armour=chain melee=spear").agility == 15 - 1 - 2);
  CHECK(figures_for("fighter dex=15 armour=plate melee=dagger").agility == 15 - 2);
  CHECK(figures_for("thief dex=15 melee=short-sword").agility == 15 - 1 + 3);
  CHECK(figures_for("fighter dex=3").agility == 5);
}

TEST_CASE("Constitution adds health each level, and wisdom a cleric's slots") {
  CHECK(figures_for("fighter con=18").max_health - figures_for("fighter").max_health == 3 * 3);
  CHECK(figures_for("mage con=18").max_health - figures_for("mage").max_health == 3 * 2);
  CHECK(figures_for("cleric wis=17").slots == Slots{2 + 2, 1 + 2});
}

TEST_CASE("Experience brings levels, up to 10") {
  const auto level_at = [](int points) { return level_of(test_content(), {.experience = points}); };
  CHECK(level_at(1999) == 1);
  CHECK(level_at(2000) == 2);
  CHECK(level_at(99'000'000) == 10);
}

TEST_CASE("Coins change at the fixed rates") {
  CHECK(worth(10, Coin::copper) == worth(1, Coin::silver));
  CHECK(worth(20, Coin::silver) == worth(1, Coin::gold));
  CHECK(worth(2, Coin::electrum) == worth(1, Coin::gold));
  CHECK(worth(5, Coin::gold) == worth(1, Coin::platinum));

  Purse purse{{0, 0, 0, 0, 1}};
  purse.pay(worth(7, Coin::copper));
  CHECK(purse == Purse{{3, 9, 1, 4, 0}});
}

struct Outfitting {
  Party party;
  wire::PartyKind kind = wire::COOP_PARTY;

  Verdict change(std::deque<int> rolls, const std::function<void(wire::PartyCommand&)>& write) {
    wire::PartyCommand command;
    command.set_party(kind);
    command.set_hero(party.last_id.value);
    write(command);
    ScriptedDice dice(std::move(rolls));
    const Party before = party;
    Verdict verdict = change_party(test_content(), party, command, dice);
    CHECK(dice.used_up());
    if (verdict) CHECK(party == before);
    return verdict;
  }

  Verdict create(HeroClass trade, const Scores& scores, std::deque<int> gold) {
    return change(std::move(gold), [&](auto& command) {
      command.mutable_create()->set_name("Kleio");
      command.mutable_create()->set_hero_class(trade);
      command.mutable_create()->mutable_scores()->Add(scores.begin(), scores.end());
    });
  }

  Verdict buy(const char* ware) {
    return change({}, [&](auto& command) { command.mutable_buy()->set_ware(ware); });
  }
};

constexpr Scores plain_scores{10, 10, 10, 10, 10, 10};

TEST_CASE_METHOD(Outfitting, "Scores are 4d6 with the lowest dropped, assigned by the player") {
  change({6, 6, 1, 6, 1, 2, 3, 4, 1, 1, 1, 1, 5, 5, 5, 5, 2, 6, 2, 6, 3, 3, 4, 3, 76},
         [](auto& command) { command.mutable_roll(); });
  CHECK(party.draft == Draft{{18, 15, 14, 10, 9, 3}, 76});
  CHECK(create(wire::THIEF, {18, 18, 14, 10, 9, 3}, {}));

  const bool strong = GENERATE(true, false);
  CHECK_FALSE(create(wire::THIEF,
                     strong ? Scores{18, 3, 9, 15, 14, 10} : Scores{15, 3, 9, 18, 14, 10}, {1, 1}));
  CHECK(party.heroes.at(0).percentile == (strong ? 76 : 0));
  CHECK(level_of(test_content(), party.heroes.at(0)) == 3);
}

TEST_CASE_METHOD(Outfitting, "Starting gold is rolled by class") {
  const auto [trade, rolls, gold] =
      GENERATE(table<HeroClass, std::deque<int>, int>({{wire::CLERIC, {6, 5, 1}, 120},
                                                       {wire::FIGHTER, {4, 4, 3, 2, 1}, 140},
                                                       {wire::MAGE, {4}, 50},
                                                       {wire::THIEF, {6, 1}, 70}}));
  party.draft = Draft{plain_scores};
  REQUIRE_FALSE(create(trade, plain_scores, rolls));
  CHECK(party.heroes.at(0).purse.total() == worth(gold, Coin::gold));
}

TEST_CASE_METHOD(Outfitting, "Versus heroes have one set of scores and one purse, with no dice") {
  kind = wire::VERSUS_PARTY;
  change({}, [](auto& command) { command.mutable_roll(); });
  REQUIRE_FALSE(create(wire::MAGE, test_content().rules.versus_scores, {}));
  CHECK(party.heroes.at(0).purse.total() == test_content().rules.versus_purse);
}

TEST_CASE_METHOD(Outfitting, "The outfitter sells what a hero may use and can pay for") {
  party.draft = Draft{plain_scores};
  create(wire::CLERIC, plain_scores, {3, 3, 2});
  CHECK(buy("long-sword").value_or(Refusal{}).code() == Refusal::NOT_ALLOWED);
  CHECK(buy("elven-chain").value_or(Refusal{}).code() == Refusal::NOT_ALLOWED);
  CHECK_FALSE(buy("chain"));
  CHECK(party.heroes.at(0).worn(wire::ARMOUR)->id == "chain");
  CHECK(party.heroes.at(0).purse.total() == worth(80 - 75, Coin::gold));
  CHECK(reason_of(buy("mace")) == "Kleio is 3 gp short.");
}

TEST_CASE_METHOD(Outfitting, "The outfitter tells what each ware would change") {
  party.draft = Draft{plain_scores};
  create(wire::CLERIC, plain_scores, {3, 3, 2});
  REQUIRE_FALSE(buy("chain"));
  const auto offers = view_party(test_content(), wire::COOP_PARTY, party).heroes(0).offers();
  const auto offer = [&](const std::string& ware) {
    return *std::ranges::find(offers, ware, &wire::HeroView::Offer::ware);
  };
  CHECK(offer("plate").change().starts_with("armour class 5 → 3"));
  CHECK(offer("mace").gain() > 0);
  CHECK(offer("long-sword").change().empty());
}

TEST_CASE("Charisma moves prices in co-op alone") {
  const Hero charming{.scores = {10, 10, 10, 10, 10, 16}};
  const Ware& plate = test_content().wares.at("plate");
  // Reaction +5, at 2% each.
  CHECK(price_for(test_content(), wire::COOP_PARTY, charming, plate) == worth(360, Coin::gold));
  CHECK(price_for(test_content(), wire::VERSUS_PARTY, charming, plate) == worth(400, Coin::gold));
}

// Or an AI would pass a coat of mail to and fro for ever.
TEST_CASE("What a change of gear gains, changing back loses, whatever the load") {
  const Content& content = shipped_edition()->content;
  const Ware& mail = content.wares.at("chain");
  Hero hero = content.heroes.at("brasidas").hero;
  const Ware& worn = *hero.worn(wire::ARMOUR);
  hero.bag.push_back(&mail);
  for (int spears = 0; spears < 40; ++spears) {
    hero.bag.push_back(&content.wares.at("spear"));
    Hero mailed = hero;
    equip(mailed, mail, wire::ARMOUR);
    REQUIRE(compare_with_worn(content, hero, mail).value().gain ==
            -compare_with_worn(content, mailed, worn).value().gain);
  }
}

}  // namespace
}  // namespace othismos
