#include "client/ui/ornament.h"

namespace othismos {

void meander(Canvas& canvas, Box box, Colour colour) {
  const int keys = static_cast<int>(box.width / box.height);
  const Box first = box.part(std::fmod(box.width, box.height) / 2, 0, box.height, box.height);
  for (int key = 0; key < keys; ++key) canvas.draw("meander", first.across(key), {colour});
}

void panel(Canvas& canvas, Box box) {
  canvas.fill(box, palette::panel);
  canvas.frame(box, palette::terracotta);
}

Box titled_panel(Canvas& canvas, Box box, const std::string& title) {
  panel(canvas, box);
  const Type type{16, palette::clay, Align::left, true, 1.5F, box.width - 28};
  canvas.text(capitals(title), box.at(14, 19), type);
  const float used = canvas.measure(capitals(title), type) + 26;
  meander(canvas, box.part(used, 13, box.width - used - 12, 10), palette::dust.faded(0.5F));
  return box.part(14, 36, box.width - 28, box.height - 46);
}

void masthead(Canvas& canvas, const std::string& title, const std::string& subtitle) {
  canvas.fill({0, 0, 1280, 68}, palette::terracotta);
  canvas.fill({0, 70, 1280, 20}, palette::terracotta);
  meander(canvas, {0, 70, 1280, 20}, palette::glaze);
  canvas.text(capitals(title), {20, 25}, {25, palette::glaze, Align::left, true, 1, 258});
  canvas.text(subtitle, {20, 52}, {.size = 16, .colour = palette::glaze, .fit = 300});
}

void frieze(Canvas& canvas, float top, float gap) {
  canvas.fill({0, top, 1280, 300}, palette::clay);
  for (const float y : {top, top + 278}) {
    canvas.fill({0, y, 1280, 22}, palette::terracotta);
    meander(canvas, {0, y + 1, 1280, 20}, palette::glaze);
  }
  canvas.draw("wall-left", {-gap / 2, top + 20, 640, 260});
  canvas.draw("wall-right", {640 + gap / 2, top + 20, 640, 260});
}

void medallion(Canvas& canvas, const std::string& figure, Livery livery, Box box,
               const Look& look) {
  const bool ours = livery == Livery::ours;
  canvas.draw(ours ? "disc" : "octagon", box, {look.tint});
  canvas.draw(ours ? figure : red_figure(figure), box.inset(box.width * 5 / 64), look);
}

void portrait(Canvas& canvas, const std::string& figure, Livery livery, Box box) {
  const bool ours = livery == Livery::ours;
  const float side = std::min(box.width + 12, 176.F);
  canvas.fill(box, ours ? palette::clay : palette::glaze);
  canvas.clip(box);
  canvas.draw(ours ? figure : red_figure(figure),
              Box::around(box.at(box.width / 2, box.height - 14 - side / 2), side),
              {.mirrored = !ours});
  canvas.clip(whole_screen);
  meander(canvas, box.part(0, box.height - 22, box.width, 20),
          ours ? palette::glaze : palette::clay);
}

void gauge(Canvas& canvas, Box box, int value, int most, Colour colour) {
  canvas.fill(box, palette::glaze);
  const Box inside = box.inset(1);
  canvas.fill(inside, palette::umber);
  const float filled = inside.width * std::clamp(ratio(value, most), 0.F, 1.F);
  canvas.fill(inside.part(0, 0, std::ceil(filled), inside.height), colour);
  const int notches = std::min(most, box.width > 80 ? 10 : 5);
  for (int notch = 1; notch < notches; ++notch) {
    canvas.fill(inside.part(inside.width * ratio(notch, notches), 0, 1, inside.height),
                palette::glaze);
  }
}

void gain_arrow(Canvas& canvas, Point at, int gain) {
  if (gain == 0) return;
  const float way = gain > 0 ? -1 : 1;
  canvas.triangle(at + Point(0, 7 * way), at + Point(-7, -5 * way), at + Point(7, -5 * way),
                  gain > 0 ? palette::laurel : palette::ember);
}

void ledger_row(Canvas& canvas, Box box, const std::string& name, const std::string& value) {
  const float middle = box.height / 2;
  const float room = box.width - canvas.measure(name, {15}) - 8;
  canvas.text(name, box.at(0, middle), {15});
  canvas.text(value, box.at(box.width, middle), {15, palette::cream, Align::right, true, 0, room});
  canvas.fill(box.part(0, box.height - 1, box.width, 1), palette::umber);
}

void pennant(Canvas& canvas, Point tip, const std::string& words, Colour colour) {
  const Type type{14, palette::cream, Align::centre, true, 0.5F};
  const float width = canvas.measure(words, type) + 18;
  const Box flag(std::max(4.F, tip.x - width / 2), tip.y - 31, width, 24);
  canvas.fill(flag, colour);
  canvas.frame(flag, palette::cream, 1);
  canvas.triangle(tip, tip + Point(-8, -8), tip + Point(8, -8), colour);
  canvas.text(words, flag.centre(), type);
}

void quest_badge(Canvas& canvas, Point at, bool main) {
  canvas.draw("dot", Box::around(at, main ? 24 : 20), {main ? palette::wine : palette::sea});
  canvas.draw(main ? "spark" : "diamond", Box::around(at, main ? 22 : 16),
              {main ? palette::gold : palette::cream});
}

void outlined(Canvas& canvas, const std::string& words, Point at, const Type& type) {
  Type edge = type;
  edge.colour = palette::glaze.faded(type.colour.opacity);
  for (int way = 0; way < 8; ++way) {
    canvas.text(words, at + heading(static_cast<float>(way) * 0.785F) * 2, edge);
  }
  canvas.text(words, at, type);
}

}  // namespace othismos
