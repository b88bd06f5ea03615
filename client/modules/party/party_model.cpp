#include "client/modules/party/party_model.h"

#include "client/modules/common/going_round.h"
#include "client/modules/party/looks_choice.h"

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

void PartyModel::begin_fitting(const Lore& lore) {
  const wire::HeroView* hero = chosen();
  if (section_ == Section::creation) {
    fitting = draft.outfit(draft.chosen_class(party_), lore);
  } else if (hero && hero->sheet().has_outfit()) {
    fitting = hero->sheet().outfit();
  } else if (hero) {
    *fitting.emplace().mutable_looks() = looks_by_lot("", hero->id(), lore);
  }
}

void PartyModel::draw_looks_by_lot(const Lore& lore) {
  if (fitting) *fitting->mutable_looks() = looks_by_lot(fitting->looks().body(), --lots_, lore);
}

void PartyModel::keep_looks() {
  if (!fitting) return;
  if (section_ == Section::creation) {
    draft.looks = fitting->looks();
  } else {
    wire::PartyCommand command;
    *command.mutable_restyle() = fitting->looks();
    change(command);
  }
  fitting.reset();
}

const wire::HeroView* PartyModel::chosen() const {
  const auto found = std::ranges::find(party_.heroes(), hero_, &wire::HeroView::id);
  return found == party_.heroes().end() ? nullptr : &*found;
}

void PartyModel::open(Section section) {
  fitting.reset();
  section_ = section;
  if (section != Section::hero) shows_talents = false;
  pane = 1;
}

}  // namespace othismos
