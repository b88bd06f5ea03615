#include "client/modules/battle/score.h"

#include <fmt/core.h>

#include "client/modules/match/floating_layout.h"
#include "client/ui/over_stage.h"

namespace othismos {

std::string score_of(const View& view, const BattleContext& battle) {
  const wire::Battle& course = battle.view.battle;
  std::array<int, 2> score{};
  if (battle.view.ground.goal() > 0 && course.points_size() == 2) {
    score = {course.points(0), course.points(1)};
  } else {
    for (const auto& [id, unit] : battle.view.units) {
      if (unit.status() == wire::Unit::STANDING) ++score[battle.view.sheet(id).side() == 0 ? 0 : 1];
    }
  }
  std::string named = fmt::format("{} {} : {} {}", side_name(battle.table, 0), score[0], score[1],
                                  side_name(battle.table, 1));
  // In the title's panel, longer names would crowd out the numbers.
  constexpr std::size_t longest_named = 26;
  if (named.size() <= longest_named || !has_room_to_float(view)) return named;
  const int ours = our_side(battle.table) == 0 ? 0 : 1;
  return fmt::format("Black {} : {} Red", score.at(ours), score.at(1 - ours));
}

Element shrine_score(const View& view, const BattleContext& battle) {
  const wire::Ground& ground = battle.view.ground;
  const wire::Battle& course = battle.view.battle;
  if (ground.objective() != wire::HOLD || course.points_size() != 2 || !has_room_to_float(view))
    return {};
  const int ours = our_side(battle.table) == 0 ? 0 : 1;
  const auto bar = [&](int side, Colour colour) {
    return gauge(course.points(side), ground.goal(), colour).width(4.6_em).height(0.55_em);
  };
  const std::string tip =
      fmt::format("{} None counts while a foe is on one too. {} has {}, and {} has {}.",
                  objective_of(ground), side_name(battle.table, ours), course.points(ours),
                  side_name(battle.table, 1 - ours), course.points(1 - ours));
  return floating_panel(row({picture("wreath", 1.2_em),
                             column({bar(ours, palette::gold), bar(1 - ours, palette::ember)})
                                 .gap(Space::hair)})
                            .gap(Space::tight))
      .name("shrine-score")
      .tip(tip);
}

}  // namespace othismos
