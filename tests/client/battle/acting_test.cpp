#include "client/modules/battle/acting.h"

#include <google/protobuf/text_format.h>

#include "client/modules/battle/shake.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Unit 0 stands at 1,1 and faces east. Unit 1, its enemy, stands at 2,1 and faces west.
struct Rehearsal {
  Rehearsal() {
    view.ground.set_width(10);
    view.ground.set_height(10);
    for (const int id : {0, 1}) {
      view.sheets[id].set_side(id);
      view.sheets[id].set_max_health(20);
      view.units[id].set_id(id);
      view.units[id].set_cell(11 + id);
      view.units[id].set_health(20);
      view.units[id].set_facing(id == 0 ? wire::EAST : wire::WEST);
    }
  }

  void begin(const std::string& cue) {
    beat = {};
    REQUIRE(google::protobuf::TextFormat::ParseFromString(cue, &beat.cue));
    beat.timing = SkirmishScript::begin(beat.cue, view);
  }

  Act at(float seconds, int unit) {
    beat.seconds = seconds;
    if (seconds >= landing_seconds(beat) && !std::exchange(beat.landed, true)) {
      SkirmishView next = view;
      SkirmishScript::land(beat.cue, view, next);
    }
    return act_of(view, view.units[unit], book, &beat, 0);
  }
  Act at_landing(int unit) { return at(landing_seconds(beat), unit); }
  Act resting(int unit, float time = 0) {
    return act_of(view, view.units[unit], book, nullptr, time);
  }

  SkirmishView view;
  EffectBook book{ArtFiles()};
  SkirmishBeat beat;
};

constexpr const char* rehearsed_hit =
    "struck { target: 1 check { passed: true } damage: 7 health: 13 }";

TEST_CASE("An ordinary attack takes under a second, at any range") {
  Rehearsal scene;
  scene.view.units[1].set_cell(GENERATE(12, 99));
  scene.begin(std::string("struck { target: 1 check { passed: true } health: 13 missile: ") +
              GENERATE("true", "false") + "}");
  CHECK(scene.beat.timing.length < 1);
  CHECK(landing_seconds(scene.beat) >= Approx(wind_up_seconds));
}

TEST_CASE("A blow lands at its clip's own contact, and both stand still for a moment") {
  Motion motion;
  motion.clips["strike"].contact = GENERATE(0.3F, 0.8F);
  const Figure figure{.motions = {&motion}};
  Rehearsal scene;
  scene.begin(rehearsed_hit);
  const float landing = landing_seconds(scene.beat);
  CHECK(scene.at(landing - 0.01F, 1).flash.opacity == 0);
  for (const float later : {0.F, 0.07F}) {
    const Posture posture = posture_of(figure, scene.at(landing + later, 0));
    CHECK(posture.clip == &motion.clips["strike"]);
    CHECK(posture.share == Approx(motion.clips["strike"].contact));
    CHECK(posture.blend == 0);
    CHECK(scene.at(landing + later, 1).flash.opacity == 1);
  }
  CHECK(scene.at_landing(1).play.clip == "hit");
  CHECK(scene.at_landing(1).lost == 7);
}

TEST_CASE("A lunge ends beside its target and facing it, and the base stays behind") {
  Rehearsal scene;
  const int cell = GENERATE(12, 10, 1, 21, 13);
  scene.view.units[1].set_cell(cell);
  scene.begin(rehearsed_hit);
  const Act striker = scene.at_landing(0);
  const Point left = scene.resting(1).place - striker.place - striker.offset;
  CHECK(striker.place == Point(1.5F, 1.5F));
  CHECK(left.length() < 1);
  CHECK(std::abs(left.y) < 0.2F);
  CHECK(striker.leftward == (left.x < 0));
}

