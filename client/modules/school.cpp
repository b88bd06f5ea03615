#include "client/modules/school.h"

#include "client/ui/ornament.h"

namespace othismos {

void School::hear(const wire::ServerFrame& frame) {
  if (!frame.listing().finished()) return;
  played_.clear();
  for (const wire::Table& table : frame.listing().tables()) played_.insert(table.lesson());
}

std::optional<Screen> School::draw(Ui& ui) {
  constexpr int shown = 3;
  const std::vector<wire::Lesson>& lessons = client_.home_lore()->lessons();
  const int total = static_cast<int>(lessons.size());
  masthead(ui.canvas, "Lessons", "Real battles, with a guide beside you");
  if (total == 0)
    ui.canvas.text("This server has no lessons.", whole_screen.centre(),
                   {22, palette::dust, Align::centre});
  ui.scroll({16, 110, 1260, 540}, first_, shown, total);
  for (int index = first_; index < std::min(total, first_ + shown); ++index) {
    const wire::Lesson& lesson = lessons[index];
    const Box card = Box(56, 126, 368, 510).across(index - first_, 32);
    panel(ui.canvas, card);
    portrait(ui.canvas, lesson.art(), Livery::ours, card.part(2, 2, card.width - 4, 230));
    ui.canvas.text(capitals(lesson.name()), card.at(184, 272),
                   {26, palette::gold, Align::centre, true, 2, 340});
    ui.canvas.paragraph(lesson.text(), card.part(24, 304, 320, 130),
                        {20, palette::cream, Align::centre});
    const bool played = played_.contains(lesson.id());
    if (played) ui.canvas.draw("wreath", Box::around(card.at(320, 48), 80), {palette::glaze});
    const int place = index - first_;
    if (!ui.button(card.part(24, 446, 320, 44),
                   {played ? "Again" : "Begin", "", !played, static_cast<Key>(Key::Num1 + place),
                    std::to_string(place + 1), "", 21}))
      continue;
    wire::ClientFrame frame;
    frame.mutable_create_match()->set_lesson(lesson.id());
    frame.mutable_create_match()->set_ready(true);
    frame.mutable_create_match()->mutable_terms()->set_invite_only(true);
    client_.enter(frame);
  }
  const Box foot(56, 660, 368, 40);
  if (ui.button(foot.across(2, 32), {"The reference", "", false, Key::F10, "F10"}))
    return Screen::reference;
  return ui.button(foot, {"Back", "", false, Key::Escape, "Esc"}) ? std::optional(Screen::menu)
                                                                  : std::nullopt;
}

}  // namespace othismos
