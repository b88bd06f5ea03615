#include "client/modules/match/guide.h"

#include <fmt/format.h>

#include "client/modules/match/scroll.h"

namespace othismos {

void draw_guide(Ui& ui, Box box, JoinedMatch& joined) {
  const wire::Lesson& lesson = *joined.lesson();
  const int index = joined.lesson_step();
  const wire::Lesson::Step& step = lesson.steps(index);
  const Box room = scroll_card(ui.canvas, box, "", palette::sea);
  ui.canvas.frame(box, palette::gold, 3);
  ui.canvas.text(fmt::format("LESSON · {} OF {}", index + 1, lesson.steps_size()), box.at(14, 16),
                 {16, palette::cream, Align::left, true, 1.2F});
  ui.canvas.paragraph(step.text(), room.moved({0, 2}), {17, palette::glaze});
  const bool read = step.until().empty();
  if (ui.button(box.part(box.width - 96, 4, 90, 24),
                {index + 1 == lesson.steps_size() && read ? "Done"
                 : read                                   ? "Next"
                                                          : "Skip",
                 "", read, Key::N, "N", "", 15}))
    joined.turn_lesson_to(index + 1);
}

}  // namespace othismos
