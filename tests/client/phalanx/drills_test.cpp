// Shields, pressure, panic and puzzles, as the phalanx's models have them.

#include "client/modules/phalanx/drills.h"
#include "client/modules/phalanx/features.h"
#include "client/modules/phalanx/menaces.h"
#include "client/modules/phalanx/result.h"
#include "tests/client/phalanx/small_phalanx.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

wire::Act drilled_act(int man, wire::Act::Deed deed, int target = 0) {
  wire::Act act;
  act.set_hoplite(man);
  act.set_deed(deed);
  act.set_target(target);
  return act;
}

wire::Menace drilled_menace(int enemy, int target, int percent) {
  wire::Menace menace;
  *menace.mutable_act() = drilled_act(enemy, wire::Act::SWORD, target);
  menace.set_hit_percent(percent);
  menace.set_least(4);
  menace.set_most(9);
  return menace;
}

// Man 3, in the middle of the front, can strike, bash, or cover either neighbour. Man 4, behind
// him, can push or steady. Both can call.
struct DrilledTurn {
  DrilledTurn() {
    const auto offer = [&](int man, wire::Act::Deed deed, int target = 0) -> wire::ActOption& {
      wire::ActOption& option = deed <= wire::Act::HOLD ? *prompt.add_acts() : *prompt.add_drills();
      *option.mutable_act() = drilled_act(man, deed, target);
      return option;
    };
    offer(3, wire::Act::SWORD, 13).mutable_strike()->set_hit_percent(50);
    prompt.mutable_acts(0)->set_opens(true);
    offer(3, wire::Act::BASH, 13);
    offer(3, wire::Act::COVER, 1);
    offer(3, wire::Act::COVER, 5);
    offer(4, wire::Act::PUSH);
    offer(4, wire::Act::STEADY, 3);
    for (const int man : {3, 4}) {
      offer(man, wire::Act::HOLD);
      offer(man, wire::Act::CALL);
    }
    for (const auto& [enemy, target, percent] :
         {std::tuple(11, 1, 70), {15, 5, 60}, {13, 3, 40}, {14, 3, 30}})
      *prompt.add_menaces() = drilled_menace(enemy, target, percent);
    for (auto& [id, who] : view.characters) who.set_name("Man" + std::to_string(id));
    turn.begin(prompt);
  }

  PhalanxOrder click(Point at) {
    turn.hover(lines, at);
    return turn.press(lines);
  }
  PhalanxOrder click_man(int man) { return click(lines.footholds().at(man)); }
  std::vector<std::string> shown() const {
    std::vector<std::string> names;
    for (const DeedTag& tag : turn.tags(lines)) names.push_back(tag.name);
    return names;
  }
  Telling told(const wire::PhalanxCue& cue) const { return narrate(cue, view, {}).at(0); }

  PhalanxView view = small_phalanx({{1, 2}, {3, 4}, {5, 6}}, {{11, 12}, {13, 14}, {15, 16}});
  LineUp lines{view, 0};
  wire::ActionPrompt prompt;
  PhalanxTurn turn;
};

using TagNames = std::vector<std::string>;

TEST_CASE_METHOD(DrilledTurn,
                 "A deed with one option is done by its button, and another asks whom") {
  CHECK_FALSE(turn.take_up(lines, wire::Act::BASH));
  click_man(3);
  CHECK(shown() == TagNames{"strike:13"});
  CHECK(turn.take_up(lines, wire::Act::BASH).value().act().target() == 13);
  CHECK_FALSE(turn.take_up(lines, wire::Act::PUSH));

  CHECK_FALSE(turn.take_up(lines, wire::Act::COVER));
  CHECK(shown() == TagNames{"cover:1", "cover:5"});
  const wire::Act act = click_man(5).value().act();
  CHECK(act.deed() == wire::Act::COVER);
  CHECK(act.target() == 5);
}

TEST_CASE_METHOD(DrilledTurn, "A click on the man ahead chooses him and does not steady him") {
  click_man(4);
  CHECK_FALSE(click_man(3));
  CHECK(turn.chosen() == 3);
}

TEST_CASE_METHOD(DrilledTurn, "Next goes through every deed of the chosen hoplite") {
  turn.confirm(lines);
  TagNames names;
  for (int press = 0; press < 5; ++press) {
    turn.cycle(lines, 1);
    names.push_back(turn.pointed_tag(lines).value().name);
  }
  CHECK(names == TagNames{"bash:13", "cover:1", "cover:5", "hold", "strike:13"});
}

TEST_CASE_METHOD(DrilledTurn, "The chosen hoplite calls, or else anyone who can") {
  CHECK(turn.call()->act().hoplite() == 3);
  click_man(4);
  CHECK(turn.call()->act().hoplite() == 4);
  prompt.clear_drills();
  turn.begin(prompt);
  CHECK(turn.call() == nullptr);
}

TEST_CASE_METHOD(DrilledTurn, "A file's gauge is reached by the cross, and leads to its shove") {
  view.lanes[1].add_shoves()->set_side(0);
  prompt.add_shoves()->set_file(1);
  turn.begin(prompt);
  turn.step(lines, {1, 0});
  CHECK(turn.pointed_file() == 1);
  CHECK_FALSE(turn.confirm(lines));
  CHECK(turn.confirm(lines).value().shove().file() == 1);
}

