#include "client/modules/phalanx/result.h"

#include <fmt/format.h>

#include "client/modules/common/likeness.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

FigurePointer hoplite_in_result(const LineUp& lines, const Lore& lore, int man) {
  return figure_of(Costume{{hoplite_art(lines.view, man), "phalanx/spear"},
                           blazon_for(lines.view, lore, man),
                           dye_of_wall(lines.ours(man))},
                   lore);
}

// Those of the winner's who stand, the hardest hitters first.
std::vector<SceneActor> hoplites_who_cheer(const LineUp& lines, const Lore& lore,
                                           std::optional<int> winner) {
  std::vector<const wire::Hoplite*> men;
  for (const auto& [id, man] : lines.view.men) {
    if (lines.view.character(id).side() == winner && man.status() == wire::Hoplite::STANDING)
      men.push_back(&man);
  }
  std::ranges::stable_sort(men, std::greater{}, &wire::Hoplite::damage_dealt);
  std::vector<SceneActor> cast;
  cast.reserve(men.size());
  for (const wire::Hoplite* man : men)
    cast.push_back({hoplite_in_result(lines, lore, man->id()), "cheer",
                    lines.ours(man->id()) ? Ink::black : Ink::red});
  return cast;
}

Element roll_of_honour(const LineUp& lines, const Lore& lore, const wire::Table& table, bool ours) {
  std::vector<const wire::Hoplite*> men;
  for (const auto& [id, man] : lines.view.men) {
    if (lines.ours(id) == ours) men.push_back(&man);
  }
  const auto that_are = [&](wire::Hoplite::Status status) {
    return std::ranges::count(men, status, &wire::Hoplite::status);
  };
  Element roll = column(
      {text(side_name(table, ours ? lines.side : 1 - lines.side),
            {.size = TextSize::heading, .colour = palette::clay, .bold = true, .one_line = true}),
       text(fmt::format("{} stand · {} fell · {} fled", that_are(wire::Hoplite::STANDING),
                        that_are(wire::Hoplite::FALLEN), that_are(wire::Hoplite::FLED)))});
  std::ranges::stable_sort(men, std::greater{}, &wire::Hoplite::damage_dealt);
  men.resize(std::min<std::size_t>(3, men.size()));
  for (const wire::Hoplite* man : men) {
    roll.add(row({bust_medallion(hoplite_in_result(lines, lore, man->id()),
                                 ours ? Livery::ours : Livery::theirs, 2.4_em),
                  text(lines.view.character(man->id()).name(), style::strong).grow(),
                  text(fmt::format("dealt {}", man->damage_dealt()), style::warning)}));
  }
  return roll.gap(Space::tight);
}

std::string how_puzzle_ended(const PhalanxView& view, bool solved) {
  const wire::Puzzle& puzzle = view.pitch.puzzle();
  if (solved) return puzzle.quarry().empty() ? "The line held." : "The marked men are gone.";
  for (const int ward : puzzle.wards()) {
    if (view.man(ward).status() != wire::Hoplite::STANDING)
      return view.character(ward).name() + " was lost.";
  }
  return "The turns ran out.";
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

Ending phalanx_ending(const PhalanxView& view, const wire::Table& table) {
  constexpr std::array causes{"{1} broke and ran", "{1} withdrew", "The last sun set",
                              "{1} conceded"};
  const wire::Clash& clash = view.clash;
  const std::optional<int> winner = winner_in(clash.result());
  const std::string cause = cause_in_words(causes, clash.result().cause(), table, winner);
  if (!view.pitch.has_puzzle()) {
    return {winner, fmt::format("{} on day {}, after {} turns.", cause, clash.day(), clash.turn())};
  }
  return {.winner = winner,
          .cause = cause.empty() ? how_puzzle_ended(view, winner == 0) : cause + ".",
          .headline = winner == 0 ? "Solved" : "Not solved"};
}

Element phalanx_result(const View& view, const Lore& lore, const LineUp& lines,
                       const wire::Table& table, const Saga& saga) {
  Ending ending = phalanx_ending(lines.view, table);
  ending.victors = hoplites_who_cheer(lines, lore, ending.winner);
  return verdict(view, lore, table, std::move(ending), roll_of_honour(lines, lore, table, true),
                 roll_of_honour(lines, lore, table, false), saga.told(table));
}

}  // namespace othismos
