#include "client/ui/ui.h"

namespace othismos {

void Ui::begin(const Input& input, float seconds) {
  input_ = input;
  time_ += seconds;
  blocked_ = false;
  last_widgets_ = std::exchange(widgets_, {});
  was_typing_ = std::exchange(typing_, false);
  tip_.clear();
  if (input.click) drop_focus();
}

void Ui::finish() {
  if (focus_ >= widgets()) drop_focus();
  if (widgets() > 0 &&
      (input_.key == Key::Tab || (!has_focus() && input_.key == preferences.bound(Key::Down)))) {
    focus_ = (input_.shift ? std::max(focus_, 0) + widgets() - 1 : focus_ + 1) % widgets();
  } else {
    for (const auto& [key, way] : {std::pair{Key::Up, Point(0, -1)},
                                   {Key::Down, {0, 1}},
                                   {Key::Left, {-1, 0}},
                                   {Key::Right, {1, 0}}}) {
      if (has_focus() && !typing_ && input_.key == preferences.bound(key)) move_focus(way);
    }
  }
  if (!tip_.empty()) paint_tip();
}

bool Ui::next_has_focus(Box box) {
  widgets_.push_back(box);
  return widgets() - 1 == focus_ && !blocked_;
}

// To the nearest widget that lies wholly that way. A step aside counts for a little.
void Ui::move_focus(Point way) {
  const Box from = widgets_[focus_];
  float least = 1e9F;
  for (int index = 0; index < widgets(); ++index) {
    const Box to = widgets_[index];
    const Point offset = to.centre() - from.centre();
    const Point gap(std::abs(offset.x) - (from.width + to.width) / 2,
                    std::abs(offset.y) - (from.height + to.height) / 2);
    const auto [ahead, aside] = way.x == 0 ? std::pair(gap.y, gap.x) : std::pair(gap.x, gap.y);
    if (offset.x * way.x + offset.y * way.y <= 0 || ahead < -2) continue;
    const float cost = ahead + 0.6F * std::max(0.F, aside) + offset.length() / 100;
    if (cost < std::exchange(least, std::min(least, cost))) focus_ = index;
  }
}

// Whether the focus is in the list, with no row in sight beyond it: -1 is up and 1 down.
bool Ui::focus_is_at_end(Box list, float way) const {
  if (!has_focus() || std::cmp_greater_equal(focus_, last_widgets_.size())) return false;
  const Point at = last_widgets_[focus_].centre();
  return list.holds(at) && std::ranges::none_of(last_widgets_, [&](Box other) {
           return list.holds(other.centre()) && (other.centre().y - at.y) * way > 4;
         });
}

bool Ui::pressed(Key usual) {
  const Key key = preferences.bound(usual);
  const bool writes = key < Key::F1 || key > Key::F15;
  if (blocked_ || key == Key::Unknown || input_.key != key || (was_typing_ && writes)) return false;
  input_.key = Key::Unknown;
  input_.typed.clear();
  return true;
}

bool Ui::clicked(Box box) { return over(box) && std::exchange(input_.click, false); }

bool Ui::cancelled() {
  return pressed(Key::Escape) || (!blocked_ && std::exchange(input_.right_click, false));
}

std::optional<Point> Ui::stepped(std::optional<Point> from, const std::vector<Point>& points) {
  constexpr std::array<std::pair<Key, Point>, 4> arrows{
      {{Key::Up, {0, -1}}, {Key::Down, {0, 1}}, {Key::Left, {-1, 0}}, {Key::Right, {1, 0}}}};
  for (const auto& [key, way] : arrows) {
    if (points.empty() || !pressed(key)) continue;
    drop_focus();
    if (!from) return points.front();
    const auto detour = [&, way = way](Point point) {
      const Point offset = point - *from;
      const float ahead = offset.x * way.x + offset.y * way.y;
      return ahead < 1 ? 1e6F + offset.length() : 3 * offset.length() - 2 * ahead;
    };
    return std::ranges::min(points, {}, detour);
  }
  return std::nullopt;
}

Ui::Touch Ui::touch(Box box) {
  if (blocked_) return {};
  const bool focused = next_has_focus(box);
  if (focused) canvas.frame(box.inset(-3), palette::gold);
  return {focused || over(box), clicked(box) || (focused && pressed(Key::Enter))};
}

bool Ui::button(Box box, const Button& button) {
  const bool open = button.closed.empty();
  const auto [highlighted, chosen] = touch(box);
  const bool lit = button.lit && open;
  const Colour ink = lit ? palette::glaze : open ? palette::cream : palette::dust.faded(0.7F);
  const Colour highlight = lit ? palette::gold : palette::umber;
  canvas.fill(box, highlighted && open ? highlight : lit ? palette::clay : palette::panel);
  canvas.frame(box, open ? palette::terracotta : palette::umber, 1);

  float indent = 0;
  if (!button.key_name.empty()) {
    const Type type{14, lit || !open ? ink : palette::clay, Align::left, true};
    const std::string key =
        preferences.keys.contains(button.key) ? key_name(button.key) : button.key_name;
    canvas.text(key, box.at(9, box.height / 2), type);
    indent = canvas.measure(key, type) + 6;
  }
  canvas.text(button.label, box.centre() + Point(indent / 2, 0),
              {button.size, ink, Align::centre, true, 0, box.width - indent - 10});
  const std::string& words = open ? button.tip : button.closed;
  if (highlighted && !words.empty()) explain(box, words, button.in_a_list);
  return open && (chosen || pressed(button.key));
}

bool Ui::button_twice(Box box, Button asking, const char* query, bool& armed) {
  if (input_.moved && !over(box)) armed = false;
  if (armed) asking.label = query;
  return button(box, asking) && std::exchange(armed, !armed);
}

bool Ui::chooser(Box box, const std::string& label, int& value, int count) {
  const Box back = box.part(0, 0, 34, box.height);
  const bool focused = widgets() == focus_;
  int step = clicked(back) || (focused && pressed(Key::Left)) ? -1 : 0;
  if (button(box, {.size = 16}) || (focused && pressed(Key::Right))) step = 1;
  canvas.text(label, box.centre(), {17, palette::cream, Align::centre, true, 0, box.width - 64});
  for (const float way : {-1.F, 1.F}) {
    const Point point = box.centre() + Point(way * (box.width / 2 - 11), 0);
    canvas.triangle(point, point + Point(-way * 8, -6), point + Point(-way * 8, 6), palette::clay);
  }
  if (count > 0) value = (value + step + count) % count;
  return step != 0;
}

bool Ui::field(Box box, std::string& text, const std::string& hint, int longest, bool secret) {
  if (clicked(box)) focus_next();
  const bool focused = !blocked_ && next_has_focus(box);
  const bool entered = focused && input_.key == Key::Enter;
  if (focused) edit(text, longest);

  canvas.fill(box, palette::glaze);
  canvas.frame(box, focused ? palette::gold : palette::terracotta, 1);
  const Type type{17, text.empty() ? palette::dust : palette::cream};
  const std::string shown = secret ? std::string(text.size(), '*') : text;
  const float width = canvas.measure(shown, type);
  const Point start = box.at(10 - std::max(0.F, width - box.width + 24), box.height / 2);
  canvas.clip(box.inset(3));
  canvas.text(text.empty() ? hint : shown, start, type);
  if (focused && std::fmod(time_, 1.F) < 0.6F) {
    canvas.fill({start.x + width, start.y - 9, 2, 18}, palette::gold);
  }
  canvas.clip(whole_screen);
  return entered;
}

void Ui::edit(std::string& text, int longest) {
  typing_ = true;
  sf::String letters = sf::String::fromUtf8(text.begin(), text.end());
  if (input_.key == Key::Backspace && !letters.isEmpty()) {
    letters.erase(input_.control ? 0 : letters.getSize() - 1, sf::String::InvalidPos);
  }
  const bool paste = input_.control && input_.key == Key::V;
  for (const sf::Uint32 letter : paste ? sf::Clipboard::getString() : input_.typed) {
    const bool printable = letter >= ' ' && letter != 0x7F;
    if (printable && std::cmp_less(letters.getSize(), longest)) letters += letter;
  }
  const auto bytes = letters.toUtf8();
  text.assign(bytes.begin(), bytes.end());
  if (input_.key == Key::Escape) drop_focus();
  if (input_.key == Key::Escape || input_.key == Key::Enter) input_.key = Key::Unknown;
}

void Ui::scroll(Box box, int& first, int rows, int total) {
  if (over(box)) first += std::exchange(input_.wheel, 0);
  if (total > rows && pressed(Key::PageDown)) first += rows;
  if (total > rows && pressed(Key::PageUp)) first -= rows;
  if (first + rows < total && focus_is_at_end(box, 1) && pressed(Key::Down)) ++first;
  if (first > 0 && focus_is_at_end(box, -1) && pressed(Key::Up)) --first;
  const Box bar = box.part(box.width - 5, 0, 4, box.height);
  if (input_.held && over(bar.inset(-4))) {
    const float share = (input_.pointer.y - bar.y) / bar.height;
    first = static_cast<int>(share * static_cast<float>(total)) - rows / 2;
  }
  first = std::clamp(first, 0, std::max(0, total - rows));
  if (total <= rows) return;
  canvas.fill(bar, palette::umber);
  canvas.fill(bar.part(0, bar.height * ratio(first, total), 4, bar.height * ratio(rows, total)),
              palette::clay);
}

void Ui::tip(Box box, const std::string& words) {
  if (over(box)) explain(box, words, false);
}

void Ui::tip_beside(Box row, const std::string& words) {
  if (over(row)) explain(row, words, true);
}

void Ui::explain(Box box, const std::string& words, bool beside) {
  tip_ = words;
  tip_box_ = box;
  tip_beside_ = beside;
}

void Ui::paint_tip() {
  const Type type{15, palette::glaze};
  const std::vector<std::string> lines =
      canvas.wrap(tip_, tip_beside_ ? std::clamp(tip_box_.x - 32, 200.F, 314.F) : 314, type);
  float width = 0;
  for (const std::string& line : lines) width = std::max(width, canvas.measure(line, type) + 1);
  const float height = line_height(type) * ratio(lines.size(), 1);
  const Box room = whole_screen.inset(14);
  Box words(tip_box_.centre().x - width / 2, tip_box_.y - height - 14, width, height);
  if (words.y < room.y) words.y = tip_box_.bottom() + 14;
  if (tip_beside_ && tip_box_.x - width - 16 > room.x)
    words = {tip_box_.x - width - 16,
             std::clamp(tip_box_.centre().y - height / 2, room.y, room.bottom() - height), width,
             height};
  words.x = std::clamp(words.x, room.x, room.right() - width);
  canvas.fill(words.inset(-8), palette::cream);
  canvas.frame(words.inset(-8), palette::glaze);
  canvas.paragraph(tip_, words, type);
}

}  // namespace othismos
