#include "server/rules/heroes/party.h"
#include "server/rules/skirmish/attack.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/support/board.h"

namespace othismos {
namespace {

WrittenBoard guard_with(const std::string& talent, const std::string& foe_at = "1,1",
                        const std::string& more = "first Aias") {
  return WrittenBoard(open_field + fmt::format(R"(
    unit Aias 1 0,1 east guard melee=short-sword talents={}
    unit It 2 {} west dummy
    {})",
                                               talent, foe_at, more));
}

int needed_by(const WrittenBoard& board, const char* attacker, Tile from, const char* target) {
  return plan_attack(board.state(), board.unit(attacker), from, board.unit(target)).value().needed;
}

TEST_CASE("A deed's blow must hit before the rest of it follows") {
  WrittenBoard hit = guard_with("barge");
  CHECK(hit.play("dice 7 3\nperform barge 1,1") == Lines{"Aias hits It for 5"});
  CHECK(hit.unit("It").tile == Tile{2, 1});
  WrittenBoard missed = guard_with("barge");
  CHECK(missed.play("dice 6\nperform barge 1,1") == Lines{"Aias misses It"});
  CHECK(missed.unit("It").tile == Tile{1, 1});
}

TEST_CASE("A deed of recharge 2 can be done in every second turn") {
  WrittenBoard board = guard_with("barge");
  board.play("dice 1\nperform barge 1,1\nend");
  CHECK(board.refusal("perform barge 1,1") == Refusal::NONE_LEFT);
  CHECK(board.play("end\ndice 1\nperform barge 1,1") == Lines{"Aias misses It"});
}

TEST_CASE("A quick deed leaves the action, and is done once a turn") {
  WrittenBoard board = guard_with("haul", "4,1");
  board.play("perform haul 4,1");
  CHECK(board.unit("It").tile == Tile{1, 1});
  CHECK(board.refusal("perform haul 1,1") == Refusal::NONE_LEFT);
  CHECK(board.play("dice 8 2\nattack It") == Lines{"Aias hits It for 2"});
}

TEST_CASE("Nobody performs a talent that is another's, or a reaction") {
  CHECK(guard_with("barge").refusal("perform haul 1,1") == Refusal::NOT_FOUND);
  CHECK(guard_with("brace").refusal("perform brace 1,1") == Refusal::NOT_FOUND);
}

TEST_CASE("A reaction meets a comer before its blow, and the move warns of it") {
  WrittenBoard board = guard_with("brace", "4,1", "first It");
  const wire::Routes routes = board.prompt().routes();
  std::set<int> warned;
  for (const auto& warning : routes.warnings()) warned.insert(warning.cell());
  CHECK(warned == std::set{0, 1 * 5 + 1, 2 * 5});
  CHECK(board.play("dice 8 4 1\nattack Aias from 1,1") ==
        Lines{"Aias hits It for 4", "It misses Aias"});
}

TEST_CASE("Two who answer each other's misses do so once each") {
  WrittenBoard board(open_field + R"(
    unit Aias 1 0,1 east guard talents=parry
    unit Hektor 2 1,1 west guard talents=parry
    first Aias)");
  CHECK(board.play("dice 1 1 1\nattack Hektor") ==
        Lines{"Aias misses Hektor", "Hektor misses Aias", "Aias misses Hektor"});
}

TEST_CASE("A reaction that would heal nobody is kept for when it would") {
  const auto at_turn_start = [](int health) {
    return WrittenBoard(open_field + fmt::format(R"(
      unit Theano 1 0,0 east cleric level=5 talents=cleansing health={}
      unit It 2 4,0 west dummy)",
                                                 health));
  };
  CHECK(at_turn_start(99).play("").empty());
  CHECK(at_turn_start(1).play("dice 2") == Lines{"Theano heals 2"});
}

TEST_CASE("An aura serves a neighbour, and not its bearer") {
  // The dummy hits armour class 10 on a 9.
  const WrittenBoard board =
      guard_with("shelter", "4,1", "unit Near 1 0,0 east guard\nunit Far 1 2,2 east guard");
  CHECK(needed_by(board, "It", {1, 0}, "Near") == 9 + 3);
  CHECK(needed_by(board, "It", {3, 2}, "Far") == 9);
  CHECK(needed_by(board, "It", {1, 1}, "Aias") == 9);
}

TEST_CASE("A charge needs three steps, whether the move is given with the blow or before it") {
  CHECK(guard_with("rush", "4,1").play("dice 5 1\nattack It from 3,1") ==
        Lines{"Aias hits It for 6"});
  CHECK(guard_with("rush", "4,1").play("move 3,1\ndice 5 1\nattack It") ==
        Lines{"Aias hits It for 6"});
  CHECK(guard_with("rush", "3,1").play("dice 7\nattack It from 2,1") == Lines{"Aias misses It"});
}

TEST_CASE("A foe who is next to a friend is beset, and a shot gains from height") {
  const WrittenBoard board(R"(
    legend h hill
    row h . . . . . .
    row . . . . . . .
    unit Teukros 1 1,0 east guard missile=short-bow
    unit Aias 1 6,1 west guard
    unit Alone 2 4,0 west dummy
    unit Beset 2 5,1 west dummy)");
  CHECK(needed_by(board, "Teukros", {2, 0}, "Alone") == 8);
  CHECK(needed_by(board, "Teukros", {2, 0}, "Beset") == 8 - 4);
  // Six steps would be medium range from the plain.
  CHECK(needed_by(board, "Teukros", {0, 0}, "Beset") == 8 - 4 - 2);
}

