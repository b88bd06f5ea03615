// A company between battles: which of its heroes or affairs is on show.
#pragma once

#include "client/modules/camp/giving_model.h"
#include "client/modules/party/gear_model.h"
#include "client/modules/town/counter_model.h"

namespace othismos {

// "Health 12 / 20 · 3 casts", or "Dead".
std::string state_of_companion(const wire::Camp::Companion& one);
// To follow that: " · Lame · Haunted".
std::string scars_of(const wire::Camp::Companion& one, const Lore& lore);
// His traits, ancillaries and ties.
std::string marks_of_soldier(const wire::Camp::Soldier& man, const Lore& lore);

// Hoplites who are to be sent home, once the player is sure.
class Dismissal {
 public:
  Dismissal(const wire::Camp& camp, int soldier);
  // Of the whole levy.
  explicit Dismissal(const wire::Camp& camp);

  // Nothing if the levy has changed since, as their numbers might then be other men's.
  std::optional<wire::CampaignCommand> command(const wire::Camp& camp) const;

 private:
  std::map<int, std::string> names_;  // By number in the levy.
  int levy_;
};

class CampModel {
 public:
  enum class Section : std::uint8_t { hero, levy, giving };

  // Of the player's own company.
  void hear(const wire::CampaignCue& cue);
  // What has come of the player's doings since the last call, if anything.
  std::string take_news() { return std::exchange(news_, {}); }

  Section section() const { return section_; }
  void open(Section section);
  void choose(int hero);
  void step(const wire::Camp& camp, int way);
  // The first, if the one that was chosen has gone. Null if there are none.
  const wire::Camp::Companion* chosen(const wire::Camp& camp) const;

  static wire::CampaignCommand managing(int hero, const wire::PartyCommand& change);
  static wire::TownCommand visiting(const wire::Fixture& follower);

  GearModel gear;
  bool shows_talents = false;  // In place of the sheet and the gear.
  GivingModel giving;
  CounterModel counter;
  // Where there is room for one at a time. The company is 0, and the section's own come after.
  int pane = 0;

 private:
  Section section_ = Section::hero;
  int hero_ = 0;
  std::string news_;
};

}  // namespace othismos
