#include <fmt/format.h>

#include "client/link/plans.h"
#include "client/modules/common/figures.h"
#include "client/modules/library/puzzle_list.h"
#include "client/modules/library/screens.h"

namespace othismos {
namespace {

Element lesson_picture(FigurePointer figure, bool played, float time) {
  return painted([figure = std::move(figure), played, time](Canvas& canvas, Box box) {
    portrait(canvas, *figure, Livery::ours, box, looping(figure->clip("idle"), time));
    const float side = std::min(box.width, box.height) / 3;
    if (played)
      canvas.draw("wreath", box.part(box.width - side, 0, side, side).inset(side / 12),
                  {palette::glaze});
  });
}

class SchoolModule : public Module {
 public:
  explicit SchoolModule(const Services& services) : services_(services) {}

  void hear(const wire::ServerFrame& frame) override { model_.hear(frame); }
  void appear() override { services_.client.send(listing_frame(true)); }

  Page page(const View& view) override {
    Navigation& navigation = services_.navigation;
    const Lore* lore = lore_to_teach();
    const bool has_puzzles = lore && !lore->puzzles().empty();
    const bool puzzling = has_puzzles && model_.shelf == Shelf::puzzles;
    return {.title = puzzling ? "Puzzles" : "Lessons",
            .subtitle = puzzling ? "A few turns of the phalanx, with no luck in them"
                                 : "Real battles, with a guide beside you",
            .body = column(
                {has_puzzles ? shelves() : Element(),
                 (puzzling ? puzzle_list(lore->puzzles(), model_, services_.client) : lessons(view))
                     .grow(),
                 row({button("back", {"Back", Action::back}, [&] { navigation.back(); }), spacer(),
                      button("reference", {"The reference", Action::reference},
                             [&] { navigation.open(Screen::reference); })})})};
  }

 private:
  using Shelf = SchoolModel::Shelf;

  // A mod that is picked in the lobby may have lessons and puzzles too.
  const Lore* lore_to_teach() const {
    const Lore* modded = services_.client.modded_lore();
    return modded ? modded : services_.client.home_lore();
  }

  Element shelves() {
    const auto tab = [this](const char* name, const char* label, Shelf shelf, Action action) {
      return button(name, {.label = label, .action = action, .lit = model_.shelf == shelf},
                    [this, shelf] { model_.shelf = shelf; });
    };
    return row({tab("show-lessons", "Lessons", Shelf::lessons, Action::previous),
                tab("show-puzzles", "Puzzles", Shelf::puzzles, Action::next)});
  }

  Element lessons(const View& view) {
    const Lore* lore = lore_to_teach();
    if (!lore || lore->lessons().empty())
      return column({text(lore ? "This server has no lessons." : "You are on no server.",
                          {.size = TextSize::heading, .colour = palette::dust})})
          .align(Anchor::centre, Anchor::centre);
    const std::vector<wire::Lesson>& all = lore->lessons();
    const bool side_by_side = view.wider_than({18 * ratio(all.size(), 1)});
    Element cards = side_by_side ? row().align(Anchor::stretch).gap(Space::loose) : column();
    for (int index = 0; index < std::ssize(all); ++index) {
      Element start = start_button(all[index], index);
      if (index == model_.suggested(all)) start.first_focus();
      const Element likeness =
          lesson_picture(figure_of(all[index].art(), *lore), model_.done(all[index]), view.time);
      cards.add((side_by_side ? upright : sideways)(all[index], likeness, start));
    }
    return side_by_side ? cards : scroll("lessons", cards);
  }

  Element start_button(const wire::Lesson& lesson, int index) {
    const bool played = model_.done(lesson);
    return button(fmt::format("lesson:{}", index),
                  {.label = played ? "Again" : "Begin",
                   .action = index < numbered_choices ? std::optional(choice(index)) : std::nullopt,
                   .lit = !played},
                  [this, id = lesson.id()] { services_.client.enter_with_mods(lesson_frame(id)); });
  }

  static Element upright(const wire::Lesson& lesson, Element likeness, const Element& start) {
    Element words =
        column({text(lesson.name(), {TextSize::title, palette::gold, true, Align::centre, true}),
                text(lesson.text(), {.size = TextSize::heading, .align = Align::centre})
                    .least_height(6_em),
                start})
            .pad(Space::loose);
    return column({likeness.grow(), words})
        .least_width(16_em)
        .grow()
        .gap(Space::none)
        .pad(Space::hair)
        .fill(palette::panel)
        .border(palette::terracotta, 2);
  }

  static Element sideways(const wire::Lesson& lesson, Element likeness, const Element& start) {
    return panel(row({likeness.size(3.5_em),
                      column({text(lesson.name(), {TextSize::heading, palette::gold, true}),
                              text(lesson.text(), style::small)})
                          .gap(Space::hair)
                          .grow(),
                      start})
                     .gap(Space::loose));
  }

  Services services_;
  SchoolModel model_;
};

}  // namespace

std::unique_ptr<Module> make_school(const Services& services) {
  return std::make_unique<SchoolModule>(services);
}

}  // namespace othismos
