// othismos-drive: works a running client from a shell.
#include <iostream>
#include <map>
#include <span>

#include "tests/driver/driver.h"
#include "tests/driver/x_controls.h"

namespace othismos {
namespace {

constexpr const char* usage = R"(Usage: othismos-drive SOCKET COMMAND [ARGUMENT]...

Works a client that was started with `--driver SOCKET`. Commands run in turn. Each waits up to half
a minute for what it names, and otherwise fails with a list of the screen.

  list               Print the screen's name, its text, and its widgets with their [tips]
  await NAME         Wait until that widget is there and open
  gone NAME          Wait until it is not there
  text WORDS         Wait until those words are on the screen
  screen NAME        Wait until that screen is shown
  point NAME         Move the mouse to that widget or place on a board, scrolling if need be
  click NAME         The same, and click
  double-click NAME  The same, and click twice
  right-click        Click the right button where the mouse is
  drag FROM TO       Drag from one to the other
  wheel NAME COUNT   Turn the wheel over it, downwards if COUNT is positive
  key KEY            Press a key, as X names it: e, F5, Return, ctrl+a
  type WORDS         Type those words
  pad BUTTON         Press a gamepad's south, east, west, north, select, start, lb, rb, lt, rt, ls,
                     rs, up, down, left, right, rs-up, rs-down, rs-left or rs-right
  pad-to NAME        Move the focus to that widget with the gamepad alone
  pad-press NAME     The same, and confirm
)";

PadButton pad_button_called(const std::string& name) {
  constexpr std::array names{"south", "east",  "west",  "north",   "select",  "start",   "lb",
                             "rb",    "lt",    "rt",    "ls",      "rs",      "up",      "down",
                             "left",  "right", "rs-up", "rs-down", "rs-left", "rs-right"};
  static_assert(names.size() == static_cast<std::size_t>(PadButton::right_stick_right) + 1);
  const auto* const found = std::ranges::find(names, name);
  if (found == names.end()) throw std::invalid_argument("A gamepad has no button " + name + ".");
  return static_cast<PadButton>(found - names.begin());
}

using Arguments = std::span<const std::string>;

struct DriveCommand {
  std::size_t arguments;
  void (*run)(Driver& driver, Arguments given);
};

const std::map<std::string, DriveCommand> commands{
    {"list", {0, [](Driver& driver, Arguments) { std::cout << driver.describe(); }}},
    {"await", {1, [](Driver& driver, Arguments given) { driver.await(given[0]); }}},
    {"gone", {1, [](Driver& driver, Arguments given) { driver.await_gone(given[0]); }}},
    {"text", {1, [](Driver& driver, Arguments given) { driver.await_text(given[0]); }}},
    {"screen", {1, [](Driver& driver, Arguments given) { driver.await_screen(given[0]); }}},
    {"point", {1, [](Driver& driver, Arguments given) { driver.point(given[0]); }}},
    {"click", {1, [](Driver& driver, Arguments given) { driver.click(given[0]); }}},
    {"double-click", {1, [](Driver& driver, Arguments given) { driver.double_click(given[0]); }}},
    {"right-click", {0, [](Driver& driver, Arguments) { driver.right_click(); }}},
    {"drag", {2, [](Driver& driver, Arguments given) { driver.drag(given[0], given[1]); }}},
    {"wheel",
     {2, [](Driver& driver, Arguments given) { driver.wheel(given[0], std::stoi(given[1])); }}},
    {"key", {1, [](Driver& driver, Arguments given) { driver.press_key(given[0]); }}},
    {"type", {1, [](Driver& driver, Arguments given) { driver.type(given[0]); }}},
    {"pad", {1, [](Driver& driver, Arguments given) { driver.pad(pad_button_called(given[0])); }}},
    {"pad-to", {1, [](Driver& driver, Arguments given) { driver.pad_to(given[0]); }}},
    {"pad-press", {1, [](Driver& driver, Arguments given) { driver.pad_press(given[0]); }}}};

// Empty if any is unknown or lacks an argument, so that a mistake does nothing at all.
std::vector<std::pair<DriveCommand, Arguments>> parse_commands(Arguments words) {
  std::vector<std::pair<DriveCommand, Arguments>> parsed;
  while (!words.empty()) {
    const auto found = commands.find(words.front());
    if (found == commands.end() || words.size() <= found->second.arguments) return {};
    parsed.emplace_back(found->second, words.subspan(1, found->second.arguments));
    words = words.subspan(1 + found->second.arguments);
  }
  return parsed;
}

int drive(Arguments words) {
  const auto parsed = parse_commands(words.subspan(std::min<std::size_t>(2, words.size())));
  if (parsed.empty()) {
    std::cerr << usage;
    return 2;
  }
  auto owned = std::make_unique<XControls>(words[1]);
  XControls& controls = *owned;
  Driver driver(std::move(owned));
  // The client may have been started only just now.
  driver.await_that("a client", [&] { return controls.answers(); });
  for (const auto& [command, given] : parsed) command.run(driver, given);
  return 0;
}

}  // namespace
}  // namespace othismos

int main(int argc, char** argv) try {
  return othismos::drive(std::vector<std::string>(argv, argv + argc));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
