#include <catch2/catch.hpp>

#include "client/link/phalanx_view.h"
#include "client/link/skirmish_view.h"
#include "server/content/bundle.h"
#include "shared/answers.h"
#include "tests/support/window.h"

namespace othismos {
namespace {

// How many cues of that kind the guest has heard about the units of a side.
auto deeds(const Guest& guest, int side, const auto& deed) {
  const SkirmishView view(guest.feed().view);
  int found = 0;
  for (const wire::ServerFrame& frame : guest.heard) {
    for (const wire::Cue& cue : frame.update().cues()) {
      const std::optional<int> unit = deed(cue.skirmish());
      if (unit && view.sheet(*unit).side() == side) ++found;
    }
  }
  return found;
}

std::optional<int> mover_in(const wire::SkirmishCue& cue) {
  return cue.has_moved() ? std::optional(cue.moved().unit()) : std::nullopt;
}

std::optional<int> striker_in(const wire::SkirmishCue& cue) {
  return cue.has_struck() ? std::optional(cue.struck().unit()) : std::nullopt;
}

// The rival only deploys and ends its turns, so nothing but the window moves or strikes.
struct WindowDuel {
  ServerProcess server{{"--memory"}};
  EventLoop loop;
  Guest rival{loop, {.address = server.address, .name = "Xerxes"}};
  Window window{loop, server.address};
  Guest shadow{loop, window.credentials()};

  void start_match() {
    rival.ask(plan_match(skirmish_on("river-shrine"), {{{wire::PERSON}, {wire::PERSON}}}, true));
    shadow.ask(join_frame(rival.match()));
    shadow.ask(ready_frame(rival.match(), true));
  }

  void open_battle() {
    window.await_title("Menu");
    window.press("F2");
    window.await_title("Lobby");
    window.insist([&] { window.click({510, 164}); }, [&] { return !window.titled("Lobby"); });
    window.await_title("Battle");
  }

  wire::TurnPrompt await_turn() {
    run_until(loop, [&] {
      if (const auto& prompt = rival.feed().prompt) {
        wire::Command pass;
        pass.mutable_skirmish()->mutable_end_turn()->set_facing(wire::EAST);
        rival.play(prompt->skirmish().has_deploy() ? answers_to(*prompt)[0][0] : pass);
      }
      return shadow.feed().prompt.has_value();
    });
    return shadow.feed().prompt.value().skirmish().turn();
  }

  void order(const Job& action) { window.order(shadow, action); }

  void advance(const wire::TurnPrompt& turn) {
    const SkirmishView view(shadow.feed().view);
    const auto nearest = std::ranges::min_element(turn.moves(), {}, [&](int cell) {
      return steps_between(view.ground, cell, view.units.at(0).cell());
    });
    order([&] { window.click(middle_of(*nearest)); });
  }
};

TEST_CASE_METHOD(WindowDuel,
                 "The window goes from the menu through a move and an attack to the result") {
  rival.ask(plan_match(skirmish_on("river-shrine"), {{{wire::PERSON}, {wire::PERSON}}}, true));
  window.await_title("Menu");
  window.shoot("menu");
  window.click({340, 582});
  window.await_title("Lobby");
  window.insist(
      [&] {
        window.click({420, 164});
      },
      [&] { return rival.feed().table.seats(1).present(); });
  window.shoot("table");
  shadow.ask(watch_frame(rival.match()));
  window.insist(
      [&] {
        window.click({160, 460});
      },
      [&] { return shadow.feed().prompt.has_value(); });
  window.await_title("Battle");
  order([&] { window.press("e"); });

  while (deeds(shadow, 1, striker_in) == 0) {
    const wire::TurnPrompt turn = await_turn();
    if (deeds(shadow, 1, mover_in) > 0 && !turn.attacks().empty()) {
      const Pixel target =
          middle_of(SkirmishView(shadow.feed().view).units.at(turn.attacks(0).target()).cell());
      // The forecast's heading turns wine red.
      window.insist([&] { window.point(target); },
                    [&] {
                      return window.colour_at({945, 360}) == "80222B";
                    });
      window.shoot("forecast");
      order([&] { window.click(target); });
    } else if (!turn.moves().empty()) {
      advance(turn);
    } else {
      order([&] { window.press("e"); });
    }
  }
  CHECK(deeds(rival, 1, mover_in) > 0);

  // Letters that are also shortcuts must reach the chat, and nothing else.
  const std::uint64_t commands = shadow.feed().last_command;
  for (const char* key : {"t", "h", "e", "y", "Return"}) window.press(key);
  run_until(loop, [&] {
    return std::ranges::any_of(rival.heard,
                               [](auto& frame) { return frame.said().text() == "hey"; });
  });
  CHECK(shadow.feed().last_command == commands);

  rival.play(concession());
  window.insist([] {}, [&] { return window.shows_result(); });
  window.shoot("result");
  window.press("Return");
  window.await_title("Lobby");
}

TEST_CASE_METHOD(
    WindowDuel,
    "The window leaves a battle mid-turn, plays a card, and finds the battle as it was") {
  start_match();
  shadow.play(answers_to(shadow.feed().prompt.value())[0][0]);
  const wire::TurnPrompt turn = await_turn();
  open_battle();
  // A half-made choice: the unit has moved, and has yet to act.
  advance(turn);
  window.point({640, 30});
  const auto still = [&] {
    std::string last;
    window.insist([] {},
                  [&] { return std::exchange(last, window.digest_of("896x576+20+100")) == last; });
    return last;
  };
  const std::string before = still();
  const std::uint64_t sequence = shadow.feed().view.sequence();

  window.press("F8");
  window.await_title("Parlour");
  window.press("1");
  window.await_title("Cards");
  Guest kibitzer(loop, window.credentials());
  const auto& matches = kibitzer.heard.at(0).welcome().matches();
  kibitzer.ask(watch_frame(matches[matches[0] == rival.match() ? 1 : 0]));
  int cell = 0;
  window.insist(
      [&] {
        window.click({294 + 174 * (cell++ % 3), 214});
      },
      [&] { return kibitzer.feed().last_command > 0; });
  // The banner, whose gold pulses, says that the battle waits.
  CHECK(window.colour_at({730, 80}).starts_with('F'));
  window.shoot("cards");

  window.point({640, 30});
  window.press("F4");
  window.await_title("Battle");
  CHECK(still() == before);
  CHECK(shadow.feed().view.sequence() == sequence);
}

TEST_CASE_METHOD(WindowDuel, "The window points out the same tile however far it is zoomed in") {
  start_match();
  open_battle();
  window.point({100, 30});
  order([&] { window.press("e"); });
  await_turn();
  // The Move button is lit once nothing more will move the cursor.
  window.insist([] {}, [&] { return window.colour_at({24, 700}) == "E58B4A"; });

  for (const char* key : {"equal", "equal"}) window.press(key);
  for (int step = 0; step < 13; ++step) window.press("Right");
  for (int step = 0; step < 8; ++step) window.press("Down");
  const auto first_mark = [&] {
    return std::ranges::find_if(shadow.heard, &wire::ServerFrame::has_mark);
  };
  window.insist([&] { window.press("g"); }, [&] { return first_mark() != shadow.heard.end(); });
  window.shoot("pointed-out");
  // The middle of the last tile: 896 × 576 spans these 14 × 9, so each takes 64.
  CHECK(first_mark()->mark().x() == 896 - 32);
  CHECK(first_mark()->mark().y() == 576 - 32);
}

TEST_CASE("The window goes from a phalanx's deployment to a shove") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Window window(loop, server.address, {"--quick", "phalanx"});
  window.await_title("Phalanx");
  Guest shadow(loop, window.credentials());
  shadow.return_to_match();
  const auto suggested =
      shadow.feed().prompt.value().phalanx().array().choices(0).suggested().order();

