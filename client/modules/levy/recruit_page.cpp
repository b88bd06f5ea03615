// One man of a levy, and what can be bought for him.
#include <fmt/core.h>

#include "client/modules/common/likeness.h"
#include "client/modules/levy/levy_parts.h"

namespace othismos {
namespace {

struct OpenShelf {
  wire::Glossary::Kind kind;
  const wire::List<wire::LevyBook::Offer>& offers;
  const std::string& held;
};

OpenShelf open_shelf(const LevyModel& model, const wire::Levy::Man& man) {
  const wire::LevyBook& book = model.levies.book();
  if (model.shelf == LevyModel::Shelf::grade)
    return {wire::Glossary::GRADE, book.grades(), man.grade()};
  if (model.shelf == LevyModel::Shelf::trait)
    return {wire::Glossary::TRAIT, book.traits(), man.trait()};
  return {wire::Glossary::ANCILLARY, book.ancillaries(), man.ancillary()};
}

Element recruit_head(const LevyProps& props, const wire::LevyView& levy, int place) {
  const wire::LevyView::Man& man = levy.men(place);
  const std::string grade =
      name_or_id(props.lore, wire::Glossary::GRADE, levy.levy().men(place).grade());
  const Element words = column(
      {text(man.name(), {.size = TextSize::heading, .bold = true, .one_line = true}),
       text(place == 0 ? grade + ", and leader" : grade, {TextSize::small, palette::clay}),
       row({text(fmt::format("Arete {}", man.arete()), style::strong).grow(),
            levy_price(man.cost())}),
       text(man.figures(), style::faint), text(man.unfit(), {TextSize::small, palette::gold})});
  const Em side = props.view.taller_than(46_em) ? 9_em : 7_em;
  const Element picture =
      props.view.cramped()
          ? Element()
          : standing_portrait(props.view, recruit_figure(props, levy.levy(), place), Livery::ours)
                .width(Em{side.count * 0.8F})
                .height(side);
  return row({picture, Element(words).gap(Space::none).grow()})
      .align(Anchor::start)
      .name("recruit");
}

Element recruit_buttons(LevyModel& model, const wire::LevyView& levy, int place) {
  const auto order = [](const char* name, const char* label, const std::string& closed,
                        Callback press) {
    return button(name, {.label = label, .closed = closed, .size = TextSize::small},
                  std::move(press))
        .grow();
  };
  return flow({order("promote", "Make leader", place == 0 ? "He leads already." : "",
                     [&model] { model.promote_man(); }),
               order("copy-man", "Copy", levy.full(), [&model] { model.copy_man(); }).repeats(),
               order("dismiss", "Dismiss", "", [&model] { model.dismiss_man(); })})
      .gap(Space::tight);
}

Element shelf_tabs(LevyModel& model) {
  Element tabs = row().gap(Space::hair);
  for (int index = 0; const char* label : {"Grade", "Trait", "Ancillary"}) {
    const auto shelf = static_cast<LevyModel::Shelf>(index);
    tabs.add(button(fmt::format("shelf:{}", index++),
                    {.label = label, .lit = model.shelf == shelf, .size = TextSize::small},
                    [&model, shelf] { model.shelf = shelf; })
                 .grow());
  }
  return tabs;
}

Element offer_rows(const LevyProps& props, const wire::Levy::Man& man) {
  const LevyModel& model = props.model;
  const OpenShelf shelf = open_shelf(model, man);
  Element rows = grid(15_em, 3).gap(Space::hair);
  if (shelf.kind != wire::Glossary::GRADE) {
    rows.add(list_item("offer:", text("None", {.colour = palette::dust}), shelf.held.empty(),
                       [&model] { model.fit(""); }));
  }
  for (const wire::LevyBook::Offer& offer : shelf.offers) {
    const Lore::Entry& entry = props.lore.entry(shelf.kind, offer.id());
    const Element words =
        column({row({text(entry.name(), style::strong).grow(), levy_price(offer.cost())}),
                text(entry.figures(), {TextSize::small, palette::clay})});
    rows.add(list_item("offer:" + offer.id(), Element(words).gap(Space::none),
                       offer.id() == shelf.held, [&model, id = offer.id()] { model.fit(id); })
                 .tip(entry.text()));
  }
  return rows;
}

Element ready_made_man(const LevyProps& props, const wire::Levy::Man& man) {
  using wire::Glossary;
  Element rows = column();
  for (const Lore::Entry* entry : {&props.lore.entry(Glossary::GRADE, man.grade()),
                                   &props.lore.entry(Glossary::TRAIT, man.trait()),
                                   &props.lore.entry(Glossary::ANCILLARY, man.ancillary())}) {
    if (entry->name().empty()) continue;
    rows.add(column({rule(), text(entry->name(), style::strong),
                     text(entry->figures(), {TextSize::small, palette::clay}),
                     text(entry->text(), style::faint)})
                 .gap(Space::hair));
  }
  return rows;
}

}  // namespace

Element recruit_page(const LevyProps& props, const wire::LevyView& levy) {
  LevyModel& model = props.model;
  const std::optional<int> place = model.man();
  // It keeps its place, or the buttons that enlist would move under the pointer at the first man.
  if (!place) {
    return panel(column({text("Enlist a man, and then buy him a trait and an ancillary here.",
                              {.colour = palette::dust, .align = Align::centre})})
                     .align(Anchor::stretch, Anchor::centre));
  }
  const wire::Levy::Man& man = levy.levy().men(*place);
  const Element head = recruit_head(props, levy, *place);
  if (levy.id() == 0) {
    return panel(column(
        {scroll("ready-made-man", column({head, ready_made_man(props, man)})).grow(),
         button("make-own", {.label = "Change him in a copy", .closed = model.levies.book().full()},
                [&model] { model.raise(model.choice(), false); })}));
  }
  // A name for each shelf, so that a new one is read from its top.
  const std::string list = fmt::format("offers:{}", static_cast<int>(model.shelf));
  const Element buttons = recruit_buttons(model, levy, *place);
  if (props.view.cramped()) {
    return panel(
        column({muster_purse(props, levy),
                scroll("offers", column({head, buttons, shelf_tabs(model), offer_rows(props, man)}))
                    .grow()})
            .gap(Space::tight));
  }
  return panel(
      column({props.view.wider_than(three_panes) ? Element() : muster_purse(props, levy), head,
              buttons, shelf_tabs(model), scroll(list, offer_rows(props, man)).grow()}));
}

}  // namespace othismos
