#include "client/window/events.h"

#include <fmt/core.h>

#include "client/window/window_size.h"
#include "tests/driver/key_names.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

sf::Event key_event(sf::Event::KeyEvent key, sf::Event::EventType type = sf::Event::KeyPressed) {
  return {.type = type, .key = key};
}
sf::Event text_event(char32_t letter) { return {.type = sf::Event::TextEntered, .text = {letter}}; }
sf::Event move_event(int x, int y) { return {.type = sf::Event::MouseMoved, .mouseMove = {x, y}}; }
sf::Event left_button_event(int x, int y) {
  return {.type = sf::Event::MouseButtonPressed, .mouseButton = {sf::Mouse::Left, x, y}};
}

std::string told(const Pressed& pressed) {
  return x_name_of(std::get<Chord>(pressed.control)) + (pressed.repeated ? " again" : "");
}
std::string told(const Typed& typed) { return "'" + typed.text + "'"; }
std::string told(const Pointed& pointed) {
  constexpr std::array kinds{"move", "press", "release", "wheel"};
  return fmt::format("{} {:.0f} {:.0f}", kinds.at(static_cast<std::size_t>(pointed.kind)),
                     pointed.at.x, pointed.at.y);
}

// With two pixels to a unit.
std::string transcript_of(const std::vector<sf::Event>& events) {
  EventQueue queue;
  for (const sf::Event& event : events) queue.add(event);
  std::string transcript;
  while (const auto event = queue.next(2))
    transcript += std::visit([](const auto& what) { return told(what); }, event->what) + ". ";
  return transcript;
}

TEST_CASE("A run of mouse moves is one event but none passes a click") {
  CHECK(transcript_of({move_event(2, 2), move_event(20, 40), left_button_event(20, 40),
                       move_event(4, 4), move_event(8, 8)}) ==
        "move 10 20. press 10 20. move 4 4. ");
}

TEST_CASE("A mouse that leaves the window points at nothing unless it is dragging") {
  const sf::Event left{.type = sf::Event::MouseLeft};
  CHECK(transcript_of({move_event(2, 2), left}) == "move -50 -50. ");
  CHECK(transcript_of({left_button_event(2, 2), left}) == "press 1 1. ");
}

TEST_CASE("A key that is held down is marked as repeated") {
  const sf::Event press = key_event({.code = Key::E});
  const sf::Event release = key_event({.code = Key::E}, sf::Event::KeyReleased);
  CHECK(transcript_of({press, press, release, press}) == "e. e again. e. ");
  CHECK(transcript_of({press, {.type = sf::Event::LostFocus}, press}) == "e. e. ");
}

TEST_CASE("AltGr writes and is not Control") {
  CHECK(transcript_of({key_event({.code = Key::A, .alt = true, .control = true}),
                       text_event(U'ą')}) == "'ą'. ");
  CHECK(transcript_of({key_event({.code = Key::Num1, .control = true}), text_event(U'1')}) ==
        "ctrl+1. ");
}

TEST_CASE("Modifiers and the desktop's own shortcuts are no presses") {
  CHECK(transcript_of({key_event({.code = Key::LShift}), key_event({.code = Key::F4, .alt = true}),
                       key_event({.code = Key::E, .system = true}), text_event(U'e')})
            .empty());
}

TEST_CASE("A composed letter is typed and a control code is not") {
  CHECK(transcript_of({key_event({.code = Key::Unknown}), text_event(U'ά'),
                       key_event({.code = Key::Backspace}), text_event(U'\b')}) ==
        "'ά'. BackSpace. ");
}

TEST_CASE("A long frame does not split a double click") {
  EventQueue queue;
  queue.add(left_button_event(0, 0));
  queue.pass(2);
  queue.add(left_button_event(0, 0));
  const double first = queue.next(1).value().seconds;
  CHECK(queue.next(1).value().seconds - first < 0.2);
}

TEST_CASE("The usual window suits the desktop") {
  // Nine tenths of a small one's height, and four fifths of a large one.
  CHECK(usual_window_size({1366, 768}) == Point(1229, 691));
  CHECK(usual_window_size({1024, 768}) == Point(1024, 576));
  CHECK(usual_window_size({1280, 800}) == Point(1280, 720));
  CHECK(usual_window_size({1920, 1080}) == Point(1536, 864));
  CHECK(usual_window_size({3440, 1440}) == Point(2048, 1152));
}

TEST_CASE("The settings may limit how far the picture is enlarged") {
  CHECK(limited_pixels_per_unit({3840, 2160}, 0) == 2.5F);
  CHECK(limited_pixels_per_unit({3840, 2160}, 150) == 1.5F);
  CHECK(limited_pixels_per_unit({640, 360}, 150) == 0.5F);
  CHECK(limited_pixels_per_unit({0, 0}, 0) > 0);
}

}  // namespace
}  // namespace othismos
