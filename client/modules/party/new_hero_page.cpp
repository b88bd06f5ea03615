#include "client/modules/party/new_hero_page.h"

#include <fmt/core.h>

#include "client/modules/common/coins.h"
#include "client/modules/common/wardrobe.h"
#include "client/modules/party/hero_page.h"
#include "shared/text.h"

namespace othismos {
namespace {

struct CallingCard {
  FigurePointer figure;
  std::string name;
  Element note;
  std::string text;
  bool chosen = false;
  Em picture_height;
};

// A figure and its words, to be picked from among others. The chosen one is black on clay.
Element calling_card(const View& view, std::string name, const CallingCard& card, Callback press) {
  Element figure =
      painted([one = card.figure, chosen = card.chosen, time = view.time](Canvas& canvas, Box box) {
        if (chosen)
          return portrait(canvas, *one, Livery::ours, box, looping(one->clip("idle"), time));
        canvas.fill(box, palette::glaze);
        Stance stance = stance_showing(one->view, box);
        stance.ink = Ink::red;
        const Canvas::Clip clip(canvas, box);
        paint_figure(canvas, *one, {}, stance);
      });
  const Align align = view.cramped() ? Align::left : Align::centre;
  Element words =
      column(
          {text(card.name, {.size = TextSize::heading, .bold = true, .align = align}),
           row({card.note}).align(Anchor::centre, view.cramped() ? Anchor::start : Anchor::centre),
           text(card.text, {.size = TextSize::small, .align = align})})
          .gap(Space::none)
          .grow();
  Element content = view.cramped()
                        ? row({figure.size(4.5_em), words})
                        : column({figure.height(card.picture_height), words}).gap(Space::tight);
  return list_item(std::move(name), content.grow(), card.chosen, std::move(press));
}

// A share of the screen's height, so that a taller screen has larger figures.
Em figure_height(const View& view, float share) {
  return {share * view.size.y / view.theme.length(1_em)};
}

Element class_cards(const View& view, PartyModel& model, const Lore& lore) {
  Element cards = grid(view.cramped() ? 24_em : 9_em, std::max(4, model.party().classes_size()));
  for (int index = 0; index < model.party().classes_size(); ++index) {
    const HeroDraft::Class& trade = model.party().classes(index);
    Element card = calling_card(
        view, fmt::format("class:{}", index),
        {figure_of(costume_of(model.draft.outfit(trade, lore), lore, Held::melee), lore),
         trade.name(), price_in_coins(trade.gold(), palette::clay), trade.text(),
         index == model.draft.class_index, figure_height(view, view.size.y < 800 ? 0.17F : 0.25F)},
        [&model, index] { model.draft.class_index = index; });
    cards.add(index == 0 ? card.takes_focus() : card);
  }
  return cards;
}

Element score_cards(PartyModel& model) {
  HeroDraft& draft = model.draft;
  const int shown =
      std::min(model.party().abilities_size(), static_cast<int>(draft.scores().size()));
  Element cards = grid(7.4_em, 6).gap(Space::tight);
  for (int index = 0; index < shown; ++index) {
    const auto& ability = model.party().abilities(index);
    const bool lifted = draft.lifted() == index;
    const Element face =
        column({text(ability.name(), {.bold = true, .align = Align::centre}),
                text(std::to_string(draft.scores()[index]),
                     {TextSize::display, lifted ? palette::cream : palette::gold, true,
                      Align::centre}),
                text(ability.text(), {.size = TextSize::small, .align = Align::centre})})
            .gap(Space::none)
            .grow();
    cards.add(list_item(fmt::format("score:{}", index), face, lifted, [&draft, index] {
                draft.pick(index);
              }).border(lifted ? palette::gold : palette::umber));
  }
  if (draft.lifted()) cards.on(Action::back, [&draft] { draft.put_down(); });
  return cards;
}

}  // namespace

Element creation_page(const View& view, PartyModel& model, const Lore& lore) {
  const Element advice =
      text(model.draft.lifted() ? "Choose the score to swap it with."
                                : "Choose two scores to swap them.",
           {.size = TextSize::small, .colour = palette::dust, .align = Align::centre});
  const Element choices = column({class_cards(view, model, lore), advice, score_cards(model)});
  const Element naming =
      row({field("new-name", model.draft.name, {.hint = "A name", .longest = longest_name})
               .grow()
               .most_width(26_em),
           button("restyle", {.label = "Looks"}, [&] { model.begin_fitting(lore); }),
           button("create", {.label = "Create", .closed = model.draft.closed(), .lit = true},
                  [&] { model.change(model.draft.creation(model.party(), lore)); })
               .least_width(8_em)})
          .align(Anchor::centre, Anchor::centre);
  return pane_panel(view, "A new hero", column({scroll("creation", choices).grow(), naming}));
}

Element recruits_page(const View& view, const PartyModel& model, const Lore& lore) {
  const int columns = std::max(4, (model.party().ready_made_size() + 1) / 2);
  Element cards = grid(view.cramped() ? 24_em : 9_em, columns);
  for (const auto& hero : model.party().ready_made()) {
    const wire::Sheet& sheet = hero.sheet();
    cards.add(
        calling_card(view, "recruit:" + hero.id(),
                     {figure_of(sheet, lore), sheet.name(), text(sheet.title(), style::label),
                      hero.text(), false, figure_height(view, view.size.y < 800 ? 0.16F : 0.2F)},
                     [&model, id = hero.id()] { model.recruit(id); }));
  }
  return pane_panel(view, "Ready-made heroes", column({scroll("recruits", cards).grow()}));
}

}  // namespace othismos
