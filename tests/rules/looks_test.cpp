#include "server/rules/heroes/party.h"
#include "server/rules/heroes/sheet.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct HeroToDress {
  const Content& content = shipped_edition()->content;
  Party party{.heroes = {content.heroes.at("brasidas").hero}};
  const Hero& hero = party.heroes.front();

  Verdict restyle(const std::string& body, const std::string& helmet) {
    wire::PartyCommand command;
    command.set_hero(hero.id.value);
    command.mutable_restyle()->set_body(body);
    command.mutable_restyle()->set_helmet(helmet);
    ScriptedDice dice;
    return change_party(content, party, command, dice);
  }
  wire::Sheet sheet() const { return sheet_of(content, hero, figures_of(content, hero)); }
};

TEST_CASE_METHOD(HeroToDress,
                 "A sheet shows the looks that were chosen, and the gear that is worn") {
  REQUIRE_FALSE(restyle("woman", "from-a-mod-2"));
  CHECK(sheet().outfit().ShortDebugString() ==
        R"(looks { body: "woman" helmet: "from-a-mod-2" } melee: "spear" missile: "javelin" )"
        R"(armour: "magic-leather" shield: "large-shield")");
}

TEST_CASE_METHOD(HeroToDress, "A hero with no body chosen is drawn as its art") {
  REQUIRE_FALSE(restyle("", "pilos"));
  CHECK_FALSE(sheet().has_outfit());
  CHECK(sheet().art() == "figures/fighter");
}

TEST_CASE_METHOD(HeroToDress, "Looks that are not plain names are refused, and change nothing") {
  const std::string name =
      GENERATE(std::string("../figures/hydra"), "Pilos", "two words", std::string(33, 'a'));
  const Hero before = hero;
  CHECK(restyle("man", name).value_or(Refusal{}).code() == Refusal::BAD_TEXT);
  CHECK(hero == before);
}

TEST_CASE("No two ready-made heroes look alike, on either side") {
  std::set<decltype(Looks::names)> seen;
  for (const auto& [id, ready] : shipped_edition()->content.heroes) {
    INFO(id);
    for (const Side side : {Side::first, Side::second}) {
      CHECK(ready.hero_for(side).looks.chosen());
      CHECK(seen.insert(ready.hero_for(side).looks.names).second);
    }
  }
}

}  // namespace
}  // namespace othismos
