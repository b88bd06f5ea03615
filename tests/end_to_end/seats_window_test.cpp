// Who plays a match, and as whom, in the real window.
#include <catch2/catch.hpp>

#include "client/link/seats.h"
#include "shared/answers.h"
#include "tests/support/window.h"

namespace othismos {
namespace {

wire::List<wire::Table> listed_for(Guest& guest) {
  return guest.catch_up().frames.back().listing().tables();
}

wire::ClientFrame coop_skirmish_for_two() {
  wire::MatchOptions options = skirmish_on("open-plain");
  options.mutable_skirmish()->set_monsters(true);
  return plan_match(options, {{{wire::PERSON, wire::PERSON}, {wire::EASY_AI}}}, true);
}

// The window's player, a second link to that account, and another player.
struct TwoPlayers {
  // From the lobby's first row.
  void go_in(const std::string& title) {
    window.insist([&] { window.press("F2"); }, [&] { return window.titled("Lobby"); });
    window.insist([&] { window.click({510, 164}); }, [&] { return !window.titled("Lobby"); });
    window.await_title(title);
  }

  void start_coop(Guest& maker, Guest& ally) {
    maker.ask(coop_skirmish_for_two());
    ally.ask(join_frame(maker.match()));
    ally.ask(ready_frame(maker.match(), true));
    maker.catch_up();
    go_in("Battle");
  }

  void open_menu() {
    window.insist([&] { window.press("Escape"); },
                  [&] {
                    return window.colour_at({336, 520}) == "291D17";
                  });
  }

  ServerProcess server{{"--memory", "--idle-ally", "2"}};
  EventLoop loop;
  Window window{loop, server.address, {}, brisk};
  Guest shadow{loop, window.credentials()};
  Guest other{loop, {.address = server.address, .name = "Xerxes"}};
};

TEST_CASE("A quick game is private") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  const auto [mode, title] =
      GENERATE(table<std::string, std::string>({{"coop", "Map"}, {"cards", "Cards"}}));
  Window window(loop, server.address, {"--quick", mode}, brisk);
  window.await_title(title);
  Guest stranger(loop, {.address = server.address, .name = "Xerxes"});
  CHECK(listed_for(stranger).empty());
}

TEST_CASE_METHOD(TwoPlayers, "The window's maker opens a game of one, and closes it again") {
  window.insist([&] { window.press("F2"); }, [&] { return window.titled("Lobby"); });
  window.click({1150, 677});
  window.await_title("Battle");
  CHECK(listed_for(other).empty());
  open_menu();
  window.click({790, 540});
  run_until(loop, [&] {
    loop.run_for(Milliseconds(200));
    return listed_for(other).size() == 1;
  });
  other.ask(watch_frame(listed_for(other)[0].match()));
  window.insist(
      [&] {
        window.click({790, 540});
      },
      [&] { return other.feed().table.terms().invite_only(); });
}

TEST_CASE_METHOD(TwoPlayers, "The window's maker closes a table, and removes a player from it") {
  shadow.ask(coop_skirmish_for_two());
  other.ask(join_frame(shadow.match()));
  window.insist([&] { window.press("F2"); }, [&] { return window.titled("Lobby"); });
  window.insist(
      [&] {
        window.click({510, 164});
      },
      [&] {
        return window.colour_at({56, 140}) != "291D17";
      });
  window.click({975, 178});
  run_until(loop, [&] { return other.feed().table.terms().invite_only(); });
  window.shoot("table-of-a-maker");
  window.insist(
      [&] {
        window.click({490, 221});
      },
      [&] { return !other.feed().table.has_your_seat(); });
  shadow.catch_up();
  CHECK(shadow.feed().table.seats(1).name().empty());
}

TEST_CASE_METHOD(TwoPlayers, "The window hands an absent ally's seat to the AI, and removes them") {
  start_coop(shadow, other);
  other.link.leave(other.match());
  run_until(loop, [&] { return shadow.feed().table.seats(1).can_hand_over(); });
  open_menu();
  window.shoot("players");
  window.insist(
      [&] {
        window.click({720, 581});
      },
      [&] { return shadow.feed().table.seats(1).stood_in_for(); });
  window.insist(
      [&] {
        window.click({875, 581});
      },
      [&] { return shadow.feed().table.seats(1).conceded(); });
}

TEST_CASE_METHOD(TwoPlayers, "A removed player's window goes back to the lobby with the reason") {
  start_coop(other, shadow);
  wire::ClientFrame removal;
  removal.mutable_remove_player()->set_match(other.match());
  removal.mutable_remove_player()->set_seat(1);
  REQUIRE_FALSE(other.ask(removal).refusal);
  window.await_title("Lobby");
  // The button under the reason is lit.
  const auto reason_is_up = [&] { return window.colour_at({220, 674}) == "E58B4A"; };
  window.point({640, 30});
  window.insist([] {}, reason_is_up);
  window.shoot("removed");
  window.insist(
      [&] {
        window.click({296, 674});
        window.point({640, 30});
      },
      [&] { return !reason_is_up(); });
}

TEST_CASE_METHOD(TwoPlayers, "The window shows that the AI stands in, and takes the seat back") {
  start_coop(other, shadow);
  // A player who is present can be stood in for only after sitting still.
  other.play(answers_to(other.feed().prompt.value())[0][0]);
  run_until(loop, [&] { return other.feed().table.seats(1).can_hand_over(); });
  REQUIRE_FALSE(other.ask(hand_over_frame(other.match(), 1)).refusal);
  const auto banner_is_up = [&] {
    return window.colour_at({520, 148}) == "E58B4A" && window.colour_at({204, 142}) == "291D17";
  };
  window.insist([] {}, banner_is_up);
  window.shoot("stood-in-for");
  window.press("p");
  window.insist([] {}, [&] { return !banner_is_up(); });
  other.catch_up();
  CHECK_FALSE(other.feed().table.seats(1).stood_in_for());
  CHECK_FALSE(other.feed().table.seats(1).autoplay());
}

TEST_CASE("The window warns a player whose name another has claimed") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Guest owner(loop, {.address = server.address, .name = "Leonidas"});
  owner.link.send(password_frame("molon labe", ""));
  run_until(loop, [&] { return std::ranges::any_of(owner.heard, &wire::ServerFrame::has_notice); });
  Window window(loop, server.address, {}, brisk);
  window.await_title("Menu");
  // The foot of the menu has a second line.
  window.insist(
      [] {}, [&] { return window.digest_of("100x14+540+696") != window.digest_of("100x14+0+0"); });
  window.shoot("marked-name");
}

