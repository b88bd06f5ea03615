#include "tests/driver/x_controls.h"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <SFML/System/Utf.hpp>
#include <thread>

#include "client/window/driver_socket.h"
#include "tests/driver/borrowed_key.h"
#include "tests/driver/key_names.h"

namespace othismos {
namespace {

std::string whole(float number) { return std::to_string(static_cast<int>(number)); }

std::string x_symbol_for(const std::string& character) {
  sf::Uint32 code = 0;
  sf::Utf8::decode(character.begin(), character.end(), code);
  return fmt::format("U{:04X}", code);
}

}  // namespace

bool XControls::answers() {
  const auto answer = ask_driver(socket_, {});
  if (answer) last_ = *answer;
  return answer.has_value();
}

DriverAnswer XControls::ask(const DriverRequest& request) {
  const auto answer = ask_driver(socket_, request);
  if (!answer) throw std::runtime_error("No client answers at " + socket_.string() + evidence());
  if (!clicked_at_) clicked_at_ = answer->clock;
  return last_ = *answer;
}

void XControls::wait() { std::this_thread::sleep_for(std::chrono::milliseconds(20)); }

void XControls::move_mouse(Point to) {
  mouse_ = to;
  const Point pixel = to * ask({}).pixels_per_unit;
  xdotool({"mousemove", "--window", std::to_string(last_.window), whole(pixel.x), whole(pixel.y)});
}

void XControls::click(int times) {
  outlast_double_click();
  xdotool({"click", "--repeat", std::to_string(times), "--delay", "10", "1"});
  if (answers()) clicked_at_ = last_.clock;
}

void XControls::hold_button(bool down) {
  if (down) outlast_double_click();
  xdotool({down ? "mousedown" : "mouseup", "1"});
  if (answers()) clicked_at_ = last_.clock;
}

void XControls::right_click() { xdotool({"click", "--delay", "0", "3"}); }

void XControls::turn_wheel(int notches) {
  if (notches == 0) return;
  xdotool({"click", "--repeat", std::to_string(std::abs(notches)), "--delay", "0",
           notches < 0 ? "4" : "5"});
}

void XControls::press_key(const std::string& name) {
  focus();
  const BorrowedKey key(last_.display, name);
  xdotool({"key", key.name()});
  answers();
}

void XControls::type(const std::string& text) {
  focus();
  if (std::ranges::all_of(characters_in(text), [](const auto& one) { return one.size() == 1; }))
    return xdotool({"type", "--", text});
  for (const std::string& character : characters_in(text)) press_key(x_symbol_for(character));
}

void XControls::tap(PadButton button) {
  focus();
  // There is no answer if that was the button to quit.
  ask_driver(socket_, {.tap = button});
}

void XControls::resize(Point pixels) {
  xdotool({"windowmove", std::to_string(ask({}).window), "0", "0"});
  xdotool({"windowsize", std::to_string(last_.window), whole(pixels.x), whole(pixels.y)});
}

void XControls::xdotool(std::vector<std::string> words) const {
  words.insert(words.begin(), {"env", "DISPLAY=" + last_.display, "LC_ALL=C.UTF-8", "xdotool"});
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, "env", nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0)
    throw std::runtime_error(fmt::format("This failed: {}", fmt::join(words, " ")));
}

void XControls::focus() {
  if (!ask({}).has_focus) xdotool({"windowfocus", "--sync", std::to_string(last_.window)});
}

void XControls::outlast_double_click() {
  constexpr double longest_double_click = 0.5;
  constexpr float widest_double_click = 12;
  const std::optional<Point> last_place = std::exchange(clicked_place_, mouse_);
  if (last_place && (*last_place - mouse_).length() > widest_double_click) return;
  for (ask({}); last_.clock <= clicked_at_.value_or(0) + longest_double_click; ask({})) wait();
}

}  // namespace othismos
