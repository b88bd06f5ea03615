// Each lesson in the real window, by doing as its guide says.
#include <catch2/catch.hpp>

#include "client/link/lens.h"
#include "client/link/skirmish_view.h"
#include "client/link/world_view.h"
#include "tests/support/window.h"

namespace othismos {
namespace {

struct EndedEarly : std::runtime_error {
  EndedEarly() : std::runtime_error("the match was over before the guide had done") {}
};

// The window starts a lesson, and a second link sits in the same seat.
struct Pupil {
  explicit Pupil(const std::string& key) {
    window.insist([&] { window.click({150, 480}); }, [&] { return window.titled("Lessons"); });
    window.press(key);
    run_until(loop, [&] { return !listing().empty(); });
    shadow.ask(watch_frame(listing()[0].match()));
    window.insist([] {}, [&] { return guide_is_up(); });
  }

  wire::List<wire::Table> listing() { return shadow.catch_up().frames.back().listing().tables(); }
  const Feed& feed() const { return shadow.feed(); }

  // By the band of its card.
  bool guide_is_up() { return window.colour_at({1150, 540}) == "2C5560"; }

  // As the server has it.
  std::uint32_t step() {
    shadow.ask(watch_frame(shadow.match()));
    return feed().table.lesson_step();
  }

  void press(const Words& keys) {
    for (const std::string& key : keys) window.press(key);
  }

  // Acts until the guide has turned one page.
  void learn(const Job& action) {
    const std::uint32_t before = step();
    window.insist(action, [&] { return step() != before || feed().over; });
    if (step() == before) throw EndedEarly();
    REQUIRE(step() == before + 1);
  }
  void learn(const Words& keys) {
    learn([&] { press(keys); });
  }

  void let_it_play(const std::function<bool()>& done) {
    window.press("p");
    run_until(loop, done);
    window.insist([&] { window.press("space"); }, [&] { return window.shows_result(); });
    window.press("Return");
  }

  void finish() {
    window.insist([] {}, [&] { return !guide_is_up(); });
    let_it_play([&] { return feed().over; });
    window.await_title("Lessons");
  }

  ServerProcess server{{"--memory", "--load-test"}};
  EventLoop loop;
  Window window{loop, server.address, {}, brisk};
  Guest shadow{loop, window.credentials()};
};

// One click or press of a turn: at an enemy if any is in reach, and otherwise towards one.
void fight(Pupil& pupil, bool may_strike) {
  if (!pupil.feed().prompt) return;
  const wire::TurnPrompt turn = pupil.feed().prompt->skirmish().turn();
  const SkirmishView view(pupil.feed().view);
  if (may_strike && !turn.attacks().empty())
    return pupil.window.click(middle_of(view.units.at(turn.attacks(0).target()).cell()));
  if (turn.moves().empty()) return pupil.window.press("e");
  const int monster = view.units.rbegin()->second.cell();
  pupil.window.click(middle_of(std::ranges::min(
      turn.moves(), {}, [&](int cell) { return steps_between(view.ground, cell, monster); })));
}

TEST_CASE("The window finishes the lesson of the skirmish") {
  Pupil pupil("1");
  pupil.learn(Words{"e"});
  pupil.learn([&] { fight(pupil, false); });
  pupil.learn(Words{"e"});
  pupil.learn([&] { fight(pupil, true); });
  pupil.learn([&] { fight(pupil, true); });
  pupil.window.shoot("lesson-skirmish");
  for (int page = 0; page < 3; ++page) pupil.learn(Words{"n"});
  pupil.finish();
}

void take_phalanx_lesson() {
  Pupil pupil("2");
  // A man, and then one of his tags.
  const Words act{"Up", "Return", "Right", "Return"};
  pupil.learn({"2", "e"});
  pupil.learn({"o", "Down", "Return"});
  pupil.learn(act);
  pupil.learn(act);
  pupil.learn(Words{"n"});
  pupil.learn(act);
  pupil.window.shoot("lesson-phalanx");
  for (int page = 0; page < 2; ++page) pupil.learn(Words{"n"});
  pupil.finish();
}

TEST_CASE("The window finishes the lesson of the phalanx, by the keys alone") {
  // The dice are real, and now and then a panic breaks a wall in the first turns.
  try {
    take_phalanx_lesson();
  } catch (const EndedEarly&) {
    take_phalanx_lesson();
  }
}

TEST_CASE("The window finishes the lesson of pursuit") {
  Pupil pupil("3");
  Window& window = pupil.window;
  const WorldView world(pupil.feed().view);
  const auto go_to = [&](const std::string& name) {
    const auto place = std::ranges::find(world.map.places(), name, &wire::WorldMap::Place::name);
    window.click({20 + place->x(), 100 + place->y()});
  };
  const auto is_at = [&](const std::string& name) {
    const WorldView now(pupil.feed().view);
    return now.name_of(now.company_of(0)->spot()) == name;
  };

  // Pharsalos is the nearest place to the south. Pointing at it gives no order.
  window.press("shift+Down");
  CHECK(pupil.step() == 0);
  pupil.learn(Words{"Return"});
  run_until(pupil.loop, [&] { return is_at("Pharsalos"); });
  pupil.learn(Words{"n"});
  pupil.learn([&] { go_to("Thermopylae"); });
  pupil.learn(Words{"1"});
  window.await_title("Battle");
  CHECK(is_at("Thermopylae"));
  pupil.learn(Words{"e"});
  pupil.let_it_play([&] { return own_battle(pupil.feed()) == 0; });
  pupil.learn(Words{"1"});
  window.insist([&] { go_to("Thebes"); }, [&] { return window.titled("Tale"); });
  // The match's menu is in reach during a vote.
  const auto menu_is_up = [&] { return window.colour_at({336, 300}) == "291D17"; };
  window.insist([&] { window.press("Escape"); }, menu_is_up);
  window.shoot("tale-menu");
  window.insist([&] { window.press("Escape"); }, [&] { return !menu_is_up(); });
  pupil.learn(Words{"1"});
  CHECK(WorldView(pupil.feed().view).quests.at(0).status() == wire::Quest::FINISHED);
  window.insist(
      [&] {
        if (window.titled("Tale")) window.press("Return");
      },
      [&] { return window.titled("Map") && window.shows_result(); });
  window.shoot("lesson-pursuit");
}

}  // namespace
}  // namespace othismos
