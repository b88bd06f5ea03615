// What the screens ask to have heard, and that the client has a sound for it.

#include "client/art/sound_files.h"
#include "client/audio/repertoire.h"
#include "client/modules/battle/battle_sound.h"
#include "client/modules/battle/script.h"
#include "client/modules/common/ambience.h"
#include "client/modules/phalanx/phalanx_sound.h"
#include "client/modules/phalanx/script.h"
#include "tests/client/phalanx/small_phalanx.h"
#include "tests/harness/files.h"
#include "tests/player/headless_client.h"
#include "tests/player/player.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using HeardNames = std::vector<std::string>;

// Unit 0 stands at the left of a road, and unit 1, its enemy, at the right.
struct HeardBattle {
  HeardBattle() {
    view.ground.set_width(2);
    view.ground.add_terrains("road");
    view.ground.mutable_cells()->Resize(2, 0);
    view.battle.set_phase(wire::Battle::FIGHTING);
    for (const int unit : {0, 1}) {
      view.sheets[unit].set_side(unit);
      view.sheets[unit].set_max_health(20);
      view.units[unit].set_cell(unit);
      view.units[unit].set_health(20);
    }
    table.set_your_seat(0);
    table.add_seats();
  }

  BattleContext context() const { return {view, table, lore}; }

  // As it opens, and then as it lands.
  HeardNames heard(const wire::SkirmishCue& cue) const {
    HeardNames names;
    for (const Noises& noises :
         {opening_noises(cue, {1, 0.5F}, context()), landing_noises(cue, context())}) {
      for (const Noise& noise : noises) {
        const auto known = std::ranges::find_if(noise.names, [&](const std::string& name) {
          return repertoire.sounds().contains(name);
        });
        if (known != noise.names.end()) names.push_back(*known);
      }
    }
    return names;
  }

  static wire::SkirmishCue blow(const std::string& weapon, bool missile = false) {
    wire::SkirmishCue cue;
    cue.mutable_struck()->set_target(1);
    cue.mutable_struck()->set_weapon(weapon);
    cue.mutable_struck()->set_missile(missile);
    cue.mutable_struck()->set_health(1);
    cue.mutable_struck()->mutable_check()->set_passed(true);
    return cue;
  }

  SkirmishView view;
  wire::Table table;
  Lore lore{library_of(*shipped_edition()), nullptr};
  Repertoire repertoire{own_art()};
};

// The ids of the tables of one shipped file, each with the table's text.
std::map<std::string, std::string> shipped_tables(const std::string& kind) {
  const std::string text = read_file(source_folder / "server/data" / (kind + "s.toml"));
  const std::string head = "[" + kind + ".";
  std::map<std::string, std::string> tables;
  for (auto at = text.find(head); at != std::string::npos;) {
    const auto next = text.find(head, at + 1);
    const std::string table = text.substr(at + head.size(), next - at - head.size());
    tables[table.substr(0, table.find(']'))] = table;
    at = next;
  }
  REQUIRE(tables.size() > 10);
  return tables;
}

TEST_CASE("Every shipped weapon has a sound of its own") {
  HeardBattle battle;
  for (const auto& [id, table] : shipped_tables("weapon")) {
    INFO(id);
    battle.view.sheets[0].mutable_outfit()->set_melee(id);
    const bool missile = table.find("\nrange") != std::string::npos;
    const HeardNames names = battle.heard(HeardBattle::blow(battle.lore.ware(id).name(), missile));
    CHECK(names.at(0) == (missile ? "shot/" : "swing/") + id);
    CHECK_THAT(names.at(1), StartsWith("hit/"));
  }
}

TEST_CASE("Every shipped spell and used ware has a sound of its own") {
  const HeardBattle battle;
  const bool spell = GENERATE(true, false);
  wire::SkirmishCue cue;
  cue.mutable_power_used()->set_kind(spell ? wire::Glossary::SPELL : wire::Glossary::WARE);
  for (const auto& [id, table] : shipped_tables(spell ? "spell" : "item")) {
    cue.mutable_power_used()->set_id(id);
    CHECK(battle.heard(cue) == HeardNames{(spell ? "spell/" : "ware/") + id});
  }
  cue.mutable_power_used()->set_id("a-makers-own");
  cue.mutable_power_used()->set_element(wire::FIRE);
  CHECK(battle.heard(cue) == HeardNames{"element/fire"});
}

