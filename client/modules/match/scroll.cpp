#include "client/modules/match/scroll.h"

#include <fmt/format.h>

#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

// A line of figures over a bar: solid for what is sure to be left, hatched for what may go.
void paint_loss(Canvas& canvas, Box box, const Prospect& blow) {
  const int worst = std::max(0, blow.health - blow.most * blow.blows);
  const std::string after = span_of(worst, std::max(0, blow.health - blow.least));
  canvas.text(blow.target, box.at(0, 8), {15, palette::glaze, Align::left, true, 0, 130});
  canvas.text(fmt::format("{} → {}{}", blow.health, after,
                          blow.kill.ways() > 0 ? " · falls " + percent_of(blow.kill) : ""),
              box.at(box.width, 8), {15, palette::glaze, Align::right, true});

  const Box bar = box.part(0, 19, box.width, 12);
  const float left = bar.width * ratio(worst, blow.most_health);
  const Box at_risk =
      bar.part(left, 0, bar.width * ratio(blow.health, blow.most_health) - left, bar.height);
  canvas.fill(bar.part(0, 0, left, bar.height), palette::glaze);
  canvas.clip(at_risk);
  for (int stroke = 0; stroke < 50; ++stroke) {
    canvas.line(bar.at(7 * stroke - 16, bar.height + 2), bar.at(7 * stroke, -2), palette::wine, 3);
  }
  canvas.clip(whole_screen);
  canvas.frame(at_risk, palette::glaze, 1);
  canvas.frame(bar, palette::glaze, 1);
}

}  // namespace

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

void paint_prospect(Canvas& canvas, Box room, const Prospect& blow) {
  const Box head = room.take(58);
  medallion(canvas, blow.striker_art, Livery::ours, head.part(-4, -1, 58, 58));
  medallion(canvas, blow.target_art, Livery::theirs, head.part(head.width - 54, -1, 58, 58),
            {.mirrored = true});
  paint_figure(canvas, head.at(106, 19), fmt::format("{}%", blow.hit_percent), "to hit",
               palette::glaze);
  paint_figure(canvas, head.at(196, 19), span_of(blow.least, blow.most),
               blow.blows > 1 ? fmt::format("× {} blows", blow.blows) : "damage", palette::wine);
  paint_loss(canvas, room.take(33), blow);

  const std::string sum = blow.sum.empty()
                              ? "No die is rolled, and the blow does its most."
                              : fmt::format("{}+ hits: {}", 21 - blow.hit_percent / 5, blow.sum);
  canvas.paragraph(fmt::format("{}\n{}", sum, fmt::join(blow.notes, " · ")), room,
                   {13, palette::glaze});
}

}  // namespace othismos
