#include "client/modules/library/puzzle_list.h"

#include <fmt/format.h>

#include "client/link/puzzle_frame.h"

namespace othismos {
namespace {

Element puzzle_card(const wire::Puzzle& puzzle, int index, bool solved, const Element& start) {
  const std::string turns =
      fmt::format("{} turn{}", puzzle.turns(), puzzle.turns() == 1 ? "" : "s");
  return panel(row({picture("wreath", 2.4_em, {solved ? palette::gold : palette::umber}),
                    column({text(fmt::format("{}. {}", index + 1, puzzle.name()),
                                 {TextSize::heading, palette::gold, true}),
                            text(puzzle.text(), style::small),
                            text(solved ? turns + " · Solved" : turns, style::faint)})
                        .gap(Space::hair)
                        .grow(),
                    start})
                   .gap(Space::loose));
}

}  // namespace

Element puzzle_list(const std::vector<wire::Puzzle>& puzzles, const SchoolModel& school,
                    Client& client) {
  Elements cards;
  for (int index = 0; index < std::ssize(puzzles); ++index) {
    const wire::Puzzle& puzzle = puzzles[index];
    const bool solved = school.done(puzzle);
    const bool suggested = index == school.suggested(puzzles);
    Element start =
        button(fmt::format("puzzle:{}", index),
               {.label = solved ? "Again" : "Begin", .lit = suggested && !solved},
               [&client, id = puzzle.id()] { client.enter_with_mods(puzzle_frame(id)); });
    if (suggested) start.first_focus();
    cards.push_back(puzzle_card(puzzle, index, solved, start));
  }
  return scroll("puzzles", grid(26_em, 2, cards));
}

}  // namespace othismos