TEST_CASE("Every shipped creature has sounds of its own") {
  HeardBattle battle;
  wire::SkirmishCue fell;
  fell.mutable_fell();
  for (const auto& [id, table] : shipped_tables("creature")) {
    const std::string& art = battle.lore.entry(wire::Glossary::CREATURE, id).art();
    for (const int unit : {0, 1}) battle.view.sheets[unit].set_art(art);
    const std::string drawing = art.substr(art.find('/') + 1);
    const HeardNames names = battle.heard(HeardBattle::blow("Its own"));
    CHECK(names.at(1) == "attack/" + drawing);
    CHECK(names.back() == "hurt/" + drawing);
    CHECK(battle.heard(fell).at(0) == "death/" + drawing);
  }
}

TEST_CASE("A blow is heard from the striker's side and lands on what its target wears") {
  HeardBattle battle;
  wire::Outfit& worn = *battle.view.sheets[1].mutable_outfit();
  worn.mutable_looks()->set_body("woman");
  worn.set_armour("plate");
  wire::SkirmishCue cue = HeardBattle::blow("Long sword");
  CHECK(battle.heard(cue) == HeardNames{"swing/long-sword", "hit/sword", "on/plate", "hurt/woman"});
  CHECK(opening_noises(cue, {}, battle.context()).at(0).pan < 0);
  CHECK(landing_noises(cue, battle.context()).at(0).pan > 0);

  cue.mutable_struck()->mutable_check()->set_passed(false);
  CHECK(battle.heard(cue).back() == "miss");
  worn.set_shield("large-shield");
  CHECK(battle.heard(cue).back() == "parry");
}

TEST_CASE("A shot is heard as it is let go and a body as it lands") {
  HeardBattle battle;
  const auto opening = [&](const wire::SkirmishCue& cue) {
    return opening_noises(cue, SkirmishScript::begin(cue, battle.view), battle.context());
  };
  CHECK(opening(HeardBattle::blow("Bow", true)).at(0).delay == Approx(wind_up_seconds));
  wire::SkirmishCue fell;
  fell.mutable_fell();
  // A fall takes 0.4 seconds, and the body then lies for the rest of the beat.
  CHECK(opening(fell).at(1).delay == Approx(0.4));
}

TEST_CASE("A shove roars from its start and crashes as the shields meet") {
  const PhalanxView battle = small_phalanx();
  wire::PhalanxCue cue;
  cue.mutable_shoved()->set_shift(1);
  const Noises opening = opening_noises(cue, {2, 0.6F}, battle);
  REQUIRE(opening.size() == 2);
  CHECK(opening[0].names == HeardNames{"shove/roar"});
  CHECK(opening[0].delay == 0);
  CHECK(opening[1].names == HeardNames{"shove/crash"});
  CHECK(opening[1].delay == Approx(2 * shields_meet));
  const Noises landing = landing_noises(cue, battle);
  REQUIRE(landing.size() == 1);
  CHECK(landing[0].names == HeardNames{"shove/gave"});
}

TEST_CASE("A sound file that is over the budget does not silence those after it") {
  const Art art{{"sounds/a.toml", std::string(sound_budget.bytes + 1, '#')},
                {"sounds/b.toml", own_art()->at("sounds/bodies.toml")}};
  SoundBook book;
  Faults faults;
  add_sounds(art, sound_budget, book, faults);
  CHECK(book.contains("shove/roar"));
}

TEST_CASE("A town sounds like a town unless it is underground") {
  const HeardBattle battle;
  const auto [map, ambience, score] = GENERATE(table<std::string, std::string, std::string>(
      {{"sparta", "town", "town"}, {"tainaron", "cave", "underground"}}));
  const Soundscape heard = town_soundscape(battle.lore.ground(map), battle.lore);
  CHECK(heard.ambience == ambience);
  CHECK(heard.score == score);
}

