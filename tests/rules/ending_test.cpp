#include "tests/support/board.h"

namespace othismos {
namespace {

const std::string aias = open_field + "unit Aias 1 1,1 east fighter dex=18\nfirst Aias\n";

TEST_CASE("The battle ends when a side has fallen, with a result for each side") {
  WrittenBoard board(aias + "unit Coward 2 2,1 west coward");
  CHECK(board.play("dice 15 1\nattack Coward") ==
        Lines{"Aias hits Coward for 1", "Coward falls", "side 1 wins"});
  const auto& sides = board.cues().back().skirmish().ended().result().sides();
  CHECK(sides[0].standing() == 1);
  CHECK(sides[1].fallen() == 1);
  CHECK(board.refusal("end") == Refusal::WRONG_TIME);
}

TEST_CASE("Run leaves by an exit, and a side that has fled has lost") {
  WrittenBoard board(aias + "exit 0,0\nunit Dummy 2 4,1 west dummy");
  CHECK(board.refusal("run") == Refusal::OUT_OF_REACH);
  CHECK(board.play("move 0,0\nrun") == Lines{"Aias leaves", "side 2 wins"});
}

TEST_CASE("Conceding gives the other side the battle") {
  CHECK(WrittenBoard(aias + "unit Dummy 2 4,1 west dummy").play("concede").back() == "side 2 wins");
}

TEST_CASE("Monsters check morale when their leader or half their side falls") {
  const auto fell = [](const char* victim, const char* more, const char* dice) {
    const Lines lines = WrittenBoard(aias + fmt::format("unit Victim 2 2,1 west coward {}\n"
                                                        "unit Other 2 4,0 west coward\n{}",
                                                        victim, more))
                            .play(fmt::format("dice 15 1 {}\nattack Victim", dice));
    return Lines(lines.begin() + 2, lines.end());
  };
  const char* third = "unit Dummy 2 4,2 west dummy";
  CHECK(fell("", third, "").empty());
  CHECK(fell("leader", third, "11") == Lines{"Other passes morale at 11"});
  // A side that is all in flight has lost.
  CHECK(fell("", "", "12") == Lines{"Other fails morale at 11", "side 1 wins"});
}

TEST_CASE("A routed monster runs for an exit") {
  WrittenBoard board(aias + R"(
    exit 4,2
    unit Victim 2 2,1 west coward leader
    unit Other 2 4,0 west coward
    unit Dummy 2 0,2 west dummy
    dice 15 1 20
    attack Victim
    end)");
  CHECK(board.play("end") == Lines{"Other leaves"});
}

TEST_CASE("Objectives end a battle early") {
  const std::string foes = "unit Chief 2 2,1 west coward leader\nunit Dummy 2 4,1 west dummy\n";
  SECTION("hold") {
    WrittenBoard board(aias + foes + "shrine 1,1\nobjective hold 2");
    CHECK(board.play("end").empty());
    CHECK(board.play("end") == Lines{"side 1 wins"});
  }
  SECTION("slay") {
    CHECK(WrittenBoard(aias + foes + "objective slay").play("dice 15 1\nattack Chief").back() ==
          "side 1 wins");
  }
  SECTION("escape") {
    CHECK(WrittenBoard(aias + foes + "exit 1,1\nobjective escape").play("run").back() ==
          "side 1 wins");
  }
}

TEST_CASE("A battle that nobody fights is drawn at the turn cap") {
  WrittenBoard board(open_field +
                     "ties fullest-bucket\nunit Aias 1 0,0 east fighter dex=17\n"
                     "unit Dummy 2 4,1 west dummy");
  board.read("dice 1 1 1 1 1 1 1 1 1 1 1 1");  // For any ties.
  board.turns(test_content().rules.turn_cap);
  board.read("end");
  CHECK(board.state().course.result ==
        skirmish::Result{std::nullopt, wire::SkirmishResult::TURN_CAP});
}

}  // namespace
}  // namespace othismos
