#include "client/modules/match/scroll.h"

#include <fmt/core.h>

#include "client/modules/match/words.h"

namespace othismos {

Box scroll_card(Canvas& canvas, Box box, const std::string& title, Colour band) {
  canvas.fill(box, palette::cream);
  canvas.fill(box.part(0, 0, box.width, 30), band);
  canvas.frame(box, palette::terracotta);
  canvas.text(capitals(title), box.at(box.width / 2, 16),
              {16, palette::cream, Align::centre, true, 1.2F, box.width - 20});
  return box.part(14, 34, box.width - 28, box.height - 38);
}

void paint_figure(Canvas& canvas, Point at, const std::string& value, const std::string& name,
                  Colour colour) {
  canvas.text(value, at, {29, colour, Align::centre, true, 0, 78});
  canvas.text(name, at + Point(0, 24), {14, palette::glaze, Align::centre});
}

void paint_loss(Canvas& canvas, Box box, const Loss& loss) {
  const int worst = std::max(0, loss.health - loss.most);
  const std::string after = span_of(worst, std::max(0, loss.health - loss.least));
  canvas.text(loss.name, box.at(0, 8), {15, palette::glaze, Align::left, true, 0, 130});
  canvas.text(fmt::format("{} → {}{}{}", loss.health, after, loss.fall.empty() ? "" : " · falls ",
                          loss.fall),
              box.at(box.width, 8), {15, palette::glaze, Align::right, true});

  const Box bar = box.part(0, 19, box.width, 12);
  const float left = bar.width * ratio(worst, loss.most_health);
  const Box at_risk =
      bar.part(left, 0, bar.width * ratio(loss.health, loss.most_health) - left, bar.height);
  canvas.fill(bar.part(0, 0, left, bar.height), palette::glaze);
  canvas.clip(at_risk);
  for (int stroke = 0; stroke < 50; ++stroke) {
    canvas.line(bar.at(7 * stroke - 16, bar.height + 2), bar.at(7 * stroke, -2), palette::wine, 3);
  }
  canvas.clip(whole_screen);
  canvas.frame(at_risk, palette::glaze, 1);
  canvas.frame(bar, palette::glaze, 1);
}

}  // namespace othismos
