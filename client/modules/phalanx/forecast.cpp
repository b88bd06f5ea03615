#include "client/modules/match/forecast_card.h"
#include "client/modules/phalanx/panels.h"

namespace othismos {
namespace {

Element line_state(const PhalanxModel& model, const wire::Table& table, bool ours) {
  const LineUp lines = model.lines();
  const wire::Wall& wall = lines.wall(ours);
  int ready = 0;
  for (const auto& file : wall.order().files()) {
    for (const int man : file.men()) ready += lines.view.man(man).acted() ? 0 : 1;
  }
  const int spare = wall.order().queue_size() + wall.order().reserve_size();
  return column({text(side_name(table, wall.side()), {.size = TextSize::small,
                                                      .colour = palette::glaze,
                                                      .bold = true,
                                                      .one_line = true}),
                 card_text(fmt::format("{} ready · {} spare", ready, spare)),
                 card_text(fmt::format("Lost {}; routs at {}", wall.lost(), wall.routs_at())),
                 card_text(shove_outlook(wall, ours ? model.turn.prompt() : nullptr))})
      .gap(Space::none)
      .name(ours ? "our-line" : "their-line")
      .focusable()
      .tip(
          "Ready men have yet to act in this cycle, and spare ones wait behind the line. The "
          "fallen and the fled both count as lost.");
}

Element deed_forecast(const PhalanxView& battle, const wire::ActOption& option) {
  const wire::Act& act = option.act();
  const auto& odds = option.strike();
  const std::string title =
      std::string(name_in(deed_names, act.deed())) + (odds.flank() ? " · Flank" : "");
  if (!option.has_strike()) return forecast_card(title, card_text(option.outlook()), palette::sea);
  return forecast_card(title, prospect({.striker_art = "figures/hoplite-sword",
                                        .target_art = "figures/hoplite-sword",
                                        .target = battle.character(act.target()).name(),
                                        .health = battle.man(act.target()).health(),
                                        .most_health = battle.pitch.health(),
                                        .hit_percent = odds.hit_percent(),
                                        .least = odds.least(),
                                        .most = odds.most(),
                                        .kill = odds.kill(),
                                        .sum = describe(odds.needed())}));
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

// The drawing covers its box, and loses its top and bottom to do so.
Element vignette(const char* drawing) {
  return painted([drawing](Canvas& canvas, Box box) {
           constexpr float shape = 326.F / 120;
           const Canvas::Clip clip(canvas, box);
           const float height = box.width / shape;
           canvas.draw(drawing, box.part(0, (box.height - height) / 2, box.width, height));
         })
      .aspect(3.2F);
}

}  // namespace

Element tag_forecast(const PhalanxView& battle, const DeedTag& tag) {
  return tag.act ? deed_forecast(battle, *tag.act) : shove_forecast(*tag.shove);
}

Element situation_card(const PhalanxModel& model, const wire::Table& table,
                       const std::string& hint) {
  const PhalanxView& battle = model.lines().view;
  const auto card = [&](const char* title, Element state) {
    return forecast_card(
        title, column({card_text(hint, palette::wine, true), std::move(state)}).gap(Space::tight),
        palette::umber);
  };
  switch (battle.clash.phase()) {
    case wire::Clash::REPRIEVE: return card("Reprieve", vignette("reprieve"));
    case wire::Clash::CAMP: return card("Camp", vignette("camp"));
    case wire::Clash::DEPLOYMENT:
      return card("The lines",
                  card_text(battle.pitch.text() + " Depth guards the men in front, and gives "
                                                  "javelins, swaps and healing."));
    default:
      return card("The lines",
                  grid(6_em, 2, {line_state(model, table, true), line_state(model, table, false)}));
  }
}

}  // namespace othismos
