#include "client/modules/phalanx/result.h"

#include <fmt/format.h>

namespace othismos {
namespace {

void paint_roll_of_honour(const Stage& stage, Box room, int side) {
  Canvas& canvas = stage.canvas;
  canvas.text(side_name(stage.table, side), room.take(30).at(0, 12),
              {20, palette::clay, Align::left, true, 0, room.width});
  std::vector<const wire::Hoplite*> men;
  for (const auto& [id, man] : stage.view.men) {
    if (stage.view.character(id).side() == side) men.push_back(&man);
  }
  for (const auto& [name, status] : {std::pair{"Standing", wire::Hoplite::STANDING},
                                     {"Fallen", wire::Hoplite::FALLEN},
                                     {"Fled", wire::Hoplite::FLED}}) {
    ledger_row(canvas, room.take(26), name,
               std::to_string(std::ranges::count(men, status, &wire::Hoplite::status)));
  }
  room.take(12);
  std::ranges::stable_sort(men, std::greater{}, &wire::Hoplite::damage_dealt);
  men.resize(std::min<std::size_t>(3, men.size()));
  for (const wire::Hoplite* man : men) {
    const Box row = room.take(52);
    medallion(canvas, "figures/hoplite-sword", side == stage.side() ? Livery::ours : Livery::theirs,
              row.part(0, 0, 50, 50));
    canvas.text(stage.view.character(man->id()).name(), row.at(58, 25),
                {18, palette::cream, Align::left, true});
    canvas.text(fmt::format("dealt {}", man->damage_dealt()), row.at(row.width, 25),
                {16, palette::gold, Align::right});
  }
}

}  // namespace

void paint_result(const Stage& stage) {
  constexpr std::array causes{"The losing line broke", "The loser withdrew", "The last sun set",
                              "Won by concession"};
  const wire::Clash& clash = stage.view.clash;
  const wire::PhalanxResult& result = clash.result();
  const Box column =
      paint_verdict(stage.canvas, stage.table, winner_in(result),
                    fmt::format("{} on day {}, after {} turns.", name_in(causes, result.cause()),
                                clash.day(), clash.turn()));
  paint_roll_of_honour(stage, column, stage.side());
  paint_roll_of_honour(stage, column.across(1, 40), 1 - stage.side());
}

}  // namespace othismos
