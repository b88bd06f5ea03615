#include "client/modules/match/chronicle.h"

namespace othismos {

void Chronicle::add(Line line) {
  constexpr std::size_t kept = 2000;
  lines_.push_front(std::move(line));
  if (lines_.size() > kept) lines_.pop_back();
  if (scrolled_ > 0) ++scrolled_;
}

void Chronicle::draw(Ui& ui, Box box) {
  Canvas& canvas = ui.canvas;
  if (ui.over(box)) scrolled_ -= ui.input().wheel;
  if (ui.pressed(Key::PageUp)) scrolled_ += 4;
  if (ui.pressed(Key::PageDown)) scrolled_ -= 4;
  scrolled_ = std::clamp(scrolled_, 0, std::max(0, static_cast<int>(lines_.size()) - 1));
  const Box room = titled_panel(canvas, box, scrolled_ > 0 ? "Chronicle, earlier" : "Chronicle");
  ui.tip(box.part(0, 0, box.width, 32),
         "14 / 9+ is a roll of 14 where 9 was needed. Scroll for more.");

  float bottom = room.bottom() + 3;
  for (auto line = lines_.begin() + scrolled_; line != lines_.end(); ++line) {
    const Type type{14, line->colour.faded(line == lines_.begin() ? 1 : 0.85F)};
    const Type roll{13, palette::gold, Align::right};
    const float width = room.width - 22 - canvas.measure(line->roll, roll);
    const float height = line_height(type) * ratio(canvas.wrap(line->text, width, type).size(), 1);
    const float top = std::max(bottom - height, room.y - 4);
    if (top > bottom - height && line != lines_.begin() + scrolled_) break;
    canvas.paragraph(line->text, {room.x + 16, top, width, bottom - top}, type);
    canvas.text(line->roll, {room.right(), top + 9}, roll);
    const Box mark = Box::around({room.x + 4, top + 9}, 9);
    if (line->livery == Livery::ours) canvas.draw("dot", mark.inset(-1), {palette::cream});
    if (line->livery == Livery::theirs) canvas.frame(mark, palette::clay, 1);
    bottom = top - 1;
  }
}

}  // namespace othismos
