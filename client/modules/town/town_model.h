// A stay in a town: who is walking where, and what the player has pointed at.
#pragma once

#include "client/modules/town/counter_model.h"
#include "client/modules/town/procession.h"

namespace othismos {

// Null if nothing stands there.
const wire::Fixture* fixture_on(const wire::Stay& stay, std::optional<int> cell);
// The cells of the town's people and doors, from west to east, on a map of so many columns.
std::vector<int> fixture_cells(const wire::Stay& stay, int columns);
// A visit to whatever stands there, or else a walk. Nothing if it can be neither.
std::optional<wire::TownCommand> way_to(const wire::Stay& stay, int cell);

class TownModel {
 public:
  // All is forgotten on coming to another place, or to none, and on going through a door.
  void be_at(std::optional<int> place, const std::string& indoors = "");
  const std::string& indoors() const { return indoors_; }
  std::optional<int> place() const { return place_; }
  // Of a company that is in this town.
  void witness(const wire::CampaignCue& cue, bool own);
  void advance(float seconds);
  // Everyone is at once where they were going.
  void arrive();
  // Lines a company up behind that cell, unless it stands there or is on its way.
  void muster(int company, int cell, const wire::Stay& stay, const wire::Ground& ground);
  // Null until it has walked or been mustered.
  const Procession* procession(int company) const { return entry_in(processions_, company); }

  // The camera draws near to that point, by as much as the time allows.
  void look_towards(Point tiles, float seconds, bool still);
  std::optional<Point> focus() const { return focus_; }

  // Nothing for one that stands still.
  std::optional<Footstep> footstep(std::optional<int> company) const;
  // A held key must not run far ahead of the figure.
  bool may_step(int company) const;

  // By the mouse. It gives way to a choice.
  void hover(std::optional<int> cell) { hovered_ = cell; }
  // Goes round the fixtures.
  void choose_next(const wire::Stay& stay, int columns, int way);
  void drop_choice() { chosen_.reset(); }
  std::optional<int> chosen() const { return chosen_; }
  std::optional<int> pointed() const { return chosen_ ? chosen_ : hovered_; }

  // What the company last found or paid.
  const std::string& news() const { return news_; }

  CounterModel counter;

 private:
  std::optional<int> place_;
  std::string indoors_;
  std::map<int, Procession> processions_;  // By company.
  std::optional<Point> focus_;
  std::optional<int> hovered_;
  std::optional<int> chosen_;
  std::optional<int> last_chosen_;  // The round goes on from here after a visit.
  std::string news_;
};

}  // namespace othismos
