// A campaign on a small written world, played by the rules alone.
#pragma once

#include "server/rules/campaign/campaign.h"
#include "tests/support/board.h"
#include "tests/support/test_worlds.h"

namespace othismos {

class Land {
 public:
  using Edits = std::vector<std::pair<std::string, std::string>>;

  // With one company for each of `sides`. It is co-op if they are all on the first, and otherwise a
  // conquest unless the options name a goal.
  explicit Land(const std::string& world, const std::vector<Side>& sides = {Side::first},
                wire::CampaignOptions options = {}, const Edits& to_the_rules = {});

  // An order for each company that is awaited: a letter marches there, "." rests, "?" wanders, "+"
  // recruits, and a digit follows that company.
  void day(const std::string& orders);

  wire::Command order(int company, char what) const;
  static wire::Command enlistment();
  void play(Seat seat, const wire::Command& command);
  // These three return why it was refused, or nothing.
  std::string attempt(int index, const wire::CampaignCommand& order);
  std::string in_town(int index, const wire::TownCommand& errand);
  std::string visit(char fixture, int index = 0);
  void put(int index, char letter);

  // Ends the battle in which that company is. The loser's units flee, or fall.
  void settle(int index, bool wins, bool fatally = false);

  // The skirmish that was begun last.
  skirmish::State& skirmish() { return std::get<skirmish::State>(state.engagements.back().battle); }
  // The AI answers one prompt of that battle.
  void fight_on();
  // All that has been told, as one text.
  std::string told() const;

  // A letter, or two for a route.
  std::string where(campaign::ForceId force) const;
  std::string company_at(int company = 0) const { return where({company}); }
  std::string pursuer_at(int post = 0) const { return where({campaign::most_companies + post}); }
  std::string battles() const;

  int place(char letter) const;
  campaign::Company& company(int index = 0) { return state.realm.companies[index]; }
  Money wealth(int index = 0);

  std::shared_ptr<const Edition> edition;
  campaign::State state;
  SecretDice dice = SecretDice::seeded(1);
  Cues cues;
};

}  // namespace othismos
