#include <cstring>

#include "server/content/rule_words.h"
#include "tests/player/player.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

struct AtTheParty {
  EventLoop loop;
  Player player{loop, Launch{}};

  AtTheParty() { player.await("lead"); }

  void open_party() {
    player.press(Action::show_party);
    player.await("ready-made");
  }
  void recruit(const std::string& hero) {
    player.click("ready-made");
    player.click("recruit:" + hero);
    player.await("dismiss");
  }
  std::string hero_name() { return player.find("hero-name").text; }
};

TEST_CASE_METHOD(AtTheParty, "A hero is made and equipped by gamepad alone") {
  player.pad(Action::screens);
  player.pad_press("switch:party");
  player.pad_press("party:versus");
  player.pad_press("new-hero");
  player.await("score:0");
  CHECK_THAT(player.look().focused, StartsWith("class:"));
  const auto score = [&](const char* name) { return split(player.find(name).text, "\n").at(1); };
  const std::string charisma = score("score:5");
  player.pad_press("score:5");
  player.pad_press("score:1");
  CHECK(score("score:1") == charisma);
  player.pad_press("class:0");
  CHECK(player.find("create").tip == "The hero needs a name.");
  player.pad_press("new-name");
  for (const char* key : {"key:a", "key:g", "key:i", "key:s", "key:done"}) player.pad_press(key);
  player.pad_press("create");
  CHECK_THAT(hero_name(), Equals("Agis", Catch::CaseSensitive::No));

  const std::string purse = player.find("purse").text;
  player.pad_press("shelf:1");
  player.pad_press("buy:long-sword");
  player.await_that("the price to be paid", [&] { return player.find("purse").text != purse; });
  player.pad_press("shelf:0");
  player.pad_press("stow:long-sword");
  player.pad_press("wield:long-sword");
  player.await("stow:long-sword");
  CHECK_THAT(player.find("figure:melee").text, Contains("sword"));
}

TEST_CASE_METHOD(AtTheParty, "A co-op hero learns a talent by gamepad once the player is sure") {
  open_party();
  player.click("new-hero");
  player.click("new-name");
  player.type("Agis");
  player.click("create");
  const int waiting = std::stoi(player.await("talents").text.substr(std::strlen("Talents: ")));
  CHECK(player.all("waiting:").at(0).text == std::to_string(waiting));
  player.pad_press("talents");
  player.pad_press("talent:charge");
  CHECK(player.reads("This is final."));
  player.pad_press("decline");
  CHECK_FALSE(player.find("talent:charge").lit);
  player.pad_press("talent:shield-bash");
  player.pad_press("agree");
  player.await_that("the talent", [&] { return player.find("talent:shield-bash").lit; });
  CHECK(player.find("talent:charge").tip == "Agis has learnt Shield Bash.");
  CHECK(player.find("talent:champion").tip == "Agis has yet to reach level 6.");
  CHECK(player.all("waiting:").at(0).text == std::to_string(waiting - 1));
  player.pad(Action::back);
  CHECK(player.sees("learnt:shield-bash"));
  CHECK(player.find("warnings").text == "Agis has no weapon.");
}

TEST_CASE_METHOD(AtTheParty, "A versus hero's talent is changed with no question asked") {
  open_party();
  player.click("party:versus");
  recruit("brasidas");
  player.click("talents");
  player.click("talent:charge");
  player.await_that("the talent", [&] { return player.find("talent:charge").lit; });
  CHECK_FALSE(player.find("talent:shield-bash").lit);
}

TEST_CASE_METHOD(AtTheParty, "A hero's looks are changed by gamepad, unless that is cancelled") {
  open_party();
  recruit("brasidas");
  const auto shown = [&](const char* feature) { return player.find(feature).text; };
  player.pad_press("restyle");
  REQUIRE(shown("feature:body") == "Man");
  player.pad_press("feature:body");
  CHECK(player.all("feature:beard").empty());
  player.pad_press("looks-cancel");
  player.pad_press("restyle");
  REQUIRE(shown("feature:body") == "Man");
  player.pad_press("feature:body");
  player.pad_press("blazon:dolphin");
  player.pad_press("looks-keep");
  // The server answers in order, so the change is back by the time that the next hero is.
  recruit("theano");
  player.click("hero:1");
  player.click("restyle");
  CHECK(shown("feature:body") == "Woman");
  CHECK(player.find("blazon:dolphin").lit);
}

TEST_CASE_METHOD(AtTheParty, "A hero is dismissed only after a question and only one") {
  open_party();
  recruit("brasidas");
  recruit("theano");
  player.double_click("dismiss");
  player.click("decline");
  CHECK(player.all("hero:").size() == 2);
  player.click("dismiss");
  player.double_click("agree");
  player.await_gone("hero:2");
  // The server answers in order, so any second dismissal is done by the time that this is.
  recruit("medeia");
  CHECK(player.all("hero:").size() == 2);
  CHECK(player.sees("hero:1"));
}

TEST_CASE_METHOD(AtTheParty, "Next goes round the heroes and any can be put at the head") {
  open_party();
  recruit("brasidas");
  recruit("theano");
  player.press(Action::next);
  CHECK(hero_name() == "Brasidas");
  player.press(Action::previous);
  CHECK(hero_name() == "Theano");
  player.click("lead");
  player.await_that("Theano to lead", [&] { return player.all("hero:").at(0).name == "hero:2"; });
  player.click("party:versus");
  player.await_text("Versus heroes all start");
  CHECK(player.all("hero:").empty());
}

TEST_CASE_METHOD(AtTheParty, "A purse names its coins and a double click buys once") {
  open_party();
  player.click("party:versus");
  player.click("new-hero");
  player.await("score:0");
  player.click("new-name");
  player.type("Kleio");
  player.click("create");
  const Report::Widget purse = player.find("purse");
  CHECK_THAT(purse.tip, Contains("200\u00A0gold. One gold is worth 20 silver."));
  CHECK_THAT(purse.text, Contains("Worth") && Contains("gold"));
  player.click("shelf:5");
  player.double_click("buy:healing-salve");
  player.click("shelf:0");
  player.click("sell:healing-salve");
  player.await_that("the price to come back", [&] {
    return player.find("purse").text.starts_with(split(purse.text, "\n").front());
  });
  CHECK(player.all("sell:").empty());
  CHECK_FALSE(player.reads(" gp"));
}

}  // namespace
}  // namespace othismos
