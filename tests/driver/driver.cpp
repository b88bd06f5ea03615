#include "tests/driver/driver.h"

#include <fmt/core.h>

#include <chrono>

#include "client/input/bindings.h"
#include "tests/driver/focus_route.h"
#include "tests/driver/key_names.h"

namespace othismos {
namespace {

template <class Kind>
Kind usual_control(Action action, Device device) {
  const std::optional<Control> control = Bindings().control_of(action, device);
  if (!control)
    throw std::invalid_argument(
        fmt::format("Action {} has no usual control on that device.", static_cast<int>(action)));
  return std::get<Kind>(*control);
}

// Whether enough of the box is within the window to aim at.
bool shows_through(Box box, Box window) {
  const Box part = box.within(window);
  return part.width > 0 && part.height > 0 &&
         part.height >= std::min(box.height, window.height) / 2;
}

std::string on_one_line(std::string words) {
  std::ranges::replace(words, '\n', '|');
  return words;
}

std::string describe_widget(const Report::Widget& widget) {
  return fmt::format("  {}{}{}{}{}\n", widget.name, widget.open ? "" : " (closed)",
                     widget.lit ? " (lit)" : "",
                     widget.text.empty() ? "" : " \"" + on_one_line(widget.text) + '"',
                     widget.tip.empty() ? "" : " [" + on_one_line(widget.tip) + ']');
}

}  // namespace

const Report& Driver::look() {
  seen_ = controls_->ask({});
  return seen_.report;
}

std::string Driver::screen() { return controls_->ask({}).screen; }
std::string Driver::title() { return controls_->ask({}).title; }

bool Driver::sees(const std::string& name) {
  look();
  return last_seen(name) != nullptr;
}

bool Driver::reads(const std::string& part) { return look().text.find(part) != std::string::npos; }

std::vector<Report::Widget> Driver::all(const std::string& prefix) {
  std::vector<Report::Widget> widgets = look().widgets;
  std::erase_if(widgets, [&](const auto& widget) { return !widget.name.starts_with(prefix); });
  return widgets;
}

std::string Driver::describe() {
  const Report& report = look();
  std::string words =
      fmt::format("screen: {}\nmodal: {}\nfocus: {}\ntext: {}\nwidgets:\n", seen_.screen,
                  report.modal, report.focused, on_one_line(report.text));
  for (const Report::Widget& widget : report.widgets) words += describe_widget(widget);
  for (const std::string& fault : report.faults) words += "fault: " + fault + '\n';
  return words;
}

Report::Widget Driver::find(const std::string& name) {
  await_that(name, [&] { return sees(name); });
  return *last_seen(name);
}

Report::Widget Driver::await(const std::string& name) {
  await_that(name + " to be open", [&] { return sees(name) && last_seen(name)->open; });
  return *last_seen(name);
}

void Driver::await_gone(const std::string& name) {
  await_that(name + " to go", [&] { return !sees(name); });
}

void Driver::await_text(const std::string& part) {
  await_that('"' + part + '"', [&] { return reads(part); });
}

void Driver::await_screen(const std::string& screen) {
  await_that("the screen " + screen, [&] { return this->screen() == screen; });
}

void Driver::await_that(const std::string& what, const std::function<bool()>& holds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!holds()) {
    if (std::chrono::steady_clock::now() > deadline) give_up("Waited in vain for " + what);
    controls_->wait();
  }
}

void Driver::point(const std::string& name) {
  // The mouse's coming can move a thing, as when hints change with the device. A hand follows it.
  for (int moves = 0; moves < 4; ++moves) {
    const Point aim = wheel_into_sight(name).seen.centre();
    controls_->move_mouse(aim);
    if (!sees(name) || last_seen(name)->seen.holds(aim)) return;
  }
  give_up(name + " keeps moving from under the mouse");
}

// Every press waits again once it is there, since news may close a widget on the way.
void Driver::click(const std::string& name) {
  await(name);
  point(name);
  await(name);
  controls_->click(1);
}

void Driver::double_click(const std::string& name) {
  await(name);
  point(name);
  await(name);
  controls_->click(2);
}

void Driver::drag(const std::string& from, const std::string& to) {
  point(from);
  controls_->hold_button(true);
  point(to);
  controls_->hold_button(false);
}

void Driver::wheel(const std::string& name, int notches) {
  point(name);
  controls_->turn_wheel(notches);
}

void Driver::click() { controls_->click(1); }
void Driver::right_click() { controls_->right_click(); }

void Driver::press(Action action) { press(usual_control<Chord>(action, Device::keyboard)); }
void Driver::press(Chord chord) { press_key(x_name_of(chord)); }
void Driver::press_key(const std::string& name) { controls_->press_key(name); }
void Driver::type(const std::string& text) { controls_->type(text); }

void Driver::pad(PadButton button) { controls_->tap(button); }
void Driver::pad(Action action) { pad(usual_control<PadButton>(action, Device::gamepad)); }

void Driver::pad_to(const std::string& name) {
  if (!find(name).focusable) give_up(name + " can't have the focus");
  FocusRoute route(name);
  for (int presses = 0; seen_.report.focused != name; ++presses) {
    const Report before = seen_.report;
    const std::optional<PadButton> button = route.next(before);
    if (!button || presses > 500) give_up("The gamepad can't reach " + name);
    pad(*button);
    route.learn(before, *button, look());
  }
}

void Driver::pad_press(const std::string& name) {
  await(name);
  pad_to(name);
  await(name);
  pad(Action::confirm);
}

std::string Driver::clipboard() { return controls_->ask({.paste = true}).clipboard; }
void Driver::copy(const std::string& text) { controls_->ask({.copy = text}); }
void Driver::resize(Point size) { controls_->resize(size); }

void Driver::give_up(const std::string& why) {
  throw std::runtime_error(why + ".\n" + describe() + controls_->evidence());
}

const Report::Widget* Driver::last_seen(const std::string& name) const {
  const auto found = std::ranges::find(seen_.report.widgets, name, &Report::Widget::name);
  return found == seen_.report.widgets.end() ? nullptr : &*found;
}

Report::Widget Driver::wheel_into_sight(const std::string& name) {
  for (int notches = 0; notches < 500; ++notches) {
    Report::Widget widget = find(name);
    const Report::Widget* list = last_seen(widget.scroll);
    while (list != nullptr && shows_through(widget.box, list->box)) list = last_seen(list->scroll);
    if (list == nullptr && widget.seen.width > 0 && widget.seen.height > 0) return widget;
    if (list == nullptr) break;
    const int way = widget.box.centre().y < list->box.centre().y ? -1 : 1;
    // At the list's edge, where nothing in it takes the wheel for itself.
    const Box edge = wheel_into_sight(std::string(list->name)).seen;
    controls_->move_mouse({edge.right() - 2, edge.centre().y});
    controls_->turn_wheel(way);
  }
  give_up(name + " can't be brought into sight");
}

}  // namespace othismos
