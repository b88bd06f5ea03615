// The ways that an AI's company would take.
#pragma once

#include "server/rules/campaign/paths.h"

namespace othismos::campaign {

struct Wish {
  DayOrder::Kind kind = DayOrder::REST;
  int target = 0;
};

// Whether it wants a rest, or a temple.
bool is_worn(const Realm& realm, const Company& company);

// In tenths of a day, and then some for each place that is best gone round.
class Wayfinder {
 public:
  Wayfinder(const Realm& realm, ForceId id, Dice& whim);

  int cost_to(int place) const { return ways_.cost[place]; }
  // A rest, if it is there.
  Wish go_to(int place) const;
  // Its own start, if none suits.
  int nearest(const std::function<bool(int place)>& suits) const;
  // A rest, or a march to a temple. Nothing while it is fit to go on.
  std::optional<Wish> recover() const;

 private:
  const Realm& realm_;
  const Company& company_;
  Ways ways_;
};

}  // namespace othismos::campaign
