#include "client/modules/match/forecast_card.h"
#include "client/modules/phalanx/panels.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

// A pip for each man of the day, hollow once he is lost. The line routs when they reach the mark.
void paint_strength(Canvas& canvas, Box box, int standing, const wire::Wall& wall, bool ours) {
  constexpr int most = 40;
  const int lost = std::clamp(wall.lost(), 0, most);
  const int pips = std::clamp(standing + lost, 1, most);
  const float pitch = std::min(box.width / ratio(pips + 1, 1), box.height * 1.1F);
  const int mark = pips - std::clamp(wall.routs_at(), 0, pips);
  const auto middle = [&](float place) { return box.at(pitch * (place + 0.5F), box.height / 2); };
  for (int pip = 0; pip < pips; ++pip) {
    const Box spot = Box::around(middle(ratio(2 * pip + (pip < mark ? 0 : 1), 2)), pitch * 0.82F);
    const Colour colour = ours ? palette::cream : palette::clay;
    const bool gone = pip >= standing;
    paint_plate(canvas, spot, ours ? Livery::ours : Livery::theirs, gone ? palette::glaze : colour,
                gone ? palette::dust : colour);
  }
  canvas.fill({middle(ratio(mark, 1) - 0.25F).x - 1.25F, box.y, 2.5F, box.height}, palette::ember);
}

Element line_state(const PhalanxModel& model, const wire::Table& table, bool ours) {
  const LineUp lines = model.lines();
  const wire::Wall& wall = lines.wall(ours);
  int ready = 0;
  int standing = wall.order().queue_size();
  for (const auto& file : wall.order().files()) {
    standing += file.men_size();
    for (const int man : file.men()) ready += lines.view.man(man).acted() ? 0 : 1;
  }
  const int spare = wall.order().queue_size() + wall.order().reserve_size();
  const TextStyle name{
      TextSize::small, ours ? palette::cream : palette::clay, true, Align::left, true, true};
  const std::string outlook = shove_outlook(wall, ours ? model.turn.prompt() : nullptr);
  return column({row({text(side_name(table, wall.side()), name).grow(),
                      text(outlook, {TextSize::small, palette::gold})}),
                 painted([standing, &wall, ours](Canvas& canvas, Box box) {
                   paint_strength(canvas, box, standing, wall, ours);
                 }).height(0.95_em)})
      .gap(Space::none)
      .name(ours ? "our-line" : "their-line")
      .focusable()
      .tip(fmt::format("{} have yet to act in this cycle, and {} wait behind the line. It has lost "
                       "{} today, fallen or fled, and routs at {}: the red mark.",
                       ready, spare, wall.lost(), wall.routs_at()));
}

Painter shield_likeness(const LineUp& lines, const Lore& lore, int man) {
  return
      [lines, &lore, man](Canvas& canvas, Box box) { paint_shield(canvas, lines, lore, man, box); };
}

Element deed_forecast(const LineUp& lines, const Lore& lore, const wire::ActOption& option) {
  const PhalanxView& battle = lines.view;
  const wire::Act& act = option.act();
  const auto& odds = option.strike();
  const std::string title =
      std::string(name_in(deed_names, act.deed())) + (odds.flank() ? " · Flank" : "");
  if (!option.has_strike()) return forecast_card(title, card_text(option.outlook()), palette::sea);
  return forecast_card(title,
                       prospect({.target = battle.character(act.target()).name(),
                                 .health = battle.man(act.target()).health(),
                                 .most_health = battle.pitch.health(),
                                 .hit_percent = odds.hit_percent(),
                                 .least = odds.least(),
                                 .most = odds.most(),
                                 .kill = odds.kill(),
                                 .sum = describe(odds.needed()),
                                 .striker_likeness = shield_likeness(lines, lore, act.hoplite()),
                                 .target_likeness = shield_likeness(lines, lore, act.target())}));
}

Element shove_forecast(const wire::ShoveOption& option) {
  return forecast_card(
      "Othismos",
      column({row({card_figure(std::to_string(option.ours()), "our weight", palette::glaze).grow(),
                   card_figure(percent_of(option.success()), "to break in", palette::wine).grow(),
                   card_figure(std::to_string(option.theirs()), "theirs", palette::glaze).grow()}),
              card_text("Ours: " + describe(option.our_terms())),
              card_text("Theirs: " + describe(option.their_terms())),
              card_text("Win: they are crushed and shaken, their front man goes down, and two of "
                        "yours flank from inside. Lose: your file is shaken. Either way, you skip "
                        "a turn.",
                        palette::wine)})
          .gap(Space::hair));
}

}  // namespace

Element tag_forecast(const LineUp& lines, const Lore& lore, const DeedTag& tag) {
  return tag.act ? deed_forecast(lines, lore, *tag.act) : shove_forecast(*tag.shove);
}

Element situation_card(const PhalanxModel& model, const wire::Table& table, const Lore& lore,
                       std::optional<int> subject, const std::string& hint) {
  const LineUp lines = model.lines();
  Element card = column({text(hint, {TextSize::small, palette::gold})}).gap(Space::tight);
  if (lines.view.clash.phase() == wire::Clash::DEPLOYMENT) {
    card.add(text(lines.view.pitch.text() + " Depth guards the men in front, and gives javelins, "
                                            "swaps and healing.",
                  style::faint));
  } else if (!model.arrangement) {
    card.add(line_state(model, table, true)).add(line_state(model, table, false));
  }
  if (model.arrangement && subject) card.add(rule()).add(hoplite_gifts(lines, lore, *subject));
  return framed_card(card).name("forecast");
}

}  // namespace othismos
