#include "client/modules/match/forecast_card.h"

#include <fmt/format.h>

#include "client/modules/common/words.h"
#include "client/paint/plaque.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

int health_at_worst(const Prospect& blow) {
  return std::max(0, blow.health - blow.most * blow.blows);
}

// Solid for what is sure to be left, and hatched for what may go.
void paint_loss(Canvas& canvas, Box bar, float sure, float whole) {
  const Box at_risk = bar.part(bar.width * sure, 0, bar.width * (whole - sure), bar.height);
  canvas.fill(bar.part(0, 0, bar.width * sure, bar.height), palette::glaze);
  {
    const Canvas::Clip clip(canvas, at_risk);
    const float pitch = std::max(1.F, 0.6F * bar.height);
    for (int stroke = -2; pitch * ratio(stroke, 1) < at_risk.width; ++stroke) {
      const float across = pitch * ratio(stroke, 1);
      canvas.line(at_risk.at(across, bar.height + 1), at_risk.at(across + bar.height, -1),
                  palette::wine, bar.height / 4);
    }
  }
  canvas.frame(at_risk, palette::glaze, 1);
  canvas.frame(bar, palette::glaze, 1);
}

Element loss_of_health(const Prospect& blow) {
  const std::string after = span_of(health_at_worst(blow), std::max(0, blow.health - blow.least));
  const std::string falls = blow.kill.ways() > 0 ? " · falls " + percent_of(blow.kill) : "";
  const float sure = ratio(health_at_worst(blow), blow.most_health);
  const float whole = ratio(blow.health, blow.most_health);
  return column({row({text(blow.target, {.size = TextSize::small,
                                         .colour = palette::glaze,
                                         .bold = true,
                                         .one_line = true})
                          .grow(),
                      card_text(fmt::format("{} → {}{}", blow.health, after, falls), palette::glaze,
                                true)}),
                 painted([sure, whole](Canvas& canvas, Box box) {
                   paint_loss(canvas, box, sure, whole);
                 }).height(0.6_em)})
      .gap(Space::hair);
}

}  // namespace

Element forecast_card(std::string title, const Element& content, Colour band) {
  Element head = column(
      {text(std::move(title),
            {.size = TextSize::small, .bold = true, .align = Align::centre, .capitals = true})});
  head.behind([band](Canvas& canvas, Box box) { fill_plaque_head(canvas, box, band); });
  return plaque(column({head.pad(Space::normal, Space::tight),
                        content ? column({content}).pad(Space::normal, Space::tight) : Element()}))
      .gap(Space::none)
      .fill(palette::cream)
      .border(palette::terracotta)
      .name("forecast");
}

Element card_text(std::string words, Colour ink, bool bold) {
  return text(std::move(words), {TextSize::small, ink, bold});
}

Element card_figure(std::string value, std::string name, Colour ink) {
  return column({text(std::move(value), {TextSize::title, ink, true, Align::centre}),
                 text(std::move(name), {TextSize::small, palette::glaze, false, Align::centre})})
      .gap(Space::none);
}

Element prospect(const Prospect& blow) {
  constexpr Em side = 2.8_em;
  std::string sum = fmt::format("Hits on {}+: {}", 21 - blow.hit_percent / 5, blow.sum);
  // As in a puzzle, where nothing is left to the dice.
  if (blow.hit_percent % 100 == 0)
    sum = fmt::format("It is sure to {}: {}", blow.hit_percent > 0 ? "hit" : "miss", blow.sum);
  if (blow.sum.empty()) sum = "No die is rolled, and the blow does its most.";
  const std::string blows = blow.blows > 1 ? fmt::format("× {} blows", blow.blows) : "damage";
  return column({row({painted(blow.striker_likeness).size(side),
                      card_figure(fmt::format("{}%", blow.hit_percent), "to hit", palette::glaze)
                          .grow(),
                      card_figure(span_of(blow.least, blow.most), blows, palette::wine).grow(),
                      painted(blow.target_likeness).size(side)})
                     .gap(Space::tight),
                 loss_of_health(blow), card_text(sum),
                 card_text(fmt::to_string(fmt::join(blow.notes, " · ")))})
      .gap(Space::hair);
}

}  // namespace othismos
