#include "client/modules/match/guide.h"

#include <fmt/format.h>

#include "client/paint/plaque.h"
#include "client/ui/over_stage.h"

namespace othismos {

Element lesson_guide(const View& view, JoinedMatch& joined) {
  const wire::Lesson* lesson = joined.lesson();
  const int index = joined.lesson_step();
  if (!lesson || index >= lesson->steps_size() || joined.feed()->over) return {};
  const wire::Lesson::Step& step = lesson->steps(index);
  const bool only_read = step.until().empty();
  // On a gamepad its button also gives the orders that a step asks for, such as Advance.
  const bool bound = only_read || view.device != Device::gamepad;
  const char* onward = index + 1 == lesson->steps_size() ? "Done" : "Next";
  Element head =
      row({text(fmt::format("Lesson · {} of {}", index + 1, lesson->steps_size()),
                {.size = TextSize::small, .bold = true, .capitals = true})
               .grow(),
           button("next-step",
                  {.label = only_read ? onward : "Skip",
                   .action = bound ? std::optional(Action::next_step) : std::nullopt,
                   .lit = only_read,
                   .size = TextSize::small},
                  [&joined, index] { joined.turn_lesson_to(index + 1); })})
          .behind([](Canvas& canvas, Box box) { fill_plaque_head(canvas, box, palette::sea); })
          .pad(Space::normal, Space::tight);
  return plaque(column({head, scroll("guide-text:" + std::to_string(index),
                                     column({text(step.text(), {.colour = palette::glaze})})
                                         .pad(Space::normal, Space::tight))}))
      .gap(Space::none)
      .fill(palette::cream)
      .border(palette::gold, 2)
      .name("guide");
}

}  // namespace othismos
