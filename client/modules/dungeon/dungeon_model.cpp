#include "client/modules/dungeon/dungeon_model.h"

#include <set>

#include "client/modules/common/money.h"
#include "client/modules/common/walking.h"
#include "client/modules/ground/board.h"

namespace othismos {
namespace {

constexpr float torch_reach = 4.5F;  // In tiles. It only paces the picture.

}  // namespace

void DungeonModel::follow(const wire::Delve& delve) {
  if (floor_ != std::pair(delve.place(), delve.floor())) {
    *this = {};
    floor_ = {delve.place(), delve.floor()};
    columns_ = std::max(1, delve.ground().width());
    light_.resize(delve.ground().cells_size());
    focus_ = middle_of_cell(delve.cell(), columns_);
  }
  if (file_.end() == delve.cell()) return;
  constexpr int cells_behind = 4;
  std::vector<int> way(delve.thread().end() - std::min(cells_behind, delve.thread_size()),
                       delve.thread().end());
  file_ = Procession(way.empty() ? std::vector{delve.cell()} : way);
}

void DungeonModel::witness(const wire::CampaignCue& cue) {
  if (cue.kind() == wire::CampaignCue::FOUND) news_ = spell_coins(cue.text());
  if (cue.kind() != wire::CampaignCue::DELVED || cue.path_size() < 2 || cue.path(0) != file_.end())
    return;
  file_.walk(cue.path());
  news_.clear();
}

float DungeonModel::light_wanted(int cell, bool seen, bool lit) const {
  if (!seen) return 0;
  if (!walking()) return lit ? 2 : 1;
  if ((middle_of_cell(cell, columns_) - leader()).length() < torch_reach) return 2;
  return light_[cell] > 0.5F ? 1 : 0;
}

void DungeonModel::advance(const wire::Delve& delve, float seconds, bool still) {
  // A long way back is hurried over.
  const float tiles_a_second = 6 + ratio(file_.steps_left(), 4);
  file_.advance(still ? ratio(file_.steps_left() + 1, 1) : seconds * tiles_a_second);
  const auto share = [&](float pace) { return still ? 1 : std::min(1.F, pace * seconds); };
  focus_ = between(focus_, leader(), share(5));
  const std::set seen(delve.seen().begin(), delve.seen().end());
  const std::set lit(delve.lit().begin(), delve.lit().end());
  for (int cell = 0; cell < std::ssize(light_); ++cell)
    light_[cell] = std::lerp(light_[cell],
                             light_wanted(cell, seen.contains(cell), lit.contains(cell)), share(9));
}

const wire::Delve::Thing* thing_on(const wire::Delve& delve, std::optional<int> cell) {
  const auto found = std::ranges::find(delve.things(), cell, &wire::Delve::Thing::cell);
  return found == delve.things().end() ? nullptr : &*found;
}

std::optional<wire::DelveCommand> walk_to(const wire::Delve& delve, int cell) {
  std::vector<int> goals{cell};
  for (const wire::Facing way : all_facings) {
    if (thing_on(delve, cell))
      goals.push_back(Board::fitted(delve.ground(), {}).beside(cell, way).value_or(-1));
  }
  const auto goal = std::ranges::find_first_of(goals, delve.walks());
  if (goal == goals.end()) return std::nullopt;
  wire::DelveCommand command;
  command.set_cell(*goal);
  return command;
}

}  // namespace othismos
