#include <fmt/format.h>

#include <ranges>

#include "client/modules/common/likeness.h"
#include "client/modules/common/money.h"
#include "client/modules/common/tableau.h"
#include "client/modules/common/world_map.h"
#include "client/modules/story/journal_model.h"
#include "client/modules/story/screens.h"

namespace othismos {
namespace {

Element nothing_in_journal(const char* words) {
  return column({text(words, {.colour = palette::dust, .align = Align::centre})}).pad(Space::loose);
}

Element quest_step_entry(const WorldView& world, const wire::Quest::Step& step, bool present) {
  const Colour ink = present ? palette::gold : palette::dust;
  return row({picture(present ? "spark" : "diamond", 1.2_em, {ink}),
              column({flow({text(world.place(step.place()).name(), {.colour = ink, .bold = true}),
                            text(step.act(), {TextSize::small, palette::clay})}),
                      text(step.text(), {.colour = present ? palette::cream : palette::dust})})
                  .gap(Space::hair)
                  .grow()})
      .align(Anchor::start);
}

// The latest step comes first, since it is the one to act on.
Element quest_story(const WorldView& world, const wire::Quest* quest) {
  Element story =
      column({text(quest ? quest->text() : world.almanac.aim() + " " + world.map.text()),
              painted([](Canvas& canvas, Box box) {
                meander(canvas, box, palette::terracotta);
              }).height(0.7_em)});
  for (int index = quest ? quest->steps_size() - 1 : -1; index >= 0; --index) {
    const wire::Quest::Step& step = quest->steps(index);
    story.add(quest_step_entry(world, step, &step == present_step(*quest)));
  }
  return scroll("story:" + (quest ? quest->id() : ""),
                story.pad(Space::tight).name("story").focusable())
      .grow();
}

void paint_quest_map(Canvas& canvas, Box room, const WorldView& world, const Lore& lore,
                     const wire::Force* own, const wire::Quest* chosen) {
  const Canvas::Clip clip(canvas, room);
  const wire::Quest::Step* goal = chosen ? present_step(*chosen) : nullptr;
  // It covers its room, with the goal as near the middle as the map's edges allow.
  const float scale = std::max(room.width / world_shape.x, room.height / world_shape.y);
  const Point size = world_shape * scale;
  const Point focus = (goal ? point_of(world, goal->place()) : world_shape * 0.5F) * scale;
  const Box box(room.x - std::max(0.F, std::min(focus.x - room.width / 2, size.x - room.width)),
                room.y - std::max(0.F, std::min(focus.y - room.height / 2, size.y - room.height)),
                size.x, size.y);
  const auto at = [&](const auto& where) { return box.at(0, 0) + point_of(world, where) * scale; };
  canvas.draw(world.map.art(), box);
  for (const wire::Route& route : world.routes)
    canvas.line(at(route.from()), at(route.to()), palette::umber.faded(0.5F), 2 * scale);
  const float token = box.width / 14;
  if (own)
    medallion(canvas, *figure_of(*own, lore), Livery::ours, Box::around(at(own->spot()), token));
  for (const wire::Quest& quest : world.quests) {
    if (const wire::Quest::Step* step = present_step(quest))
      quest_badge(canvas, at(step->place()), is_vital(quest));
  }
  if (goal)
    pennant(canvas, at(goal->place()) - Point(0, token / 3), world.place(goal->place()).name());
  canvas.frame(room, palette::terracotta);
}

class JournalModule : public Module {
 public:
  JournalModule(const Services& services, JoinedMatch& joined)
      : navigation_(services.navigation), joined_(joined) {}

