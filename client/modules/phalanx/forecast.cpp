#include "client/modules/match/forecast_card.h"
#include "client/modules/phalanx/features.h"
#include "client/modules/phalanx/menaces.h"
#include "client/modules/phalanx/panels.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

Painter shield_likeness(const LineUp& lines, const Lore& lore, int man) {
  return
      [lines, &lore, man](Canvas& canvas, Box box) { paint_shield(canvas, lines, lore, man, box); };
}

Element blow_prospect(const LineUp& lines, const Lore& lore, const wire::ActOption& option) {
  const PhalanxView& battle = lines.view;
  const wire::Act& act = option.act();
  const auto& odds = option.strike();
  return prospect({.target = battle.character(act.target()).name(),
                   .health = battle.man(act.target()).health(),
                   .most_health = battle.pitch.health(),
                   .hit_percent = odds.hit_percent(),
                   .least = odds.least(),
                   .most = odds.most(),
                   .kill = odds.kill(),
                   .sum = describe(odds.needed()),
                   .striker_likeness = shield_likeness(lines, lore, act.hoplite()),
                   .target_likeness = shield_likeness(lines, lore, act.target())});
}

Element price_of_opening(const PhalanxView& battle, const wire::ActionPrompt& prompt,
                         const wire::ActOption& option) {
  if (!option.opens()) return {};
  const std::vector<ShownMenace> opened = menaces_opened(prompt, option);
  const std::string words =
      fmt::format("{} is left open{}", battle.character(option.act().hoplite()).name(),
                  opened.empty() ? ", but no enemy's blow gains by it." : ". They may strike:");
  return column({rule(palette::terracotta),
                 card_text(words, opened.empty() ? palette::sea : palette::wine, true),
                 menace_list(battle, opened, palette::glaze, palette::wine)})
      .gap(Space::hair);
}

Element deed_forecast(const LineUp& lines, const Lore& lore, const wire::ActionPrompt& prompt,
                      const wire::ActOption& option) {
  const std::string title = std::string(name_in(deed_names, option.act().deed())) +
                            (option.strike().flank() ? " · Flank" : "");
  const Element gain =
      option.has_strike() ? blow_prospect(lines, lore, option) : card_text(option.outlook());
  return forecast_card(
      title, column({gain, price_of_opening(lines.view, prompt, option)}).gap(Space::hair),
      option.has_strike() ? palette::wine : palette::sea);
}

Element shove_forecast(const wire::ActionPrompt& prompt, const wire::ShoveOption& option) {
  return forecast_card(
      "Othismos",
      column({row({card_figure(std::to_string(option.ours()), "our weight", palette::glaze).grow(),
                   card_figure(percent_of(option.success()), "to break in", palette::wine).grow(),
                   card_figure(std::to_string(option.theirs()), "theirs", palette::glaze).grow()}),
              card_text("Ours: " + describe(option.our_terms())),
              card_text("Theirs: " + describe(option.their_terms())),
              card_text(prompt.outcome_of_shove(), palette::wine)})
          .gap(Space::hair));
}

Element shove_terms(const wire::ShoveOption* shove, bool ours) {
  if (!shove) return {};
  return column({card_text(fmt::format("{} shove: {}", ours ? "Our" : "Their",
                                       percent_of(shove->success())),
                           ours ? palette::sea : palette::wine, true),
                 card_text(fmt::format("{} ({}) against {} ({})", shove->ours(),
                                       describe(shove->our_terms()), shove->theirs(),
                                       describe(shove->their_terms())))})
      .gap(Space::none);
}

std::optional<int> file_of_place(const PhalanxModel& model, bool by_mouse) {
  if (!model.arrangement || !model.cursor(by_mouse)) return std::nullopt;
  const std::optional<Arrangement::Slot> slot = model.arrangement->cursor();
  if (!slot) return std::nullopt;
  return slot->list;
}

}  // namespace

Element tag_forecast(const LineUp& lines, const Lore& lore, const wire::ActionPrompt& prompt,
                     const DeedTag& tag) {
  return tag.act ? deed_forecast(lines, lore, prompt, *tag.act)
                 : shove_forecast(prompt, *tag.shove);
}

Element file_forecast(const LineUp& lines, const Lore& lore, int file) {
  const std::string feature = feature_name(lines, lore, file);
  Element card = column({card_text(feature_effect(lines, lore, file))}).gap(Space::hair);
  const int pressure = lines.pressure(file);
  const int most = lines.view.pitch.most_pressure();
  if (most > 0 && lines.view.clash.phase() == wire::Clash::FIGHTING) {
    card.add(card_text(pressure == 0
                           ? "Neither side has pressure here."
                           : fmt::format("{} pressure: {} of {}", pressure > 0 ? "Our" : "Their",
                                         std::abs(pressure), most),
                       palette::glaze, true));
  }
  for (const bool ours : {true, false}) card.add(shove_terms(lines.shove(ours, file), ours));
  return forecast_card(fmt::format("File {}{}", file + 1, feature.empty() ? "" : " · " + feature),
                       card, palette::umber);
}

Element placing_notes(const PhalanxModel& model, const Lore& lore, std::optional<int> subject,
                      bool by_mouse) {
  const LineUp lines = model.lines();
  const std::optional<int> file = file_of_place(model, by_mouse);
  Element notes = column().gap(Space::tight);
  if (file && !lines.view.lane(*file).feature().empty()) {
    notes.add(text(feature_name(lines, lore, *file) + ". " + feature_effect(lines, lore, *file),
                   style::small));
  } else if (lines.view.clash.phase() == wire::Clash::DEPLOYMENT) {
    notes.add(text(lines.view.pitch.text() + " Depth guards the men in front, and gives javelins, "
                                             "swaps and healing.",
                   style::faint));
  }
  if (model.arrangement && subject) notes.add(rule()).add(hoplite_gifts(lines, lore, *subject));
  return notes;
}

}  // namespace othismos
