#include "client/modules/party/party_model.h"

#include "client/modules/common/going_round.h"

namespace othismos {

void PartyModel::hear(const wire::ServerFrame& frame) {
  if (frame.has_welcome() && !known()) refresh();
  if (!frame.has_party() || frame.party().party() != kind_) return;
  const bool grew = known() && frame.party().heroes_size() > party_.heroes_size();
  party_ = frame.party();
  draft.deal(party_.draft());
  if (grew) choose(party_.heroes().rbegin()->id());
  if (chosen()) return;
  if (!party_.heroes().empty()) hero_ = party_.heroes(0).id();
  if (section_ == Section::hero) pane = 0;
}

void PartyModel::show(wire::PartyKind kind) {
  // Heroes are numbered within a party, so the other one's must not stay on show.
  if (std::exchange(kind_, kind) != kind) party_.Clear();
  section_ = Section::hero;
  pane = 0;
  refresh();
}

void PartyModel::choose(int hero) {
  hero_ = hero;
  open(Section::hero);
}

void PartyModel::step(int way) {
  std::vector<int> ids;
  for (const wire::HeroView& hero : party_.heroes()) ids.push_back(hero.id());
  if (const auto id = going_round(ids, hero_, way)) choose(*id);
}

void PartyModel::begin_creation() {
  open(Section::creation);
  if (party_.has_draft()) return;
  wire::PartyCommand roll;
  roll.mutable_roll();
  change(roll);
}

void PartyModel::recruit(const std::string& ready_made) const {
  wire::PartyCommand command;
  command.mutable_recruit()->set_ready_made(ready_made);
  change(command);
}

void PartyModel::change(wire::PartyCommand command) const {
  command.set_party(kind_);
  command.set_hero(hero_);
  send_(command);
}

void PartyModel::dismiss(wire::PartyKind kind, int hero) const {
  if (kind != kind_ || hero != hero_ || !chosen()) return;
  wire::PartyCommand command;
  command.mutable_dismiss();
  change(command);
}

const wire::HeroView* PartyModel::chosen() const {
  const auto found = std::ranges::find(party_.heroes(), hero_, &wire::HeroView::id);
  return found == party_.heroes().end() ? nullptr : &*found;
}

void PartyModel::open(Section section) {
  section_ = section;
  pane = 1;
}

}  // namespace othismos
