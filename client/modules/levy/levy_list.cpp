// The levies to choose among, and the cities that they come from.
#include <fmt/core.h>

#include "client/modules/levy/levy_parts.h"
#include "shared/text.h"

namespace othismos {
namespace {

Element levy_row(const LevyProps& props, std::string name, const wire::LevyView* levy) {
  LevyModel& model = props.model;
  const wire::LevyChoice choice = levy ? choice_of(*levy) : wire::LevyChoice();
  const bool chosen = same_choice(choice, model.choice());
  Element words =
      column({text(levy ? levy->levy().name() : "By lot", {.bold = true, .one_line = true})});
  if (levy && !levy->unfit().empty()) words.add(text("Unfit", {TextSize::small, palette::ember}));
  const Element mark =
      model.levies.brings(choice) ? picture("crown", 1.5_em).tip("Your choice.") : Element();
  return list_item(std::move(name),
                   row({city_emblem(props.lore, levy ? levy->levy().city() : "", 1.9_em),
                        words.gap(Space::none).grow(), mark})
                       .gap(Space::tight),
                   chosen, [&model, choice] { model.show(choice); });
}

Element levy_rows(std::string heading, Elements rows) {
  if (rows.empty()) return {};
  return column({text(std::move(heading), style::faint),
                 grid(12_em, 3, std::move(rows)).gap(Space::hair)})
      .gap(Space::hair);
}

// Some of its men in step, with their leader ahead.
Element city_frieze(const LevyProps& props, const wire::Levy& levy) {
  constexpr int most = 7;
  std::vector<FigurePointer> men(std::min(most, levy.men_size()));
  for (int at = 0; at < std::ssize(men); ++at)
    men[at] = recruit_figure(props, levy, at * levy.men_size() / static_cast<int>(men.size()));
  return painted([men](Canvas& canvas, Box box) {
    const Canvas::Clip clip(canvas, box);
    const float border = box.height / 9;
    const float stature = box.height * 0.72F;
    canvas.fill(box, palette::clay);
    meander(canvas, box.part(0, box.height - border, box.width, border), palette::glaze);
    for (int at = 0; at < std::ssize(men); ++at) {
      const float across = box.width * (1 - ratio(at + 1, men.size() + 1));
      paint_figure(canvas, *men[at], {},
                   {.feet = box.at(across, box.height - border), .stature = stature});
    }
  });
}

Element city_row(const LevyProps& props, const std::string& id, Em emblem) {
  const Lore::Entry& city = props.lore.entry(wire::Glossary::CITY, id);
  return row({city_emblem(props.lore, id, props.view.cramped() ? 2_em : emblem),
              column({text(city.name(), style::heading),
                      text(city.text(), {TextSize::small, palette::clay})})
                  .gap(Space::none)
                  .grow()});
}

Element city_dialog(const LevyProps& props, const Callback& close) {
  LevyModel& model = props.model;
  const bool raising = model.dialog == LevyModel::Dialog::raise;
  const std::string present = model.shown() && !raising ? model.shown()->levy().city() : "";
  Element cities = column().gap(Space::tight);
  for (const wire::LevyView& levy : model.levies.book().ready_made()) {
    const std::string& id = levy.levy().city();
    cities.add(list_item("city:" + id, city_row(props, id, 3.2_em), id == present,
                         [&model, id] { model.choose_city(id); }));
  }
  return dialog("cities", raising ? "Raise a levy in" : "Move the levy to", cities,
                {button("cancel", {.label = "Cancel", .action = Action::back}, close)}, close,
                34_em);
}

Element rename_dialog(LevyModel& model, const Callback& close) {
  const Callback rename = [&model] { model.rename(); };
  const bool blank = trimmed(model.new_name).empty();
  return dialog(
      "renaming", "Name the levy",
      column({field("new-name", model.new_name,
                    {.hint = "A new name", .longest = longest_name, .on_enter = rename})
                  .takes_focus(),
              text("Your rivals will see it.", style::faint)}),
      {button("cancel", {.label = "Cancel"}, close),
       button("keep-name",
              {.label = "Rename", .closed = blank ? "The levy needs a name." : "", .lit = true},
              rename)},
      close);
}

}  // namespace

Element levy_list(const LevyProps& props) {
  LevyModel& model = props.model;
  const wire::LevyBook& book = model.levies.book();
  Elements kept;
  for (const wire::LevyView& levy : book.kept())
    kept.push_back(levy_row(props, fmt::format("levy:{}", levy.id()), &levy));
  Elements ready{levy_row(props, "levy:lot", nullptr)};
  for (const wire::LevyView& levy : book.ready_made())
    ready.push_back(levy_row(props, "ready-made:" + levy.levy().city(), &levy));
  const Element rows =
      column({levy_rows(fmt::format("Yours, {} of {}", book.kept_size(), book.most_kept()), kept),
              levy_rows("Ready-made", ready)});
  const Element buttons =
      flow({button("raise",
                   {.label = "New levy", .closed = book.full(), .tip = "With no men in it yet."},
                   [&model] { model.dialog = LevyModel::Dialog::raise; })
                .grow(),
            button("done", {.label = "Done", .action = Action::back},
                   [&navigation = props.navigation] { navigation.back(); })
                .grow()})
          .gap(Space::tight);
  const Element content = column({scroll("levies", rows).grow(), buttons});
  return props.view.cramped() ? panel(content) : panel("Levies", content);
}

Element cities_page(const LevyProps& props) {
  LevyModel& model = props.model;
  Element cities = column().gap(Space::tight).grow();
  for (const wire::LevyView& levy : model.levies.book().ready_made()) {
    const std::string& id = levy.levy().city();
    const Em side = props.view.taller_than(46_em) ? 6_em : 4.4_em;
    Element line = city_row(props, id, side);
    if (props.view.wider_than(three_panes))
      line.add(city_frieze(props, levy.levy()).width({side.count * 4.4F}).height(side));
    Element city = list_item("city:" + id, line, false,
                             [&model, choice = choice_of(levy)] { model.show(choice); });
    if (&levy == &model.levies.book().ready_made(0)) city.first_focus();
    cities.add(city.grow());
  }
  const Element lead = row({text("Each city fights in its own way. Choose one to see its men, or "
                                 "be dealt a city's ready-made levy for each battle.",
                                 style::small)
                                .grow(),
                            bring_button(props)});
  const Element content = scroll("city-list", column({lead, cities})).grow();
  return props.view.cramped() ? panel(content) : panel("The cities", content);
}

Element levy_dialog(const LevyProps& props) {
  LevyModel& model = props.model;
  const Callback close = [&model] { model.dialog = LevyModel::Dialog::none; };
  if (model.dialog == LevyModel::Dialog::none) return {};
  return model.dialog == LevyModel::Dialog::rename ? rename_dialog(model, close)
                                                   : city_dialog(props, close);
}

}  // namespace othismos