TEST_CASE_METHOD(DrilledTurn, "A click on a gauge does not strike the man beyond it") {
  view.lanes[1].set_pressure(2);
  click_man(3);
  CHECK_FALSE(click(lines.seam(1)));
}

TEST_CASE_METHOD(DrilledTurn, "Pressure and the odds of a shove are told from the viewer's side") {
  view.lanes[2].set_pressure(3);
  view.lanes[2].add_shoves()->set_side(1);
  const LineUp theirs{view, 1};
  CHECK(lines.pressure(2) == 3);
  CHECK(theirs.pressure(2) == -3);
  CHECK(lines.shove(true, 2) == nullptr);
  CHECK(theirs.shove(true, 2) == lines.shove(false, 2));
  CHECK(lines.gauged_files() == std::vector{2});
}

TEST_CASE_METHOD(DrilledTurn,
                 "The three worst menaces are numbered, and any enemy's can be asked for") {
  const auto worst = worst_menaces(prompt);
  REQUIRE(worst.size() == 3);
  CHECK(menace_words(view, *worst[1].menace) == "Sword on Man5");
  CHECK(menace_figures(worst[1]) == "60% · 4–9");
  CHECK(menace_by(prompt, 14).at(0).number == 4);
  CHECK(menace_by(prompt, 12).empty());
}

TEST_CASE_METHOD(DrilledTurn, "Only a deed that opens a hoplite shows what it lays open") {
  auto& opening = *prompt.add_openings();
  opening.set_hoplite(3);
  *opening.add_menaces() = drilled_menace(13, 3, 60);
  // That enemy's best blow is now at another man, so there is nothing to compare this with.
  *opening.add_menaces() = drilled_menace(14, 1, 55);
  opening.mutable_menaces(1)->set_kill_percent(20);
  const auto opened = menaces_opened(prompt, prompt.acts(0));
  REQUIRE(opened.size() == 2);
  CHECK(menace_figures(opened[0]) == "40% → 60% · 4–9");
  CHECK(menace_figures(opened[1]) == "55% · kills 20%");
  CHECK(menaces_opened(prompt, prompt.drills(0)).empty());
}

TEST_CASE_METHOD(DrilledTurn, "A nerve that holds and a sway take no line and no time") {
  wire::PhalanxCue nerve;
  nerve.mutable_nerve_checked()->mutable_check()->set_passed(true);
  wire::PhalanxCue sway;
  sway.mutable_swayed()->set_change(-1);
  for (const wire::PhalanxCue& cue : {nerve, sway}) {
    CHECK(told(cue).text.empty());
    CHECK(PhalanxScript::begin(cue, view).length == 0);
  }
}

TEST_CASE_METHOD(DrilledTurn, "Fear comes first to the nearest file, and stops at the leader") {
  wire::PhalanxCue cue;
  auto& shaken = *cue.mutable_shaken();
  shaken.add_men(2);
  CHECK(told(cue).text == "The flight shakes Man2.");
  shaken.add_men(4);
  shaken.add_steadied(3);
  view.walls[0].set_leader(5);
  CHECK(told(cue).text == "The flight shakes 2 men. The fear stops at Man5.");
  CHECK(fear_arrives(lines, shaken, 2) < fear_arrives(lines, shaken, 4));
}

TEST_CASE_METHOD(DrilledTurn, "A bash opens its man and moves the gauge as it lands") {
  wire::PhalanxCue cue;
  *cue.mutable_acted() = drilled_act(3, wire::Act::BASH, 13);
  PhalanxView next = view;
  next.men[13].set_open(true);
  next.lanes[1].set_pressure(1);
  PhalanxScript::land(cue, view, next);
  CHECK(view.man(13).open());
  CHECK(lines.pressure(1) == 1);
  CHECK(told(cue).text == "Man3 bashes Man13 open.");
}

TEST_CASE_METHOD(DrilledTurn, "A feature that the glossary lacks goes by its id") {
  const Lore lore({}, nullptr);
  view.lanes[0].set_feature("marsh");
  CHECK(feature_name(lines, lore, 0) == "marsh");
  CHECK(feature_name(lines, lore, 1).empty());
}

TEST_CASE_METHOD(DrilledTurn, "A puzzle ends solved or not solved, and says why") {
  view.pitch.mutable_puzzle()->add_quarry(13);
  view.pitch.mutable_puzzle()->add_wards(3);
  wire::PhalanxResult& result = *view.clash.mutable_result();
  result.set_cause(wire::PhalanxResult::PUZZLE);
  result.set_winner(0);
  CHECK(phalanx_ending(view, {}).headline == "Solved");
  result.set_winner(1);
  CHECK(phalanx_ending(view, {}).headline == "Not solved");
  CHECK(phalanx_ending(view, {}).cause == "The turns ran out.");
  view.men[3].set_status(wire::Hoplite::FLED);
  CHECK(phalanx_ending(view, {}).cause == "Man3 was lost.");
}

}  // namespace
}  // namespace othismos
