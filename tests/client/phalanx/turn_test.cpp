#include "client/modules/phalanx/turn.h"

#include "tests/client/phalanx/small_phalanx.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Man 1 can only hold, man 2 has two spear thrusts, man 3 has acted, and man 4 can heal himself.
struct OurTurn {
  OurTurn() {
    wire::ActionPrompt prompt;
    const auto offer = [&](int man, wire::Act::Deed deed, int target, int percent = 0) {
      wire::ActOption& option = *prompt.add_acts();
      option.mutable_act()->set_hoplite(man);
      option.mutable_act()->set_deed(deed);
      option.mutable_act()->set_target(target);
      if (percent > 0) option.mutable_strike()->set_hit_percent(percent);
    };
    offer(1, wire::Act::HOLD, 0);
    offer(2, wire::Act::SPEAR, 11, 40);
    offer(2, wire::Act::SPEAR, 13, 65);
    offer(2, wire::Act::HOLD, 0);
    offer(4, wire::Act::HEAL, 4);
    offer(4, wire::Act::HOLD, 0);
    for (const int file : {0, 1}) {
      wire::ShoveOption& shove = *prompt.add_shoves();
      shove.set_file(file);
      shove.mutable_success()->set_ways(1 + file);
      shove.mutable_success()->set_out_of(4);
    }
    turn.begin(prompt);
  }

  PhalanxOrder click(Point at) {
    turn.hover(lines, at);
    return turn.press(lines);
  }
  PhalanxOrder click_man(int man) { return click(lines.footholds().at(man)); }
  std::string pointed() const { return turn.pointed_tag(lines).value().name; }

  PhalanxView view = small_phalanx();
  LineUp lines{view, 0};
  PhalanxTurn turn;
};

TEST_CASE_METHOD(OurTurn, "Two presses strike the best blow of a hoplite who has one") {
  CHECK_FALSE(turn.confirm(lines));
  CHECK(turn.chosen() == 2);
  CHECK(turn.subject(lines) == 13);
  const wire::Act act = turn.confirm(lines).value().act();
  CHECK(act.hoplite() == 2);
  CHECK(act.target() == 13);
}

TEST_CASE_METHOD(OurTurn, "Next and previous go among the hoplites who can still act") {
  turn.cycle(lines, 1);
  CHECK(turn.pointed_man() == 4);
  turn.cycle(lines, 1);
  CHECK(turn.pointed_man() == 1);
  turn.cycle(lines, -1);
  CHECK(turn.pointed_man() == 4);
}

TEST_CASE_METHOD(OurTurn, "The cross reaches any hoplite but only a ready one can be chosen") {
  turn.step(lines, {1, 0});
  turn.step(lines, {1, 0});
  CHECK(turn.pointed_man() == 11);
  turn.confirm(lines);
  CHECK_FALSE(turn.committed());
  turn.step(lines, {0, -1});
  CHECK(turn.pointed_man() == 11);
}

TEST_CASE_METHOD(OurTurn, "The cross moves among a chosen hoplite's tags") {
  turn.confirm(lines);
  turn.step(lines, {0, -1});
  CHECK(pointed() == "strike:11");
  turn.step(lines, {-1, 0});
  CHECK(pointed() == "hold");
  CHECK(turn.tags(lines).size() == 1);
  turn.cycle(lines, 1);
  CHECK(pointed() == "strike:11");
}

TEST_CASE_METHOD(OurTurn, "A second click on a hoplite does not spend his turn") {
  const int man = GENERATE(1, 4);
  CHECK_FALSE(click_man(man));
  CHECK(turn.take_up(lines, wire::Act::HOLD).value().act().hoplite() == man);
  CHECK_FALSE(click_man(man));
  CHECK_FALSE(turn.take_up(lines, wire::Act::HOLD));
}

TEST_CASE_METHOD(OurTurn, "A click on a friend chooses him and one on a target strikes") {
  click_man(1);
  click_man(2);
  CHECK(turn.chosen() == 2);
  CHECK(click_man(11).value().act().target() == 11);
}

TEST_CASE_METHOD(OurTurn, "A shove starts on the file with the best odds") {
  turn.toggle_shove(lines);
  CHECK(turn.pointed_tag(lines).value().label == "Shove 50%");
  CHECK(turn.confirm(lines).value().shove().file() == 1);
  CHECK(click(lines.seam(0)).value().shove().file() == 0);
  turn.toggle_shove(lines);
  CHECK_FALSE(turn.committed());
}

TEST_CASE_METHOD(OurTurn, "Between turns the cursor moves but gives no order") {
  turn.confirm(lines);
  turn.end();
  turn.toggle_shove(lines);
  turn.step(lines, {0, 1});
  CHECK(turn.subject(lines) == 4);
  CHECK_FALSE(turn.confirm(lines));
  CHECK_FALSE(turn.committed());
}

}  // namespace
}  // namespace othismos
