// What the player has chosen at a shop, a priest, a barracks or a tavern.
#pragma once

#include <set>

#include "client/link/world_view.h"
#include "client/modules/common/speech.h"

namespace othismos {

// A company before a counter. It is good until the next frame from the server.
struct CounterVisit {
  const wire::Fixture& host;
  const wire::Counter& counter;
  const wire::Camp& camp;
};

// Nothing unless the company is visiting someone.
std::optional<CounterVisit> visit_of(const WorldView& world, std::optional<int> company);

class CounterModel {
 public:
  // Of the player's own company. A visit opens the counter.
  void hear(const wire::CampaignCue& cue);
  // Brings the choices into line with what the company now has.
  void follow(const CounterVisit& visit);

  bool open() const { return open_; }
  void leave() { open_ = false; }
  // What last changed hands in this visit.
  const std::string& receipt() const { return receipt_; }

  int hero() const { return hero_; }
  void choose_hero(int id) { hero_ = id; }
  int soldier() const { return soldier_; }
  // To another hero in a shop, or another hoplite in a barracks.
  void step(const CounterVisit& visit, int way);
  bool selling() const { return selling_; }
  void set_selling(bool selling) { selling_ = selling; }
  // Those that concern whoever is chosen.
  std::vector<const wire::Deal*> deals(const wire::Counter& counter) const;

  // Cards are numbered by their places in the company's deck.
  bool holds(int card) const { return std::ranges::count(hand_, card) > 0; }
  int hand_size() const { return static_cast<int>(hand_.size()); }
  // Puts it back, or takes it if the hand has room.
  void toggle(int card);
  std::string challenge_closed(const wire::Counter::Gaming& gaming, bool for_keeps) const;
  // The hand is offered again at the next game, if the deck still has all of it.
  wire::TownCommand challenge(bool for_keeps);

  Speech speech;  // The host's.

 private:
  bool on_show(const wire::Trade& trade) const;
  void deal_hand(const CounterVisit& visit);

  bool open_ = false;
  std::string receipt_;
  int hero_ = 0;
  int soldier_ = 0;
  bool selling_ = false;
  std::vector<std::string> deck_;  // As it was when the hand was suggested.
  std::vector<int> hand_;
  int full_hand_ = 0;
  std::multiset<std::string> last_hand_;
};

}  // namespace othismos