TEST_CASE("Whoever acts starts and ends at rest") {
  Rehearsal scene;
  scene.begin(GENERATE(as<std::string>{}, rehearsed_hit, "struck { target: 1 health: 20 }",
                       "struck { target: 1 health: 20 missile: true angle: REAR }",
                       "power_used { cell: 12 area: 12 }", "searched {}", "scored {}"));
  for (const float seconds : {0.F, scene.beat.timing.length}) {
    for (const int unit : {0, 1}) {
      const Act act = scene.at(seconds, unit);
      CHECK(act.weight == Approx(0).margin(1e-3));
      CHECK(act.offset.length() + act.lift == Approx(0).margin(1e-3));
    }
  }
}

TEST_CASE("A walk follows its path at an even pace") {
  Rehearsal scene;
  scene.begin("moved { path: [21, 20, 30, 40] facing: SOUTH }");
  const float step = scene.beat.timing.length / 4;
  CHECK((scene.at(0.5F * step, 0).place - Point(1.5F, 2)).length() < 1e-3F);
  CHECK((scene.at(1.5F * step, 0).place - Point(1, 2.5F)).length() < 1e-3F);
  const Act last = scene.at(3.5F * step, 0);
  CHECK((last.place - Point(0.5F, 4)).length() < 1e-3F);
  CHECK(last.facing == wire::SOUTH);
  CHECK(last.leftward);
  CHECK(last.play.clip == "walk");
}

TEST_CASE("The fallen stay with no base, and those who fled are gone") {
  Rehearsal scene;
  scene.begin("fell { unit: 1 }");
  CHECK(scene.at(0, 1).life == 1);
  scene.at(scene.beat.timing.length, 1);
  const Act body = scene.resting(1);
  CHECK(body.opacity == 1);
  CHECK(body.life == 0);
  CHECK(body.rest.clip == "fall");
  CHECK(body.rest.at == 1);
  scene.begin("fled { unit: 0 }");
  scene.at(scene.beat.timing.length, 0);
  CHECK(scene.resting(0).opacity == 0);
}

TEST_CASE("A unit rests as its state would have it") {
  Rehearsal scene;
  CHECK(scene.resting(0).rest.clip == "idle");
  CHECK(scene.resting(0).rest.at != scene.resting(1).rest.at);
  const auto rest_after = [&](const std::string& cue) {
    scene.begin(cue);
    scene.at(scene.beat.timing.length, 0);
    return scene.resting(0).rest.clip;
  };
  CHECK(rest_after("defended {}") == "guard");
  CHECK(rest_after("afflicted { affliction { condition: 'asleep' } immune: true }") == "guard");
  CHECK(rest_after("afflicted { affliction { condition: 'asleep' } }") == "asleep");
  CHECK(rest_after("recovered { condition: 'asleep' }") == "guard");
  scene.view.battle.mutable_result()->set_winner(0);
  CHECK(scene.resting(0).rest.clip == "cheer");
  CHECK(scene.resting(1).rest.clip == "idle");
}

TEST_CASE("Units in a column step to opposite sides, and those in a row do not") {
  Rehearsal scene;
  const bool column = GENERATE(false, true);
  if (column) scene.view.units[1].set_cell(21);
  Act one = scene.resting(0);
  Act other = scene.resting(1);
  make_room(std::array{&one, &other});
  CHECK((one.aside * other.aside < 0) == column);
  // A base is three quarters of a tile wide.
  CHECK(std::abs(one.aside) <= 0.135F);
}

TEST_CASE("Only a heavy blow shakes the board, and it is still again by the end") {
  Rehearsal scene;
  const int damage = GENERATE(1, 10);
  scene.begin("struck { target: 1 check { passed: true } health: 5 damage: " +
              std::to_string(damage) + "}");
  const auto shake_at = [&](float seconds) {
    scene.at(seconds, 0);
    return shake_of(scene.view, scene.book, scene.beat).length();
  };
  CHECK(shake_at(0.1F) == 0);
  CHECK((shake_at(landing_seconds(scene.beat)) > 0) == (damage == 10));
  CHECK(shake_at(scene.beat.timing.length) == 0);
}

}  // namespace
}  // namespace othismos
