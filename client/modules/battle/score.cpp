#include "client/modules/battle/score.h"

#include <fmt/format.h>

#include "client/modules/common/words.h"
#include "client/modules/match/floating_layout.h"
#include "client/ui/over_stage.h"

namespace othismos {

std::string score_of(const View& view, const BattleContext& battle) {
  const wire::Battle& course = battle.view.battle;
  const wire::Ground& ground = battle.view.ground;
  if (ground.objective() == wire::OUTLAST)
    return fmt::format("Turns to hold: {}", std::max(0, ground.goal() - course.turn()));
  if (ground.objective() == wire::ESCAPE && ground.goal() > 0 && course.points_size() == 2)
    return fmt::format("Got away: {} of {}", course.points(0), ground.goal());
  std::array<int, 2> score{};
  if (ground.objective() == wire::HOLD && course.points_size() == 2) {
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
  if (battle.table.has_your_seat())
    return fmt::format("Ours {} : {} Theirs", score.at(ours), score.at(1 - ours));
  return fmt::format("Black {} : {} Red", score.at(ours), score.at(1 - ours));
}

std::string task_of(const BattleContext& battle) {
  const wire::Ground& ground = battle.view.ground;
  for (const auto& [id, unit] : battle.view.units) {
    const wire::Sheet& sheet = battle.view.sheet(id);
    if (ground.objective() == wire::SLAY && ground.aim().empty() && sheet.leader() &&
        !battle.is_ours(id))
      return fmt::format("Slay {}, who wears the crown.", sheet.name());
  }
  return objective_of(ground);
}

Element shrine_score(const BattleContext& battle) {
  const wire::Ground& ground = battle.view.ground;
  const wire::Battle& course = battle.view.battle;
  if (ground.objective() != wire::HOLD || course.points_size() != 2) return {};
  const int ours = our_side(battle.table) == 0 ? 0 : 1;
  // It is small, so that it shares a line with the buttons and hides no tile.
  const auto bar = [&](int side, Colour colour) {
    return gauge(course.points(side), ground.goal(), colour).width(3.2_em).height(0.55_em);
  };
  return floating_panel(row({picture("crown", 1.3_em),
                             column({bar(ours, palette::gold), bar(1 - ours, palette::ember)})
                                 .gap(Space::hair)})
                            .gap(Space::tight))
      .pad(Space::tight)
      .name("shrine-score")
      .tip(
          "Your shrine score, over the enemy's. A turn that ends on a shrine scores, unless a foe "
          "stands on one too.");
}

std::array<Roster, 2> rosters_in(const BattleContext& battle) {
  const wire::Battle& course = battle.view.battle;
  std::array<Roster, 2> rosters;
  for (const auto& [id, unit] : battle.view.units) {
    const wire::Sheet& sheet = battle.view.sheet(id);
    std::vector<std::string> bag;
    if (const auto kit = battle.view.kits.find(id); kit != battle.view.kits.end()) {
      for (const std::string& ware : kit->second.bag())
        bag.push_back(battle.lore.entry(wire::Glossary::WARE, ware).name());
    }
    rosters.at(sheet.side() == 0 ? 0 : 1)
        .members.push_back({sheet.name(), unit.status() == wire::Unit::STANDING ? unit.health() : 0,
                            sheet.max_health(), course.has_active() && course.active() == id,
                            fmt::to_string(fmt::join(bag, ", "))});
  }
  const bool by_points = battle.view.ground.objective() == wire::HOLD && course.points_size() == 2;
  for (int side = 0; Roster & roster : rosters) {
    const auto standing =
        std::ranges::count_if(roster.members, [](auto& one) { return one.health > 0; });
    roster.score = std::to_string(by_points ? course.points(side) : standing);
    roster.note = by_points ? fmt::format("Shrine points, of {}", battle.view.ground.goal())
                            : fmt::format("{} standing", standing);
    ++side;
  }
  return rosters;
}

}  // namespace othismos
