#include "client/modules/camp/camp_model.h"

#include <fmt/format.h>

#include <numeric>

#include "client/modules/common/going_round.h"
#include "client/modules/common/town_words.h"

namespace othismos {

std::string state_of_companion(const wire::Camp::Companion& one) {
  if (one.health() == 0) return "Dead";
  const int casts = std::reduce(one.slots().begin(), one.slots().end());
  return fmt::format(
      "Health {} / {}{}", one.health(), one.hero().sheet().max_health(),
      one.hero().spells().empty() ? "" : fmt::format(" · {} cast{}", casts, casts == 1 ? "" : "s"));
}

std::string scars_of(const wire::Camp::Companion& one, const Lore& lore) {
  std::string words;
  for (const std::string& id : one.scars()) words += " · " + lore.condition(id).name();
  return words;
}

std::string marks_of_soldier(const wire::Camp::Soldier& man, const Lore& lore) {
  std::vector<std::string> words;
  for (const std::string& id : man.traits())
    words.push_back(lore.entry(wire::Glossary::TRAIT, id).name());
  for (const std::string& id : man.ancillaries())
    words.push_back(lore.entry(wire::Glossary::ANCILLARY, id).name());
  words.insert(words.end(), man.ties().begin(), man.ties().end());
  return fmt::to_string(fmt::join(words, " · "));
}

Dismissal::Dismissal(const wire::Camp& camp, int soldier)
    : names_{{soldier, camp.levy(soldier).name()}}, levy_(camp.levy_size()) {}

Dismissal::Dismissal(const wire::Camp& camp) : levy_(camp.levy_size()) {
  for (int soldier = 0; soldier < levy_; ++soldier) names_[soldier] = camp.levy(soldier).name();
}

std::optional<wire::CampaignCommand> Dismissal::command(const wire::Camp& camp) const {
  if (camp.levy_size() != levy_) return std::nullopt;
  wire::CampaignCommand dismissal;
  for (const auto& [soldier, name] : names_) {
    if (camp.levy(soldier).name() != name) return std::nullopt;
    dismissal.mutable_dismiss()->add_soldiers(soldier);
  }
  return dismissal;
}

void CampModel::hear(const wire::CampaignCue& cue) {
  counter.hear(cue);
  if (cue.has_receipt()) {
    news_ = describe(cue.receipt());
  } else if (cue.kind() == wire::CampaignCue::NEWS) {
    news_ = spell_coins(cue.text());
  }
}

void CampModel::open(Section section) {
  section_ = section;
  pane = 1;
}

void CampModel::choose(int hero) {
  hero_ = hero;
  open(Section::hero);
}

void CampModel::step(const wire::Camp& camp, int way) {
  const wire::Camp::Companion* present = chosen(camp);
  if (!present) return;
  std::vector<int> ids;
  for (const auto& one : camp.heroes()) ids.push_back(one.hero().id());
  hero_ = going_round(ids, present->hero().id(), way).value_or(0);
}

const wire::Camp::Companion* CampModel::chosen(const wire::Camp& camp) const {
  for (const auto& one : camp.heroes()) {
    if (one.hero().id() == hero_) return &one;
  }
  return camp.heroes().empty() ? nullptr : &camp.heroes(0);
}

wire::CampaignCommand CampModel::managing(int hero, const wire::PartyCommand& change) {
  wire::CampaignCommand command;
  *command.mutable_manage() = change;
  command.mutable_manage()->set_hero(hero);
  return command;
}

wire::TownCommand CampModel::visiting(const wire::Fixture& follower) {
  wire::TownCommand command;
  command.set_visit(follower.number());
  return command;
}

}  // namespace othismos
