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

void TownModel::be_at(std::optional<int> place, const std::string& indoors) {
  if (place == place_ && indoors == indoors_) return;
  *this = {};
  indoors_ = indoors;
  place_ = place;
}

void TownModel::witness(const wire::CampaignCue& cue, bool own) {
  if (cue.kind() == wire::CampaignCue::WALKED && cue.path_size() > 1) {
    const Procession* file = procession(cue.force());
    if (!file || file->end() != cue.path(0))
      processions_.insert_or_assign(cue.force(), Procession({cue.path(0)}));
    processions_.at(cue.force()).walk(cue.path());
    if (own) news_.clear();
  }
  if (!own) return;
  counter.hear(cue);
  if (cue.kind() == wire::CampaignCue::FOUND) news_ = spell_coins(cue.text());
  if (cue.has_receipt()) news_ = describe(cue.receipt());
}

void TownModel::advance(float seconds) {
  constexpr float tiles_a_second = 6;
  // Nobody speaks until the visitor has come up.
  if (std::ranges::none_of(processions_, [](auto& one) { return one.second.steps_left() > 0; }))
    counter.speech.advance(seconds);
  for (auto& [company, file] : processions_) file.advance(seconds * tiles_a_second);
}

void TownModel::arrive() {
  for (auto& [company, file] : processions_) file.advance(ratio(file.steps_left() + 1, 1));
}

void TownModel::muster(int company, int cell, const wire::Stay& stay, const wire::Ground& ground) {
  const Procession* file = procession(company);
  if (!file || file->end() != cell)
    processions_.insert_or_assign(company, Procession(way_up_to(cell, stay, ground)));
}

void TownModel::look_towards(Point tiles, float seconds, bool still) {
  const Point from = focus_.value_or(tiles);
  focus_ = still ? tiles : between(from, tiles, std::min(1.F, 5 * seconds));
}

std::optional<Footstep> TownModel::footstep(std::optional<int> company) const {
  const Procession* file = entry_in(processions_, company);
  if (!file) return std::nullopt;
  return file->footstep();
}

bool TownModel::may_step(int company) const {
  const Procession* file = procession(company);
  return !file || file->steps_left() < 2;
}

void TownModel::choose_next(const wire::Stay& stay, int columns, int way) {
  last_chosen_ = chosen_ = going_round(fixture_cells(stay, columns), last_chosen_, way);
}

}  // namespace othismos