TEST_CASE("Each shipped map has the ambience of its terrain") {
  const HeardBattle battle;
  const auto [map, ambience, score] =
      GENERATE(table<std::string, std::string, std::string>({{"open-plain", "field", ""},
                                                             {"forest", "wood", ""},
                                                             {"river-shrine", "river", ""},
                                                             {"shore", "sea", ""},
                                                             {"ships", "sea", ""},
                                                             {"lerna", "marsh", ""},
                                                             {"bridge", "heights", ""},
                                                             {"village", "town", ""},
                                                             {"dungeon", "crypt", "underground"},
                                                             {"cavern", "cave", "underground"},
                                                             {"forge", "forge", "underground"}}));
  const Soundscape heard = soundscape_of(battle.lore.ground(map), battle.lore);
  CHECK(heard.ambience == ambience);
  CHECK(heard.score == score);
}

TEST_CASE("A skirmish's music follows its losses, its monsters and its end") {
  HeardBattle battle;
  const auto now = [&] { return soundscape_of(battle.context()); };
  CHECK(now().score == "skirmish");
  CHECK(now().intensity == Approx(0.3));
  battle.view.units[1].set_health(10);
  CHECK(now().intensity == Approx(0.75));
  battle.view.units[0].set_status(wire::Unit::FLED);
  CHECK(now().intensity == 1);
  battle.view.sheets[1].set_size(2);
  CHECK(now().score == "monster");

  battle.view.battle.set_phase(wire::Battle::OVER);
  battle.view.battle.mutable_result()->set_winner(0);
  CHECK(now().score == "victory");
  battle.view.battle.mutable_result()->set_winner(1);
  CHECK(now().score == "defeat");
  battle.table.clear_your_seat();
  CHECK(now().score == "victory");
}

TEST_CASE("A phalanx's music follows the sun and the nearness of a rout") {
  PhalanxView battle = small_phalanx();
  battle.pitch.set_verge("water");
  battle.pitch.set_fatigue(100);
  battle.clash.set_fatigue(100);
  const auto now = [&] { return soundscape_of(battle, {}); };
  CHECK(now().intensity == Approx(0.4));
  battle.clash.set_fatigue(50);
  CHECK(now().intensity == Approx(0.6));
  battle.walls[1].set_routs_at(4);
  battle.walls[1].set_lost(2);
  CHECK(now().intensity == Approx(0.9));
  const Repertoire repertoire(own_art());
  CHECK(repertoire.ambience(now().ambience) == repertoire.sound({"ambience/river"}));
  battle.clash.set_phase(wire::Clash::CAMP);
  CHECK(now().score == "camp");
}

struct ListeningPlayer : Player {
  using Player::Player;

  void await_score(const std::string& score) {
    const auto& client = dynamic_cast<HeadlessClient&>(controls());
    await_that("the score is " + score, [&] { return client.soundscape().score == score; });
  }
  // The delay of the first such noise to have one.
  float await_delay(const std::string& prefix) {
    const auto& client = dynamic_cast<HeadlessClient&>(controls());
    float delay = 0;
    await_that("a late " + prefix, [&] {
      for (std::size_t at = 0; delay == 0 && at < client.noises().size(); ++at) {
        if (client.noises()[at].starts_with(prefix)) delay = client.delays()[at];
      }
      return delay > 0;
    });
    return delay;
  }
};

TEST_CASE("Sounds keep time with a battle that plays itself at four times the speed") {
  EventLoop loop;
  ListeningPlayer player(loop, {.quick = "skirmish"});
  player.await_screen("battle");
  player.click("auto");
  // A cry follows its blow by 0.06 seconds.
  CHECK(player.await_delay("hurt/") == Approx(0.06 / 4));
}

TEST_CASE("The music follows the screen and goes on under the settings") {
  EventLoop loop;
  ListeningPlayer player(loop, {.quick = "coop"});
  player.await_score("map");
  for (const auto& [action, screen, score] :
       std::vector<std::tuple<Action, std::string, std::string>>{
           {Action::show_town, "town", "town"},
           {Action::show_party, "camp", "camp"},
           {Action::settings, "settings", "camp"},
           {Action::show_menu, "menu", "title"}}) {
    player.press(action);
    player.await_screen(screen);
    player.await_score(score);
  }
}

}  // namespace
}  // namespace othismos
