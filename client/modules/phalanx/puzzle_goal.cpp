#include <fmt/format.h>

#include "client/modules/phalanx/panels.h"

namespace othismos {
namespace {

Element goal_line(const PhalanxView& view, const google::protobuf::RepeatedField<int>& men,
                  const char* mark, const char* verb) {
  if (men.empty()) return {};
  std::vector<std::string> names;
  for (const int man : men) names.push_back(view.character(man).name());
  // More would not fit, and each has his mark on the board.
  const std::string whom = names.size() > 2 ? fmt::format("the {} marked men", names.size())
                                            : fmt::to_string(fmt::join(names, " and "));
  return row({picture(mark, 1.2_em),
              text(verb + whom, {.size = TextSize::small, .one_line = true}).grow()})
      .gap(Space::tight);
}

}  // namespace

Element puzzle_goal(const PhalanxView& view) {
  const wire::Puzzle& puzzle = view.pitch.puzzle();
  const int turns = view.clash.turns_left();
  return column({text(fmt::format("{} turn{} left", turns, turns == 1 ? "" : "s"),
                      {TextSize::body, palette::gold, true}),
                 goal_line(view, puzzle.quarry(), "phalanx/quarry", "Bring down "),
                 goal_line(view, puzzle.wards(), "phalanx/ward", "Do not lose ")})
      .gap(Space::none)
      .name("goal");
}

}  // namespace othismos