TEST_CASE("Swapping out of a melee draws no free attack") {
  WrittenBoard board = guard_with("trade", "1,0", "unit Teukros 1 0,0 east guard\nfirst Aias");
  CHECK(board.play("perform trade 0,0").empty());
  CHECK(board.unit("Aias").tile == Tile{0, 0});
  CHECK(board.unit("Teukros").tile == Tile{0, 1});
}

TEST_CASE("One who has vanished can't be shot") {
  WrittenBoard board(R"(
    legend b brush
    row b . . .
    unit Sinon 1 0,0 east guard talents=lurk
    unit Paris 2 3,0 west guard missile=short-bow dex=15
    first Sinon)");
  CHECK(board.play("end") == Lines{"Sinon is hidden"});
  CHECK(board.refusal("attack Sinon") == Refusal::OUT_OF_REACH);
}

TEST_CASE("A snare is unknown to the foe until it springs") {
  WrittenBoard board(R"(
    row . . . . .
    unit Sinon 1 0,0 east guard talents=noose
    unit Paris 2 4,0 west guard dex=12
    first Sinon)");
  board.play("perform noose 2,0\nend");
  CHECK(known_to(board.state(), Side::first).snares.size() == 1);
  CHECK(known_to(board.state(), Side::second).snares.empty());
  CHECK(board.play("dice 1\nmove 1,0\nend").front() == "Paris springs a trap");
  CHECK(board.unit("Paris").tile == Tile{2, 0});
}

TEST_CASE("A reshaped spell spares friends") {
  const auto caught = [](const std::string& talents) {
    WrittenBoard board(open_field + "unit Medeia 1 0,1 east mage " + talents + R"(
      unit Aias 1 1,1 east guard
      unit It 2 2,1 west dummy
      first Medeia)");
    const wire::TurnPrompt prompt = board.prompt();
    const auto fan = std::ranges::find(prompt.spells(), "torch-fan", &wire::PowerOption::id);
    return std::ranges::find(fan->aims(), 1 * 5 + 1, &wire::PowerOption::Aim::cell)->targets_size();
  };
  CHECK(caught("") == 2);
  CHECK(caught("talents=sculpt") == 1);
}

Hero thief_of_level(int level) {
  return WrittenBoard(fmt::format("row .\nunit It 1 0,0 east thief level={}", level))
      .unit("It")
      .who->hero.value();
}

TEST_CASE("A co-op hero chooses once at each level that it has reached") {
  const Content& content = test_content();
  Hero hero = thief_of_level(2);
  CHECK(choices_waiting(content, hero) == std::vector{1, 2});
  CHECK_FALSE(learn(content, wire::COOP_PARTY, hero, "vanish"));
  CHECK(choices_waiting(content, hero) == std::vector{1});
  const auto why_not = [&](const char* id) {
    return learn(content, wire::COOP_PARTY, hero, id).value().code();
  };
  CHECK(why_not("opportunist") == Refusal::NOT_ALLOWED);
  CHECK(why_not("tumble") == Refusal::WRONG_TIME);
  CHECK(why_not("charge") == Refusal::NOT_FOUND);
  CHECK(hero.talents == Lines{"vanish"});
}

TEST_CASE("A versus hero plans ahead and thinks again, and is promoted only at level 6") {
  const Content& content = test_content();
  Hero hero = thief_of_level(3);
  CHECK_FALSE(learn(content, wire::VERSUS_PARTY, hero, "sniper"));
  CHECK_FALSE(learn(content, wire::VERSUS_PARTY, hero, "assassin"));
  CHECK(hero.talents == Lines{"assassin"});
  CHECK(promotion_in(talents_of(content, hero, 5)) == nullptr);
  CHECK(promotion_in(talents_of(content, hero, 6))->title == "Assassin");
}

TEST_CASE("A new class is made by its id, and has its base's arms and later talents") {
  const Content& content = test_content();
  Party party{.draft = Draft{content.rules.versus_scores}};
  wire::PartyCommand command;
  command.set_party(wire::VERSUS_PARTY);
  command.mutable_create()->set_class_id("guard");
  command.mutable_create()->mutable_scores()->Add(content.rules.versus_scores.begin(),
                                                  content.rules.versus_scores.end());
  ScriptedDice dice;
  REQUIRE_FALSE(change_party(content, party, command, dice));
  const Hero& hero = party.heroes.at(0);
  CHECK(hero.hero_class == wire::FIGHTER);
  CHECK(content.class_of(hero).name == "Guard");
  CHECK_FALSE(check_purchase(content, wire::VERSUS_PARTY, hero, content.wares.at("halberd")));
  CHECK(has(talents_on_offer(content, hero, 6), &content.talents.at("champion")));
  CHECK_FALSE(has(talents_on_offer(content, hero, 1), &content.talents.at("charge")));
}

TEST_CASE("Each shipped class has a choice at every level, and mostly of things to do") {
  const Content& content = shipped_edition()->content;
  for (const auto& [id, trade] : content.classes) {
    Hero hero;
    hero.take_up(trade);
    int active = 0;
    int all = 0;
    for (int level = 1; level <= top_level; ++level) {
      INFO(id << " " << level);
      const Talents talents = talents_on_offer(content, hero, level);
      CHECK((count(talents) == 2 || count(talents) == 3));
      for (const Talent* talent : talents) {
        CHECK(talent->promotes.has_value() == (level == 6));
        ++all;
        if (talent->power) ++active;
      }
    }
    CHECK(2 * active > all);
  }
}

}  // namespace
}  // namespace othismos