TEST_CASE("The window stops Auto against the AI, with the battle still to be won") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Window window(loop, server.address, {"--quick", "skirmish"}, R"({"pace": 50})");
  window.await_title("Battle");
  Guest shadow(loop, window.credentials());
  shadow.return_to_match();
  window.press("p");
  run_until(loop, [&] { return shadow.feed().view.sequence() >= 8; });
  window.press("p");
  run_until(loop, [&] { return !own_seat(shadow.feed().table).autoplay(); });
  run_until(loop, [&] { return shadow.feed().awaited == std::vector{0} || shadow.feed().over; });
  shadow.return_to_match();
  CHECK(shadow.feed().prompt);
}

TEST_CASE_METHOD(TwoPlayers, "The window sets a password, and changes it with the old one") {
  const auto logs_in_with = [&](const std::string& password) {
    return Guest(loop, {.address = server.address, .name = "Leonidas", .password = password})
        .link.online();
  };
  // The panel has a third field only until it asks for the old password.
  const auto asks_for_old = [&] { return window.colour_at({1190, 590}) == "291D17"; };
  window.await_title("Menu");
  window.click({1030, 511});
  window.type("molon labe");
  window.click({1170, 511});
  // The server's notice.
  window.insist([] {}, [&] { return window.colour_at({640, 101}) == "80222B"; });
  CHECK(logs_in_with("molon labe"));

  window.insist([&] { window.click({1170, 511}); }, asks_for_old);
  window.click({800, 511});
  window.type("molon labe\tcome and take");
  window.shoot("password");
  window.press("Return");
  window.insist([] {}, [&] { return !asks_for_old(); });
  CHECK(logs_in_with("come and take"));
  CHECK_FALSE(logs_in_with("molon labe"));
}

}  // namespace
}  // namespace othismos
