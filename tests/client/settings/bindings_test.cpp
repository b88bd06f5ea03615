#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "client/modules/settings/rebinding_model.h"
#include "client/modules/settings/settings_model.h"
#include "client/state/stored_bindings.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using Actions = std::vector<Action>;

std::string key_for(const Bindings& bindings, Action action) {
  const auto control = bindings.control_of(action, Device::keyboard);
  return control ? label_of(*control) : "";
}

Bindings bindings_in(const char* file) {
  return read_bindings(nlohmann::ordered_json::parse(file));
}

TEST_CASE("A key is taken only from actions that can be on offer beside its new one") {
  Bindings bindings;
  CHECK(bindings.bind(Action::end_turn, Chord{Key::D}) == Actions{Action::danger});
  CHECK(key_for(bindings, Action::danger) == "E");
  CHECK(key_for(bindings, Action::march_east) == "D");
  CHECK(key_for(bindings, Action::advance) == "E");
}

TEST_CASE("What is displaced on to a key displaces what would clash with it there") {
  Bindings bindings;
  bindings.bind(Action::end_turn, Chord{Key::T});
  CHECK(key_for(bindings, Action::talk) == "E");
  CHECK(key_for(bindings, Action::advance) == "T");
  CHECK(key_for(bindings, Action::march_north_east) == "T");
}

TEST_CASE("No run of bindings makes a clash, and each is read back as it was written") {
  std::mt19937 dice(15);
  const Bindings usual;
  Bindings bindings;
  for (int round = 0; round < 200; ++round) {
    const auto action = static_cast<Action>(dice() % action_count);
    const Control control = dice() % 2 == 0
                                ? Control(Chord{static_cast<Key>(dice() % 36), dice() % 8 == 0})
                                : Control(static_cast<PadButton>(dice() % 20));
    const Device device = device_of(control);
    bindings.bind(action, control);
    REQUIRE(bindings.control_of(action, device) == control);
    for (const ActionEntry& one : all_actions()) {
      const auto its = bindings.control_of(one.action, device);
      for (const Action other : its ? bindings.actions_of(*its) : Actions()) {
        const auto meant = usual.control_of(other, device);
        if (other != one.action && overlap(one.scope, entry_of(other).scope) &&
            (!meant || meant != usual.control_of(one.action, device)))
          FAIL(one.id << " clashes with " << entry_of(other).id);
      }
    }
  }
  nlohmann::ordered_json file = nlohmann::ordered_json::object();
  write_bindings(bindings, file);
  CHECK(read_bindings(file) == bindings);
}

TEST_CASE("A released file's exchanged keys do all the work that they did") {
  const Bindings bindings =
      bindings_in(R"({"keys": {"E": "R", "R": "E", "Up": "I", "I": "Up", "L": "F2", "F2": "L"}})");
  for (const Action action : {Action::end_turn, Action::advance, Action::march_north_east})
    CHECK(key_for(bindings, action) == "R");
  CHECK(key_for(bindings, Action::look_up) == "Shift+I");
  CHECK(key_for(bindings, Action::show_lobby) == "L");
  CHECK(bindings.actions_of(Chord{Key::E}) == Bindings().actions_of(Chord{Key::R}));

  const Bindings ring = bindings_in(R"({"keys": {"E": "D", "D": "Z", "Z": "E"}})");
  CHECK(key_for(ring, Action::end_turn) == "D");
  CHECK(key_for(ring, Action::danger) == "Z");
  CHECK(key_for(ring, Action::undo) == "E");
}

TEST_CASE("Controls are read as people type them, and an unknown one is named") {
  const Bindings bindings = bindings_in(R"({"keyboard": {"undo": "ctrl+z", "mute": null}})");
  CHECK(key_for(bindings, Action::undo) == "Ctrl+Z");
  CHECK(key_for(bindings, Action::mute).empty());
  CHECK_THROWS_WITH(bindings_in(R"({"gamepad": {"undo": "paddle"}})"),
                    R"(The gamepad has no "paddle" to bind "undo" to.)");
}

TEST_CASE("The binding of an action that this version lacks is kept") {
  auto file = nlohmann::ordered_json::parse(R"({"keyboard": {"parley": "Y", "undo": "U"}})");
  write_bindings({}, file);
  CHECK(file.dump() == R"({"keyboard":{"parley":"Y"}})");
}

TEST_CASE("Shift is ignored where it has no meaning of its own") {
  CHECK(Bindings().actions_of(Chord{Key::Num0, true}) == Actions{Action::abstain, Action::recall});
  CHECK(Bindings().actions_of(Chord{Key::Up, true}) == Actions{Action::look_up});
}

TEST_CASE("Every action can be found in the settings, once") {
  Actions listed;
  for (const ActionGroup& group : action_groups())
    listed.insert(listed.end(), group.actions.begin(), group.actions.end());
  CHECK(std::ssize(listed) == action_count);
  CHECK(std::ssize(std::set(listed.begin(), listed.end())) == action_count);
}

TEST_CASE("A gamepad is never left without a button to choose with") {
  Bindings bindings;
  Rebinding rebinding(bindings);
  rebinding.begin(Action::undo, Device::gamepad);
  CHECK(rebinding.take(PadButton::south, PadLettering::xbox).refused);
  rebinding.begin(Action::confirm, Device::gamepad);
  rebinding.unbind();
  CHECK(rebinding.as_usual());
  CHECK(rebinding.take(PadButton::east, PadLettering::xbox).words == "“Go back” now has A.");
}

TEST_CASE("A binding is left as it is by Esc, by another device and by waiting") {
  Bindings bindings;
  Rebinding rebinding(bindings);
  rebinding.begin(Action::undo, Device::keyboard);
  rebinding.take(Chord{Key::LShift, true}, PadLettering::xbox);
  REQUIRE(rebinding.awaited());
  SECTION("Esc") { rebinding.take(Chord{Key::Escape}, PadLettering::xbox); }
  SECTION("the gamepad") { rebinding.take(PadButton::north, PadLettering::xbox); }
  SECTION("the gamepad's own way back") {
    rebinding.begin(Action::end_turn, Device::gamepad);
    rebinding.take(PadButton::east, PadLettering::xbox);
  }
  SECTION("waiting") { rebinding.update(Rebinding::patience_seconds); }
  CHECK_FALSE(rebinding.awaited());
  CHECK(rebinding.as_usual());
}

TEST_CASE("A setting steps from a value between its steps, and goes round") {
  const PercentSetting& text_scale = percent_settings().front();
  const auto stepped = [&](int from, int way) {
    Preferences chosen{.text_scale = from};
    text_scale.step(chosen, way);
    return chosen.text_scale;
  };
  CHECK(stepped(130, 1) == 150);
  CHECK(stepped(130, -1) == 125);
  CHECK(stepped(200, 1) == 100);
  CHECK(stepped(100, -1) == 200);
}

}  // namespace
}  // namespace othismos
