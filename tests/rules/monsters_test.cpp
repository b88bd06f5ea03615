#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/muster.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

// The two take turns about.
WrittenBoard before_titan(const std::string& first, const std::string& titan = "") {
  return WrittenBoard(open_field + fmt::format(R"(
    unit Aias 1 1,1 east guard melee=short-sword dex=12
    unit Titan 2 3,0 west titan {}
    first {})",
                                               titan, first));
}

TEST_CASE("A great one fills its square, and is struck from beside any tile of it") {
  WrittenBoard board = before_titan("Aias");
  CHECK(board.state().unit_at({4, 1}) == &board.unit("Titan"));
  CHECK_FALSE(board.cost_to({3, 1}));
  CHECK(board.play("dice 8 1\nattack Titan from 3,2") == Lines{"Aias hits Titan for 1"});
}

TEST_CASE("A great one can't pass a gap of one tile, and no push moves it") {
  WrittenBoard board(R"(
    legend # wall
    row . . # . . .
    row . . . . . .
    unit Medeia 1 0,1 east mage bag=gust dex=8
    unit Titan 2 3,0 west titan
    first Medeia)");
  board.play("use gust 3,1\nend");
  CHECK(board.unit("Titan").tile == Tile{3, 0});
  CHECK(board.cost_to({4, 0}) == 2);
  CHECK_FALSE(board.cost_to({1, 0}));
}

TEST_CASE("A warned blow lands a turn later, on whoever is still there") {
  WrittenBoard stays = before_titan("Titan");
  CHECK(stays.play("perform slam 1,1\nend") == Lines{"Titan warns"});
  CHECK(stays.play("end") == Lines{"Aias takes 7"});
  WrittenBoard leaves = before_titan("Titan");
  CHECK(leaves.play("perform slam 1,1\nend\nmove 0,0\nend") ==
        Lines{"Titan warns", "Titan is dodged"});
  CHECK_FALSE(leaves.unit("Titan").omen);
}

TEST_CASE("A warned blow waits for one who has had no turn to heed it") {
  WrittenBoard board(open_field + R"(
    unit Slow 1 1,1 east guard dex=5
    unit Titan 2 3,0 west titan is=hasted:9
    first Titan)");
  CHECK(board.play("perform slam 1,1\nend").at(1) == "Titan warns");
  CHECK(board.state().active().who->name == "Slow");
  CHECK(board.unit("Titan").turns > 1);
  CHECK(board.unit("Slow").wounds() == 0);
}

TEST_CASE("After a quick warning a monster may still act, but neither move nor warn again") {
  WrittenBoard board = before_titan("Titan");
  board.play("perform glare 3,0");
  CHECK(board.refusal("move 2,0") == Refusal::WRONG_TIME);
  CHECK(board.refusal("perform slam 1,1") == Refusal::WRONG_TIME);
  CHECK(board.prompt().closed().defend().empty());
}

TEST_CASE("A gaze spares one who has turned away") {
  CHECK(before_titan("Titan").play("perform glare 3,0\nend\nend east") ==
        Lines{"Titan warns", "Aias takes 5"});
  CHECK(before_titan("Titan").play("perform glare 3,0\nend\nend south") ==
        Lines{"Titan warns", "Titan is dodged"});
}

TEST_CASE("A monster's second phase begins at half its health") {
  CHECK(before_titan("Aias", "health=22").play("dice 8 1\nattack Titan from 2,1") ==
        Lines{"Aias hits Titan for 1"});
  CHECK(before_titan("Aias", "health=21").play("dice 8 1\nattack Titan from 2,1") ==
        Lines{"Aias hits Titan for 1", "Titan is enraged"});
}

WrittenBoard before_worm(const std::string& hero = "") {
  return WrittenBoard(open_field + "unit Aias 1 1,1 east guard melee=short-sword dex=10 " + hero +
                      "\nunit Worm 2 2,1 west worm\nfirst Aias");
}

TEST_CASE("A heavy blow takes a head, and two grow back to bite") {
  CHECK(before_worm().play("dice 8 4\nattack Worm") == Lines{"Aias hits Worm for 4"});
  WrittenBoard board = before_worm();
  CHECK(board.play("dice 8 5\nattack Worm\nend") ==
        Lines{"Aias hits Worm for 5", "Worm has 1 heads and 1 stumps",
              "Worm has 3 heads and 0 stumps", "Worm heals 3"});
  CHECK(board.play("dice 1 1 1\nattack Aias") == Lines(3, "Worm misses Aias"));
}

TEST_CASE("Fire sears a stump") {
  CHECK(before_worm("is=flaming:3").play("dice 8 3\nattack Worm\nend") ==
        Lines{"Aias hits Worm for 5", "Worm has 1 heads and 1 stumps",
              "Worm has 1 heads and 0 stumps"});
}

// In one turn, with every die at its highest and every phase begun.
int worst_unwarned(const Creature& creature) {
  int extra = 0;
  for (const Talent* talent : creature.talents) {
    for (const Edge& edge : talent->edges) extra += edge.damage;
    if (!talent->power || talent->on != Trigger::bloodied) continue;
    if (const auto* own = talent->power->effect<does::Inflict>())
      extra += own->affliction.condition->weapon_damage;
    if (const auto* gain = talent->power->effect<does::Gain>())
      extra += gain->affliction.condition->weapon_damage;
  }
  const int blow = std::max(creature.melee.damage.most(),
                            creature.missile ? creature.missile->damage.most() : 0);
  return (creature.heads ? creature.heads->most : creature.attacks) * (blow + extra);
}

TEST_CASE("No monster's attack can fell an unhurt ready-made hero on its own map") {
  const Content& content = shipped_edition()->content;
  for (const auto& [id, map] : content.maps) {
    for (const Creature* creature : map.monsters) {
      for (const auto& [name, ready] : content.heroes) {
        INFO(creature->id << " on " << id << ", against " << name);
        CHECK(worst_unwarned(*creature) <
              figures_of(content, at_level(content, ready.hero, map.level)).max_health);
      }
    }
  }
}

TEST_CASE("Every shipped monster has a habit, and a great one has room for its body on its map") {
  const Content& content = shipped_edition()->content;
  std::set<const Creature*> wards;
  for (const auto& [id, script] : content.scripts) wards.insert(script.ward);
  for (const auto& [id, creature] : content.creatures)
    CHECK(creature.talents.empty() == wards.contains(&creature));
  for (const auto& [id, map] : content.maps) {
    for (int seed = 0; seed < 12 && !map.monsters.empty(); ++seed) {
      skirmish::Options options;
      options.set_map(id);
      options.set_monsters(true);
      SecretDice dice = SecretDice::seeded(seed);
      Cues cues;
      const auto state =
          skirmish::muster(content, options, {{Side::first}, {Side::second}}, dice, cues);
      INFO(id << " at distance " << state.setup.distance);
      CHECK(state.units.at(4).span == map.monsters.front()->span);
    }
  }
}

}  // namespace
}  // namespace othismos