  Page page(const View& view) override {
    const WorldView& world = joined_.world();
    const wire::Quest* quest = model_.quest(world);
    const Element back = button("back", {"Back to the map", Action::back},
                                [this] { navigation_.open(Screen::world); });
    Element map = painted([this, &world, quest](Canvas& canvas, Box box) {
      paint_quest_map(canvas, box, world, *joined_.lore(),
                      entry_in(world.forces, joined_.company()), quest);
    });
    const std::string title = quest ? quest->name() : "The aim";
    Element body;
    if (view.cramped()) {
      Element reading = row({column({quests().grow(), back}).width(12_em),
                             panel(quest_story(world, quest)).least_width(18_em).grow()})
                            .align(Anchor::stretch);
      body = panes(view, "journal", pane_,
                   {{"Quests", reading.grow(), 30_em},
                    {"Where it leads", map.grow(), 30_em},
                    {"What befell you", panel(notes()), 30_em}});
    } else {
      const Element scene = scene_over_words(view, JournalModel::scene_of(world, quest), 0.34F);
      body = row({column({panel("Quests", quests()).grow(), back}).width(16_em),
                  column({scene, panel(title, quest_story(world, quest)).grow()})
                      .least_width(16_em)
                      .grow(1.5F),
                  column({map.height({0.42F * view.size.y / view.theme.length(1_em)}),
                          panel("What befell you", notes()).grow()})
                      .least_width(16_em)
                      .grow()})
                 .align(Anchor::stretch);
    }
    return {.title = "Journal",
            .subtitle =
                world.map.name() +
                (world.almanac.seed() > 0 ? fmt::format(" · seed {}", world.almanac.seed()) : ""),
            .status = fmt::format("Day {}", world.almanac.day()),
            .score = world.almanac.progress(),
            .body = column({body.grow(), note_dialog(view)})};
  }

 private:
  Element scene_over_words(const View& view, const std::string& scene, float share) const {
    const Em height = scene_height(view, share);
    return height.count > 0 ? tableau(view, *joined_.lore(), {scene}).height(height) : Element();
  }

  Element face(const std::string& art, Em side, float opacity = 1) const {
    return bust_medallion(figure_of(art, *joined_.lore()), Livery::ours, side, opacity);
  }

  Element quests() {
    const WorldView& world = joined_.world();
    if (world.quests.empty()) return nothing_in_journal("None so far.");
    Element list = column().gap(Space::hair);
    for (int index = 0; const wire::Quest& quest : world.quests) {
      const bool chosen = &quest == model_.quest(world);
      Element item = list_item(
          fmt::format("quest:{}", index++),
          row({face(quest.art(), 2.4_em, present_step(quest) ? 1 : 0.4F),
               column(
                   {text(quest.name(), {.colour = is_vital(quest) ? palette::gold : palette::cream,
                                        .bold = true}),
                    text(JournalModel::standing_of(world, quest),
                         {TextSize::small, palette::clay})})
                   .gap(Space::none)
                   .grow()}),
          chosen, [this, &quest] { model_.choose(quest); });
      list.add(chosen ? item.first_focus() : item);
    }
    return scroll("quests", list);
  }

  Element notes() {
    const std::map<int, wire::Note>& all = joined_.world().notes;
    if (all.empty()) return nothing_in_journal("Nothing yet.");
    Element list = column().gap(Space::hair);
    for (const auto& [number, note] : all | std::views::reverse) {
      list.add(list_item(
          fmt::format("note:{}", number),
          row({face(note.art(), 2.4_em),
               column({row({text(note.name(), {.colour = palette::clay, .bold = true}).grow(),
                            text(fmt::format("Day {}", note.day()), style::faint)}),
                       text(spell_coins(note.text()), style::small)})
                   .gap(Space::none)
                   .grow()}),
          false, [this, opened = number] { model_.open_note(opened); }));
    }
    return scroll("notes", list);
  }

  Element note_dialog(const View& view) {
    const wire::Note* note = model_.note(joined_.world());
    if (!note) return {};
    const Callback close = [this] { model_.open_note(std::nullopt); };
    Element lines =
        column({text(spell_coins(note->event())), text(spell_coins(note->choice()), style::label),
                text(spell_coins(note->text()))});
    for (const std::string& gain : note->gains())
      lines.add(row({picture("spark", 1.1_em, {palette::gold}),
                     text(spell_coins(gain), style::warning).grow()}));
    const Element told =
        row({face(note->art(), view.cramped() ? 2.4_em : 6_em), lines.grow()}).align(Anchor::start);
    return dialog("note", note->name(),
                  column({scene_over_words(view, note->scene(), 0.42F), told}),
                  {button("close", {"Close", Action::back}, close)}, close, 52_em);
  }

  Navigation& navigation_;
  JoinedMatch& joined_;
  JournalModel model_;
  int pane_ = 0;
};

}  // namespace

std::unique_ptr<Module> make_journal(const Services& services, JoinedMatch& joined) {
  return std::make_unique<JournalModule>(services, joined);
}

}  // namespace othismos
