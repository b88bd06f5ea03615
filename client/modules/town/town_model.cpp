#include "client/modules/town/town_model.h"

#include "client/modules/common/going_round.h"
#include "client/modules/common/town_words.h"

namespace othismos {

const wire::Fixture* fixture_on(const wire::Stay& stay, std::optional<int> cell) {
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (fixture.has_cell() && fixture.cell() == cell) return &fixture;
  }
  return nullptr;
}

std::vector<int> fixture_cells(const wire::Stay& stay, int columns) {
  std::vector<int> cells;
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (fixture.has_cell()) cells.push_back(fixture.cell());
  }
  std::ranges::sort(cells, {},
                    [&](int cell) { return std::pair(cell % std::max(1, columns), cell); });
  return cells;
}

std::optional<wire::TownCommand> way_to(const wire::Stay& stay, int cell) {
  wire::TownCommand command;
  if (const wire::Fixture* fixture = fixture_on(stay, cell)) {
    command.set_visit(fixture->number());
  } else if (std::ranges::count(stay.walks(), cell) > 0) {
    command.set_walk(cell);
  } else {
    return std::nullopt;
  }
  return command;
}

void TownModel::be_at(std::optional<int> place) {
  if (place == place_) return;
  *this = {};
  place_ = place;
}

void TownModel::witness(const wire::CampaignCue& cue, bool own) {
  if (cue.kind() == wire::CampaignCue::WALKED && cue.path_size() > 1) {
    std::deque<int>& cells = walks_[cue.force()].cells;
    cells.insert(cells.end(), cue.path().begin() + (cells.empty() ? 0 : 1), cue.path().end());
    if (own) news_.clear();
  }
  if (!own) return;
  counter.hear(cue);
  if (cue.kind() == wire::CampaignCue::FOUND) news_ = spell_coins(cue.text());
  if (cue.has_receipt()) news_ = describe(cue.receipt());
}

void TownModel::advance(float seconds) {
  constexpr float tiles_a_second = 9;
  for (auto& [company, walk] : walks_) {
    for (walk.share += seconds * tiles_a_second; walk.share >= 1 && walk.cells.size() > 1;
         --walk.share)
      walk.cells.pop_front();
  }
  std::erase_if(walks_, [](const auto& walk) { return walk.second.cells.size() < 2; });
}

std::optional<TownModel::Footstep> TownModel::footstep(std::optional<int> company) const {
  const Walking* walk = entry_in(walks_, company);
  if (!walk) return std::nullopt;
  return Footstep{walk->cells[0], walk->cells[1], walk->share};
}

bool TownModel::may_step(int company) const {
  const Walking* walk = entry_in(walks_, company);
  return !walk || walk->cells.size() < 3;
}

void TownModel::choose_next(const wire::Stay& stay, int columns, int way) {
  last_chosen_ = chosen_ = going_round(fixture_cells(stay, columns), last_chosen_, way);
}

}  // namespace othismos
