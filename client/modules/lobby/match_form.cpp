#include "client/modules/lobby/match_form.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/modules/battle/ground.h"
#include "client/modules/battle/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

struct Format {
  const char* name;
  std::array<int, 2> people;
  std::array<int, 2> machines;
  bool monsters;
};

constexpr std::array<Format, 8> formats{{{"Versus the AI", {1, 0}, {0, 1}, false},
                                         {"Versus, 1 against 1", {1, 1}, {0, 0}, false},
                                         {"Versus, 2 against 2", {2, 2}, {0, 0}, false},
                                         {"Alone against monsters", {1, 0}, {0, 1}, true},
                                         {"Co-op for 2", {2, 0}, {0, 1}, true},
                                         {"Co-op for 3", {3, 0}, {0, 1}, true},
                                         {"Co-op for 4", {4, 0}, {0, 1}, true},
                                         {"Watch two AIs", {0, 0}, {1, 1}, false}}};

constexpr std::array skills{std::pair{"Easy", wire::EASY_AI}, std::pair{"Normal", wire::NORMAL_AI},
                            std::pair{"Hard", wire::HARD_AI}};

// Offered; the server says if its content allows less.
constexpr int hero_choices = 6;
constexpr int level_choices = 11;

}  // namespace

std::optional<wire::ClientFrame> MatchForm::draw(Ui& ui, Box box, const Lore& lore) {
  const Box room = titled_panel(ui.canvas, box, "New match");
  int place = 0;
  const auto choose = [&](const char* name, const std::string& label, int& value, auto count) {
    const Box cell = room.part(0, 0, 316, 34).across(place % 2, 16).down(place / 2, 8);
    ++place;
    ui.canvas.text(name, cell.at(0, 17), {16, palette::clay});
    ui.chooser(cell.part(62, 0, 254, 34), label, value, static_cast<int>(count));
  };
  choose("Sides", formats[format_].name, format_, formats.size());
  const Format& format = formats[format_];
  std::vector<const wire::MapView*> maps;
  for (const wire::MapView& map : lore.maps()) {
    if (format.monsters ? map.coop() : map.versus()) maps.push_back(&map);
  }
  if (maps.empty()) {
    ui.canvas.text("This server has no map for that.", room.centre(), {18, {}, Align::centre});
    return std::nullopt;
  }
  map_ %= static_cast<int>(maps.size());
  choose("Ground", maps[map_]->ground().name(), map_, maps.size());
  choose("Heroes", fmt::format("{} a side", heroes_ + 1), heroes_, hero_choices);
  choose("Level", level_ == 0 ? "The usual" : std::to_string(level_), level_, level_choices);
  choose("Order", order_names[order_], order_, order_names.size());
  if (order_ == 0) choose("Ties", tie_break_names[tie_break_], tie_break_, tie_break_names.size());
  place = 6;
  if (format.machines[1] > 0) choose("AI", skills[skill_].first, skill_, skills.size());
  paint_map_card(ui.canvas, room.part(0, 176, room.width, 384), *maps[map_], format.monsters, lore);

  const bool alone = format.people[0] + format.people[1] <= 1;
  const Button go{.label = alone ? "Fight" : "Open the table", .lit = true, .size = 19};
  if (!ui.button(room.part(394, 126, 254, 34), go)) return std::nullopt;
  std::array<std::vector<wire::Player>, 2> sides;
  for (const int side : {0, 1}) {
    sides[side].assign(format.people[side], wire::PERSON);
    sides[side].insert(sides[side].end(), format.machines[side], skills[skill_].second);
  }
  return plan_match(options(*maps[map_]), sides, alone);
}

wire::MatchOptions MatchForm::options(const wire::MapView& map) const {
  wire::MatchOptions options;
  wire::SkirmishOptions& skirmish = *options.mutable_skirmish();
  skirmish.set_map(map.id());
  skirmish.set_monsters(formats[format_].monsters);
  skirmish.set_order(static_cast<wire::SkirmishOptions::Order>(order_));
  skirmish.set_tie_break(static_cast<wire::SkirmishOptions::TieBreak>(tie_break_));
  skirmish.set_heroes(heroes_ + 1);
  skirmish.set_level(level_);
  return options;
}

void paint_map_card(Canvas& canvas, Box box, const wire::MapView& map, bool monsters,
                    const Lore& lore) {
  const Board board = Board::fitted(map.ground(), box.take(box.height - 90));
  paint_ground(canvas, board, map.ground(), lore);
  canvas.frame(board.extent().inset(-2), palette::glaze);
  box.take(6);
  canvas.paragraph(map.ground().text(), box.take(42), {16, palette::cream, Align::centre});
  const std::string aim = monsters ? fmt::format("{} For level {}: {}", objective_of(map.ground()),
                                                 map.level(), map.monsters())
                                   : objective_of(map.ground());
  canvas.paragraph(aim, box, {16, palette::gold, Align::centre});
}

}  // namespace othismos