  // The bench is painted once the window takes orders. The two men of the top file change places.
  window.insist([] {}, [&] { return window.colour_at({40, 300}) == "C9652F"; });
  window.drag({430, 145}, {358, 145});
  window.shoot("deployment");
  window.press("e");
  run_until(loop,
            [&] { return shadow.feed().prompt && shadow.feed().prompt->phalanx().has_action(); });
  CHECK(PhalanxView(shadow.feed().view).walls[0].order().files(0).men(0) ==
        suggested.files(0).men(1));

  // The Othismos button lights up. Either formation has men in the fourth file.
  window.insist([] {}, [&] { return window.colour_at({60, 700}) == "E58B4A"; });
  window.click({160, 700});
  window.point({468, 355});
  window.shoot("othismos");
  window.click({468, 355});
  run_until(loop, [&] { return PhalanxView(shadow.feed().view).walls[0].cooldown() > 0; });
  const auto shoves = [](const wire::ServerFrame& frame) {
    return std::ranges::any_of(frame.update().cues(), [](const wire::Cue& cue) {
      return cue.phalanx().shoved().side() == 0 && cue.phalanx().shoved().file() == 3;
    });
  };
  CHECK(std::ranges::any_of(shadow.heard, shoves));
}

TEST_CASE("A creature that an operator adds shows on the unmodified client") {
  const ScratchFolder content;
  copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
  content.write("art/figures/slime.svg",
                R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">
      <rect width="8" height="8" fill="#00FF80"/></svg>)");
  content.write("slime.toml", R"([creature.slime]
      name = "Slime"
      art = "figures/slime"
      size = "small"
      level = 1
      health = 9
      armour_class = 9
      movement = 6
      agility = 5
      morale = 20
      experience = 10
      melee = { name = "Ooze", damage = "d4" })");
  const std::string plain = read_file(content.path() / "maps/open-plain.tmx");
  const std::string key = R"(name="monsters" value=")";
  content.write("maps/bog.tmx", replaced(plain, key, key + "slime,"));

  const ServerProcess server({"--memory", "--content", content.path()});
  EventLoop loop;
  Guest player(loop, {.address = server.address, .name = "Player"});
  wire::MatchOptions options = skirmish_on("bog");
  options.mutable_skirmish()->set_monsters(true);
  player.ask(plan_match(options, {{{wire::PERSON}, {wire::EASY_AI}}}, true));
  player.play(answers_to(player.feed().prompt.value())[0][0]);
  run_until(loop, [&] { return player.feed().prompt.has_value(); });

  const SkirmishView view(player.feed().view);
  REQUIRE(view.sheet(4).name() == "Slime");
  Window window(loop, server.address, {"--watch", player.match()});
  window.await_title("Battle");
  window.insist([] {},
                [&] { return window.colour_at(middle_of(view.units.at(4).cell())) == "00FF80"; });
  window.shoot("added-creature");
}

}  // namespace
}  // namespace othismos
