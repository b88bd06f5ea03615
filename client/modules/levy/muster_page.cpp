// One levy: its city, its purse, and its men drawn up as on a frieze.
#include <fmt/core.h>

#include "client/modules/levy/levy_parts.h"
#include "client/paint/unicode.h"

namespace othismos {
namespace {

Element small_button(std::string name, Button look, Callback press) {
  look.size = TextSize::small;
  return button(std::move(name), look, std::move(press)).grow();
}

Element muster_buttons(const LevyProps& props, const wire::LevyView& levy) {
  LevyModel& model = props.model;
  const bool own = levy.id() != 0;
  Element buttons = flow({bring_button(props).grow()}).gap(Space::tight);
  if (own) {
    buttons.add(small_button("rename", {.label = "Rename"}, [&model] { model.begin_renaming(); }));
    buttons.add(small_button("change-city", {.label = "City", .tip = "It keeps its men."},
                             [&model] { model.dialog = LevyModel::Dialog::city; }));
  }
  buttons.add(small_button(
      "copy-levy",
      {.label = own ? "Copy" : "Copy and change it", .closed = model.levies.book().full()},
      [&model] { model.raise(model.choice(), false); }));
  if (!own) return buttons;
  const Question question{.title = "Disband this levy?",
                          .text = isolated(levy.levy().name()) + " goes home for good.",
                          .agree = "Disband",
                          .then = [&model, id = levy.id()] { model.disband(id); }};
  return buttons.add(
      small_button("disband", {.label = "Disband"},
                   [&navigation = props.navigation, question] { navigation.ask(question); }));
}

Element muster_head(const LevyProps& props, const wire::LevyView& levy) {
  const Lore::Entry& city = props.lore.entry(wire::Glossary::CITY, levy.levy().city());
  const bool named_for_it = city.name().empty() || city.name() == levy.levy().name();
  const Element words =
      column({text(levy.levy().name(), {.size = TextSize::title, .bold = true, .one_line = true})
                  .name("levy-name"),
              text((named_for_it ? "" : city.name() + ". ") + city.text(),
                   {TextSize::small, palette::clay})});
  return row({city_emblem(props.lore, levy.levy().city(), props.view.cramped() ? 2_em : 3.8_em),
              Element(words).gap(Space::none).grow()});
}

Element unfit_warning(const LevyProps& props, const wire::LevyView& levy) {
  if (levy.unfit().empty()) return {};
  const LevyBookModel& levies = props.model.levies;
  const char* instead = levies.brings(choice_of(levy))
                            ? " Until it is fit, a ready-made levy goes in its place."
                            : "";
  return row({picture("warning", 1.2_em),
              text(levy.unfit() + instead, {TextSize::small, palette::gold}).grow()})
      .gap(Space::tight)
      .name("unfit");
}

// His Arete is in one corner and his cost in the other, as the marks on a vase are.
Element man_picture(const LevyProps& props, const wire::LevyView& levy, int place, bool chosen) {
  const wire::LevyView::Man& man = levy.men(place);
  return painted([figure = recruit_figure(props, levy.levy(), place), &man, place, chosen,
                  time = chosen ? props.view.time : 0](Canvas& canvas, Box box) {
    const Canvas::Clip clip(canvas, box);
    const Colour ground = man.unfit().empty() ? palette::clay : palette::dust;
    canvas.fill(box, chosen ? palette::gold : ground);
    const float stature = box.height * 0.8F;
    paint_figure(canvas, *figure, looping(figure->clip("idle"), time),
                 {.feet = box.at(box.width * 0.45F, box.height * 0.98F), .stature = stature});
    const float size = canvas.theme.size(TextSize::small);
    const Point inset(size * 0.25F, size * 0.7F);
    canvas.text(std::to_string(man.arete()), box.at(box.width - inset.x, inset.y),
                {size, palette::glaze, Align::right, true});
    const Box coin = Box::around(box.at(box.width - inset.y * 0.8F, box.height - inset.y), size);
    canvas.draw("coins/silver", coin);
    canvas.text(std::to_string(man.cost()), coin.centre() - Point(0, size),
                {size, palette::glaze, Align::centre, true});
    if (place == 0) canvas.draw("crown", Box::around(box.at(size, box.height - size), size * 1.7F));
  });
}

Element man_card(const LevyProps& props, const wire::LevyView& levy, int place) {
  using wire::Glossary;
  const wire::Levy::Man& man = levy.levy().men(place);
  const bool chosen = props.model.man() == place;
  const std::string grade = name_or_id(props.lore, Glossary::GRADE, man.grade());
  const std::string trait = name_or_id(props.lore, Glossary::TRAIT, man.trait());
  const auto line = [](std::string words, Colour ink) {
    return text(std::move(words), {TextSize::small, ink, false, Align::centre});
  };
  const Em height = props.view.taller_than(46_em) ? 6.4_em : 4.4_em;
  Element card =
      column({man_picture(props, levy, place, chosen).height(height),
              trait.empty() ? line(grade, palette::dust) : line(trait, palette::cream),
              line(name_or_id(props.lore, Glossary::ANCILLARY, man.ancillary()), palette::gold)})
          .gap(Space::none)
          .pad(Space::hair)
          .fill(chosen ? palette::umber : palette::glaze.faded(0.45F))
          .highlight(palette::umber)
          .name(fmt::format("man:{}", place))
          .lit(chosen)
          .on_press([&model = props.model, place] { model.choose_man(place); });
  if (chosen) card.border(palette::cream, 2);
  // Where the whole page scrolls, the focus would carry its head out of sight.
  return chosen && !props.view.cramped() ? card.first_focus() : card;
}

Element enlisting(const LevyProps& props, const wire::LevyView& levy) {
  if (levy.id() == 0) return {};
  Element buttons = flow().gap(Space::tight);
  for (const wire::LevyBook::Offer& offer : props.model.levies.book().grades()) {
    const Lore::Entry& grade = props.lore.entry(wire::Glossary::GRADE, offer.id());
    Element one =
        small_button("enlist:" + offer.id(),
                     {.label = "+ " + grade.name(),
                      .closed = levy.full(),
                      .tip = grade.figures() + ". " + grade.text()},
                     [&model = props.model, id = offer.id()] { model.enlist(id); })
            .add(levy_price(offer.cost(), levy.full().empty() ? palette::cream : palette::dust))
            .pad(Space::tight)
            .repeats();
    buttons.add(levy.men().empty() ? one.first_focus() : one);
  }
  return buttons;
}

Element muster_men(const LevyProps& props, const wire::LevyView& levy) {
  if (!props.model.man()) {
    return column({text("Nobody has answered the call yet. The first man whom you enlist leads.",
                        {.colour = palette::dust, .align = Align::centre})})
        .align(Anchor::stretch, Anchor::centre)
        .grow();
  }
  Element men = grid(5.4_em, 7).gap(Space::tight);
  for (int place = 0; place < std::min(levy.men_size(), levy.levy().men_size()); ++place)
    men.add(man_card(props, levy, place));
  return men;
}

}  // namespace

Element muster_page(const LevyProps& props, const wire::LevyView& levy) {
  const Element head = muster_head(props, levy);
  const Element buttons = muster_buttons(props, levy);
  const Element unfit = unfit_warning(props, levy);
  if (props.view.cramped()) {
    const Element all =
        column({head, buttons, enlisting(props, levy), unfit, muster_men(props, levy)});
    return panel(
        column({muster_purse(props, levy), scroll("muster", all).grow()}).gap(Space::tight));
  }
  // The warning comes and goes, so it lies under the men, where it moves nothing that is pressed.
  return panel(
      column({head, buttons, muster_purse(props, levy),
              scroll("muster", muster_men(props, levy)).grow(), unfit, enlisting(props, levy)})
          .gap(Space::tight));
}

}  // namespace othismos
