#include "client/modules/story/journal.h"

#include <fmt/format.h>

#include "client/modules/match/match_module.h"

namespace othismos {

std::optional<Screen> Journal::draw(Ui& ui) {
  const WorldView& world = joined_.world();
  masthead(ui.canvas, "Journal", world.map.name());
  paint_status(ui.canvas, fmt::format("Day {}", world.almanac.day()), world.almanac.progress());
  const wire::Quest* quest =
      draw_quests(ui, titled_panel(ui.canvas, {16, 100, 300, 562}, "Quests"));
  const Box page = titled_panel(ui.canvas, {328, 100, 476, 606}, quest ? quest->name() : "The aim");
  if (quest) {
    draw_steps(ui, page, *quest);
  } else {
    ui.canvas.paragraph(world.almanac.aim() + " " + world.map.text(), page, {18});
  }
  paint_markers(ui.canvas, {816, 100, 448, 288}, quest);
  draw_notes(ui, titled_panel(ui.canvas, {816, 400, 448, 306}, "What befell you"));
  const bool done =
      ui.button({16, 670, 300, 36}, {"Back to the map", "", false, Key::Escape, "Esc"});
  return done ? std::optional(Screen::world) : std::nullopt;
}

const wire::Quest* Journal::draw_quests(Ui& ui, Box box) {
  constexpr int rows = 8;
  constexpr std::array statuses{"", "Finished", "Failed"};
  const WorldView& world = joined_.world();
  const std::vector<wire::Quest>& quests = world.quests;
  if (quests.empty()) {
    ui.canvas.text("None so far.", box.at(box.width / 2, 60), {18, palette::dust, Align::centre});
    return nullptr;
  }
  if (std::ranges::count(quests, quest_, &wire::Quest::id) == 0) quest_ = quests.front().id();
  const int total = static_cast<int>(quests.size());
  ui.scroll(box.part(0, 0, box.width + 10, box.height), first_quest_, rows, total);
  for (int index = first_quest_; index < std::min(total, first_quest_ + rows); ++index) {
    const wire::Quest& quest = quests[index];
    const wire::Quest::Step* step = present_step(quest);
    const Box row = box.part(-4, 0, box.width + 4, 62).down(index - first_quest_, 2);
    const auto [highlighted, chosen] = ui.touch(row);
    if (chosen && std::exchange(quest_, quest.id()) != quest.id()) first_step_ = 0;
    if (highlighted || quest_ == quest.id()) ui.canvas.fill(row, palette::umber);
    medallion(ui.canvas, quest.art(), Livery::ours, Box::around(row.at(31, 31), 56),
              {Colour{}.faded(step ? 1 : 0.4F)});
    ui.canvas.text(quest.name(), row.at(66, 21),
                   {.size = 19,
                    .colour = quest.main() ? palette::gold : palette::cream,
                    .bold = true,
                    .fit = 204});
    ui.canvas.text(
        step ? "To " + world.place(step->place()).name() : name_in(statuses, quest.status()),
        row.at(66, 43), {.size = 15, .colour = palette::clay, .fit = 204});
  }
  return &*std::ranges::find(quests, quest_, &wire::Quest::id);
}

// The latest step comes first, since it is the one to act on.
void Journal::draw_steps(Ui& ui, Box box, const wire::Quest& quest) {
  Canvas& canvas = ui.canvas;
  box.take(12 + canvas.paragraph(quest.text(), box, {18}));
  meander(canvas, box.take(24).part(0, 0, box.width, 10), palette::terracotta);
  ui.scroll(box.part(0, 0, box.width + 10, box.height), first_step_, 4, quest.steps_size());
  for (int index = quest.steps_size() - 1 - first_step_; index >= 0 && box.height > 90; --index) {
    const wire::Quest::Step& step = quest.steps(index);
    const bool present = &step == present_step(quest);
    const Box heading = box.take(24);
    canvas.draw(present ? "spark" : "dot", Box::around(heading.at(10, 10), present ? 22 : 9),
                {present ? palette::gold : palette::dust});
    canvas.text(joined_.world().place(step.place()).name(), heading.at(28, 10),
                {18, present ? palette::gold : palette::dust, Align::left, true});
    canvas.text(step.act(), heading.at(heading.width, 10),
                {15, palette::clay, Align::right, false, 0, 280});
    box.take(14 + canvas.paragraph(step.text(), box.part(28, 0, box.width - 28, box.height),
                                   {17, present ? palette::cream : palette::dust}));
  }
}

void Journal::paint_markers(Canvas& canvas, Box box, const wire::Quest* chosen) const {
  const WorldView& world = joined_.world();
  const auto at = [&](int place) {
    return box.at(0, 0) +
           Point(world.place(place).x(), world.place(place).y()) * (box.width / board_window.width);
  };
  canvas.draw(world.map.art(), box);
  canvas.frame(box, palette::terracotta);
  for (const wire::Route& route : world.routes)
    canvas.line(at(route.from()), at(route.to()), palette::umber.faded(0.5F), 1);
  if (const wire::Force* own = entry_in(world.forces, joined_.company()))
    medallion(canvas, own->art(), Livery::ours, Box::around(at(own->spot().to()), 34));
  for (const wire::Quest& quest : world.quests) {
    if (const wire::Quest::Step* step = present_step(quest))
      quest_badge(canvas, at(step->place()), quest.main());
  }
  if (const wire::Quest::Step* step = chosen ? present_step(*chosen) : nullptr)
    pennant(canvas, at(step->place()) - Point(0, 10), world.place(step->place()).name());
}

void Journal::draw_notes(Ui& ui, Box box) {
  const std::map<int, wire::Note>& notes = joined_.world().notes;
  if (notes.empty())
    ui.canvas.text("Nothing yet.", box.at(box.width / 2, 60), {18, palette::dust, Align::centre});
  ui.scroll(box.part(0, 0, box.width + 10, box.height), first_note_, 2,
            static_cast<int>(notes.size()));
  for (auto entry = std::next(notes.rbegin(), first_note_);
       entry != notes.rend() && box.height > 70; ++entry) {
    const wire::Note& note = entry->second;
    const Box heading = box.take(22);
    ui.canvas.text(note.name(), heading.at(0, 10), {17, palette::clay, Align::left, true, 0, 340});
    ui.canvas.text(fmt::format("Day {}", note.day()), heading.at(heading.width, 10),
                   {15, palette::dust, Align::right});
    const Box words = box.take(10 + ui.canvas.paragraph(note.text(), box, {15}));
    ui.tip(words,
           fmt::format("{} {} {}", note.event(), note.choice(), fmt::join(note.gains(), ". ")));
  }
}

}  // namespace othismos
