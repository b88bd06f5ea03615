// Writing in the lobby's chat: by gamepad, with dead keys, and in other scripts.
#include <set>

#include "client/paint/typesetter.h"
#include "tests/client/text/go_to_chat.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// A player at the chat, and a guest who hears what is said there.
struct Chatting {
  explicit Chatting(bool window) : player(loop, {.server = server.address, .window = window}) {
    go_to_chat(player);
  }

  std::string heard() {
    const auto spoken = [](const wire::ServerFrame& frame) { return frame.has_said(); };
    player.await_that("the guest hears", [&] { return std::ranges::any_of(guest.heard, spoken); });
    return std::ranges::find_if(guest.heard, spoken)->said().text();
  }

  ServerProcess server{{"--memory"}};
  EventLoop loop;
  Guest guest{loop, {.address = server.address, .name = "Gorgo"}};
  Player player;
};

TEST_CASE("A gamepad alone writes on the keyboard on the screen") {
  Chatting chat(false);
  Player& player = chat.player;
  player.copy("[::1]");
  player.pad_press("say");
  CHECK(player.look().modal == "keyboard");
  for (const char* key : {"shift", "h", "i", "x", "delete", "space", "greek", "ά", "left", "shift",
                          "ώ", "right", "symbols", "#", "paste", "done"})
    player.pad_press(std::string("key:") + key);
  CHECK(chat.heard() == "Hi Ώά#[::1]");
  CHECK(player.look().modal.empty());
}

TEST_CASE("The keyboard's commands have buttons of their own") {
  Chatting chat(false);
  Player& player = chat.player;
  player.pad_press("say");
  player.pad_to("key:g");
  using enum PadButton;
  // Shift twice locks it, and a third time lets it go.
  for (const PadButton pressed : {left_trigger, left_trigger, south, south, left_trigger, north,
                                  south, south, west, right_shoulder})
    player.pad(pressed);
  CHECK(player.sees("key:é"));
  player.pad(left_shoulder);
  player.pad(left_shoulder);
  CHECK(player.sees("key:#"));
  player.pad(east);
  CHECK(player.look().modal.empty());
  CHECK(player.look().focused == "say");
  player.pad(south);
  player.pad(start);
  CHECK(chat.heard() == "GG g");
  CHECK(player.screen() == "lobby");
}

TEST_CASE("The keyboard on the screen has every character of an address or a password") {
  Chatting chat(false);
  Player& player = chat.player;
  player.pad_press("say");
  std::set<std::string> names;
  for (int page = 0; page < 4; ++page) {
    for (const Report::Widget& key : player.all("key:")) names.insert(key.name);
    player.pad(Action::next);
  }
  for (char letter = '!'; letter <= '~'; ++letter) {
    INFO(letter);
    CHECK(names.contains(std::string("key:") + static_cast<char>(std::tolower(letter))));
  }
}

TEST_CASE("Dead keys put accents on Greek and Latin letters in the window") {
  Chatting chat(true);
  chat.player.click("say");
  for (const char* key : {"dead_acute", "Greek_alpha", "dead_acute", "e", "dead_diaeresis",
                          "Greek_iota", "x", "Return"})
    chat.player.press_key(key);
  CHECK(chat.heard() == "άéϊx");
}

TEST_CASE("Arabic and Hindi and Japanese are drawn in the window's chat") {
  const ServerProcess server({"--memory"});
  EventLoop loop;
  Player player(loop, {.server = server.address, .size = {1920, 1080}, .window = true});
  go_to_chat(player);
  const std::vector<std::pair<std::string, std::string>> talk{
      {"عمر", "مرحبا بالجميع! من يريد معركة عند الممر الضيق في الساعة 8؟"},
      {"अर्जुन", "नमस्ते! क्षत्रिय युद्ध के लिए तैयार हैं।"},
      {"さくら", "こんにちは。テルモピュライで一緒に戦いませんか？盾を並べて待っています。"},
      {"ليلى", "Good luck (all 300 of you)!"},
      {"Léon", std::string(90, 'W')}};
  Typesetter typesetter;
  for (const auto& [name, words] : talk) {
    wire::ClientFrame frame;
    frame.mutable_say()->set_text(words);
    Guest(loop, {.address = server.address, .name = name}).ask(frame);
    const std::string line = isolated(name) + ": " + isolated(words);
    player.await_text(line);
    CHECK(typesetter.set(line, {}).missing == 0);
  }
  CHECK(player.look().faults.empty());
  player.click("say");
  player.copy("Χαίρε, مرحبا and こんにちは");
  player.press_key("ctrl+v");
  player.press_key("ctrl+shift+Left");
  player.shoot("chat-scripts");
}

}  // namespace
}  // namespace othismos
