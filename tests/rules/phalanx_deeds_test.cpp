#include "tests/support/lines.h"

namespace othismos {
namespace {

using wire::Act;

TwoLines squares() { return {". . ABCD EFGH IJKL MNOP . .", ". . abcd efgh ijkl mnop . ."}; }

TEST_CASE("Arete is talent, training, ancillaries, morale and fitness") {
  TwoLines lines = squares();
  lines.change('F', [](auto& who) {
    who.talent = 9;
    who.training = 4;
    who.ancillaries = {&phalanx_content().ancillaries.at("shield-bearer")};
  });
  lines.man('F').spirit = -3;
  lines.man('F').injuries = 1;
  CHECK(arete_of(lines.state, lines.man('F')).total() == 9 + 4 + 2 - 3 - 1);
}

TEST_CASE("Low Arete suffers in front, and a veteran gains there") {
  TwoLines lines = squares();
  for (const char man : {'A', 'B'}) lines.change(man, [](auto& who) { who.talent = 10; });
  for (const char man : {'E', 'F'}) {
    lines.change(man, [](auto& who) { who.traits = {&phalanx_content().traits.at("veteran")}; });
  }
  CHECK(std::pair(lines.morale('A'), lines.morale('B')) == std::pair(-1, 0));
  CHECK(std::pair(lines.morale('E'), lines.morale('F')) == std::pair(2, 0));
}

TEST_CASE("Relationships count between adjacent men only") {
  TwoLines lines = squares();
  lines.bind('A', 'E', "brothers");
  lines.bind('K', 'L', "mentor");
  lines.bind('I', 'M', "rivals");
  lines.bind('B', 'G', "friends");
  CHECK(std::pair(lines.morale('A'), lines.morale('E')) == std::pair(2, 2));
  CHECK(std::pair(lines.morale('K'), lines.morale('L')) == std::pair(0, 2));
  CHECK(std::pair(lines.morale('B'), lines.morale('G')) == std::pair(0, 0));
  CHECK(lines.morale('I') == -1);
  // d6 + 3, and 1 to outdo the rival.
  CHECK(lines.play(act('I', Act::SWORD, 'i'), {20, 1}) == Lines{"i takes 5"});
}

TEST_CASE("Each rank has its own deeds") {
  const TwoLines lines = squares();
  CHECK(lines.targets('E', Act::SWORD) == "e");
  CHECK(lines.targets('F', Act::SPEAR) == "abefij");
  CHECK(lines.targets('C', Act::JAVELIN) == "abcdefghijkl");
  CHECK(lines.targets('D', Act::JAVELIN) == "abcdefghijkl");
  CHECK(lines.targets('G', Act::SWAP) == "BCFJK");
  CHECK(lines.targets('H', Act::SWAP) == "CDGKL");
  CHECK(lines.targets('H', Act::HEAL) == "DGHL");

  for (const auto& wrong :
       {act('F', Act::SWORD, 'e'), act('E', Act::SPEAR, 'e'), act('F', Act::JAVELIN, 'e'),
        act('G', Act::HEAL, 'G'), act('F', Act::SWAP, 'G'), act('B', Act::MANOEUVRE, 1)}) {
    CHECK(lines.refusal(wrong) == Refusal::NOT_ALLOWED);
  }
}

TEST_CASE("Only a reprieve frees a front man") {
  const TwoLines lines = squares();
  CHECK(lines.refusal(act('E', Act::SWAP, 'F')) == Refusal::NOT_ALLOWED);
  CHECK(reason_of(lines.check(act('G', Act::SWAP, 'E'))) ==
        "Only a reprieve frees a man from the front.");
}

TEST_CASE("A strike needs 8, plus the difference in Arete, plus 2 for each man behind the target") {
  TwoLines lines = squares();
  lines.change('E', [](auto& who) { who.training = 3; });
  CHECK(lines.needed('F', Act::SPEAR, 'f') == 8 + 2 * 2);
  CHECK(lines.needed('G', Act::JAVELIN, 'h') == 8);
  // 8 - 3 + 6
  CHECK(TwoLines(lines).play(act('E', Act::SWORD, 'e'), {10}) == Lines{"e takes 0"});
  CHECK(lines.play(act('E', Act::SWORD, 'e'), {11, 2}) == Lines{"e takes 5"});
}

TEST_CASE("A blow of 6 or more leaves an injury, which costs 1 Arete") {
  TwoLines lines = squares();
  CHECK(lines.play(act('F', Act::SPEAR, 'f'), {20, 5}) == Lines{"f takes 6, injured"});
  CHECK(arete_of(lines.state, lines.man('f')).total() == 11);
}

TEST_CASE("A front man with no file opposite flanks any rank of the nearest file within two") {
  const TwoLines lines("AB CD EF GH IJ KL MN OP", ". . . abcd efgh . . .");
  CHECK(lines.targets('E', Act::SWORD) == "abcd");
  CHECK(lines.targets('C', Act::SWORD) == "abcd");
  CHECK(lines.targets('A', Act::SWORD).empty());
  CHECK(lines.targets('G', Act::SWORD) == "a");
  CHECK(lines.needed('E', Act::SWORD, 'a') == 8 - 2);
  CHECK(lines.needed('G', Act::SWORD, 'a') == 8 + 6);
}

TEST_CASE("On narrow ground nobody is outflanked, and the queue steps in as places open") {
  CHECK(TwoLines("AB CD EF GH", ". ab . .").targets('A', Act::SWORD).empty());

  TwoLines lines("ABCD EFGH", "abcd efgh");
  lines.bench('q', &phalanx::Order::queue);
  lines.man('a').health = 1;
  CHECK(lines.play(act('A', Act::SWORD, 'a'), {20, 1, 1}) ==
        Lines{"a takes 4", "a falls", "b -1", "c -1", "d -1", "b stands"});
  CHECK(lines.files(Side::second) == "bcdq efgh");
}

TEST_CASE(
    "A swap changes two places, and a man who manoeuvres into an empty file becomes its front") {
  TwoLines swapped = squares();
  swapped.play(act('G', Act::SWAP, 'B'));
  CHECK(swapped.files(Side::first) == ". . AGCD EFBH IJKL MNOP . .");

  TwoLines moved = squares();
  CHECK(moved.refusal(act('C', Act::MANOEUVRE, 3)) == Refusal::OUT_OF_REACH);
  CHECK(moved.play(act('C', Act::MANOEUVRE, 1), {16}) == Lines{"C stands"});
  CHECK(moved.files(Side::first) == ". C ABD EFGH IJKL MNOP . .");
}

TEST_CASE("A man has two javelins") {
  TwoLines lines = squares();
  lines.man('C').thrown = 1;
  lines.play(act('C', Act::JAVELIN, 'd'), {1});
  lines.play(act('a', Act::HOLD));
  lines.man('C').acted = false;
  CHECK(lines.refusal(act('C', Act::JAVELIN, 'd')) == Refusal::NONE_LEFT);
}

TEST_CASE("Healing restores morale and health, and mends an injury half the time") {
  TwoLines lines = squares();
  lines.man('G').health = 5;
  lines.man('G').injuries = 1;
  CHECK(TwoLines(lines).play(act('H', Act::HEAL, 'G'), {3, 51}) == Lines{"G heals 3", "G +2"});
  CHECK(lines.play(act('H', Act::HEAL, 'G'), {3, 50}) == Lines{"G heals 3, mended", "G +2"});
  CHECK(lines.man('G').injuries == 0);
}

TEST_CASE("Holding recovers 1 morale, if it is below 0") {
  TwoLines lines = squares();
  lines.man('A').spirit = -2;
  CHECK(lines.play(act('A', Act::HOLD)) == Lines{"A +1"});
  CHECK(lines.play(act('a', Act::HOLD)).empty());
}

}  // namespace
}  // namespace othismos
