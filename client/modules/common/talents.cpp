#include "client/modules/common/talents.h"

#include "client/modules/common/words.h"

namespace othismos {

Element talent_entry(const Lore::Entry& talent, float opacity) {
  const Colour ink = palette::cream.faded(opacity);
  return row({picture(talent.art(), 2.2_em, {Colour{}.faded(opacity)})
                  .anchor(Anchor::start, Anchor::start),
              column({text(talent.name(), {.colour = ink, .bold = true}),
                      text(talent.text(), {TextSize::small, ink}),
                      text(talent.figures(), {TextSize::small, palette::clay.faded(opacity)})})
                  .gap(Space::none)
                  .grow()})
      .align(Anchor::start)
      .gap(Space::tight);
}

Element choices_badge(const wire::HeroView& hero) {
  if (hero.choices_waiting() <= 0) return {};
  return text(std::to_string(hero.choices_waiting()),
              {TextSize::small, palette::glaze, true, Align::centre})
      .least_width(1.4_em)
      .anchor(Anchor::end, Anchor::centre)
      .name("waiting:" + std::to_string(hero.id()))
      .tip(counted(hero.choices_waiting(), "talent") + " to choose.")
      .behind([](Canvas& canvas, Box box) {
        canvas.draw("dot", Box::around(box.centre(), box.width), {palette::gold});
      });
}

Element nudged_to_camp(Element button, const wire::Camp* camp) {
  const auto waits = [](const wire::Camp::Companion& one) {
    return one.health() > 0 && one.hero().choices_waiting() > 0;
  };
  if (!camp || std::ranges::none_of(camp->heroes(), waits)) return button;
  return button.tip("A hero has a talent to choose.").in_front([](Canvas& canvas, Box box) {
    const float side = canvas.theme.length(1.1_em);
    const Box badge = Box::around(box.at(side / 3, side / 3), side);
    canvas.draw("dot", badge.inset(-1.5F), {palette::glaze});
    canvas.draw("dot", badge, {palette::gold});
    canvas.draw("spark", badge.inset(1), {palette::wine});
  });
}

}  // namespace othismos
