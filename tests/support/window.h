#pragma once

#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {

struct Pixel {
  int x = 0;
  int y = 0;
};

// For a map of 14 × 9, which fills the board.
constexpr Pixel middle_of(int cell) { return {52 + 64 * (cell % 14), 132 + 64 * (cell / 14)}; }

// Settings under which the window keeps nobody waiting.
constexpr const char* brisk = R"({"pace": 800, "reduced_motion": true})";

// A command that starts a display, and prints its number.
Words virtual_screen(const Words& flags);

// The real client, on a display of its own, worked with xdotool.
class Window {
 public:
  // `settings` are the contents of its settings file, if it is to have one. With `--host` among the
  // flags, it does not join `server`.
  Window(EventLoop& loop, const Address& server, const Words& flags = {},
         const std::string& settings = "", const Words& screen_flags = {});

  std::filesystem::path folder() const { return home_.path() / "othismos"; }
  std::string settings() const;
  std::string errors() const { return client_.value().errors(); }

  void click(Pixel pixel);
  void drag(Pixel from, Pixel to);
  void point(Pixel pixel);
  void press(const std::string& key);
  void type(const std::string& text) { run({"xdotool", "type", text}); }
  void await_title(const std::string& part);
  bool titled(const std::string& part) {
    return !run({"xdotool", "search", "--name", part}).empty();
  }

  // Does it again and again until it has worked: the window takes no orders while it animates.
  void insist(const Job& action, const std::function<bool()>& worked);
  // Insists until the seat, which the shadow shares, has given a command.
  void order(const Guest& shadow, const Job& action) {
    const std::uint64_t before = shadow.feed().last_command;
    insist(action, [&] { return shadow.feed().last_command > before; });
  }

  // Whether the result's panel covers the board.
  bool shows_result() { return colour_at({130, 640}) == "291D17"; }
  // As RRGGBB.
  std::string colour_at(Pixel pixel);
  // A hash of the pixels in WIDTHxHEIGHT+X+Y.
  std::string digest_of(const std::string& area);

  // Leaves a screenshot beside the programs, for people to look at.
  void shoot(const std::string& name);

  // With these a second link sees what the window's player sees.
  Link::Settings credentials() const;

 private:
  Words on_display(const Words& command) const;
  std::string run(const Words& command);

  EventLoop& loop_;
  Address server_;
  ScratchFolder home_;
  Process screen_;
  std::string display_;
  std::optional<Process> client_;
};

}  // namespace othismos
