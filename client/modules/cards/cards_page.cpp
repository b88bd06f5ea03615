#include "client/modules/cards/cards_page.h"

#include "client/modules/common/likeness.h"
#include "client/modules/match/forecast_card.h"
#include "client/modules/sherds/primer.h"

namespace othismos {
namespace {

Element score_plate(const View& view, const std::string& name, int score, Livery livery) {
  const bool ours = livery == Livery::ours;
  const Colour ink = ours ? palette::glaze : palette::clay;
  const bool small = view.cramped();
  return row({text(name, {.size = small ? TextSize::small : TextSize::body,
                          .colour = ink,
                          .bold = true,
                          .one_line = true})
                  .grow(),
              text(std::to_string(score), {small ? TextSize::small : TextSize::title, ink, true})})
      .pad(Space::normal, small ? Space::none : Space::tight)
      .fill(ours ? palette::cream : palette::glaze)
      .most_width(15_em)
      .grow()
      .name(ours ? "score:ours" : "score:theirs");
}

}  // namespace

Element score_plates(const View& view, const CardsSight& sight,
                     const std::array<std::string, 2>& names_by_side) {
  Element plates = row().align(Anchor::centre, Anchor::centre);
  for (const int side : {sight.near_side, 1 - sight.near_side})
    plates.add(score_plate(view, names_by_side.at(side), sight.table.hands(side).score(),
                           sight.livery_of(side)));
  return plates;
}

Element card_portrait(const View& view, const Lore& lore, const wire::Card& card) {
  constexpr Em height = 10.5_em;
  if (card.id().empty())
    return panel(row({picture("sherd-back", height)}).align(Anchor::centre, Anchor::centre));
  Element words =
      column({text(card.name(), style::heading),
              text("Tier " + std::to_string(card.tier()), {TextSize::small, palette::clay}),
              text(card.text(), style::small)});
  return panel(row({standing_portrait(view, figure_of(card.art(), lore), Livery::ours)
                        .width(7_em)
                        .height(height),
                    words.gap(Space::hair).grow()})
                   .align(Anchor::start))
      .name("card");
}

Element move_forecast(const CardsSight& sight) {
  Element rules = column().gap(Space::hair);
  for (std::string& line : rules_in_words(sight.table.rules()))
    rules.add(card_text(std::move(line)));
  const bool takes = sight.plan && !sight.plan->captures().empty();
  return forecast_card(sight.plan ? forecast_of(*sight.plan) : "The rules", rules,
                       takes ? palette::wine : palette::umber);
}

Element cards_verdict(const std::string& words, bool crowned, const std::string& detail) {
  Element emblem = picture(crowned ? "wreath" : "palmette", 5_em);
  return panel(column({row({emblem}).align(Anchor::centre, Anchor::centre),
                       text(words, {TextSize::title, palette::gold, true, Align::centre, true}),
                       text(detail, {.align = Align::centre})})
                   .gap(Space::tight))
      .name("verdict");
}

}  // namespace othismos
