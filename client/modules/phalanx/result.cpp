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
  const auto that_are = [&](wire::Hoplite::Status status) {
    return std::ranges::count(men, status, &wire::Hoplite::status);
  };
  canvas.text(fmt::format("{} stand · {} fell · {} fled", that_are(wire::Hoplite::STANDING),
                          that_are(wire::Hoplite::FALLEN), that_are(wire::Hoplite::FLED)),
              room.take(34).at(0, 10), {17});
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

void add_to_saga(Saga& saga, const wire::PhalanxCue& cue, const PhalanxView& view) {
  if (view.clash.phase() == wire::Clash::DEPLOYMENT) return saga.begin();
  std::array<int, 2> health{};
  for (const auto& [id, man] : view.men) {
    if (man.status() == wire::Hoplite::STANDING)
      health[view.character(id).side() == 0 ? 0 : 1] += man.health();
  }
  saga.note_health(health);
  const wire::Act& act = cue.struck().act();
  saga.note_blow(view.character(act.hoplite()).name(), view.character(act.target()).name(),
                 cue.struck().damage());
  const wire::Character& lost = view.character(cue.lost().hoplite());
  if (cue.has_lost())
    saga.note_loss(lost.side(), lost.name(), cue.lost().status() == wire::Hoplite::FLED);
}

void paint_result(const Stage& stage) {
  constexpr std::array causes{"{1} broke and ran", "{1} withdrew", "The last sun set",
                              "{1} conceded"};
  const wire::Clash& clash = stage.view.clash;
  const wire::PhalanxResult& result = clash.result();
  const Box column = paint_verdict(
      stage.canvas, stage.table, winner_in(result),
      fmt::format("{} on day {}, after {} turns.",
                  cause_in_words(causes, result.cause(), stage.table, winner_in(result)),
                  clash.day(), clash.turn()));
  paint_roll_of_honour(stage, column, stage.side());
  paint_roll_of_honour(stage, column.across(1, 40), 1 - stage.side());
}

}  // namespace othismos
