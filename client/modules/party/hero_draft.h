// A hero who is being made: a name, a class, and the dealt scores in the player's order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/wire.h"

namespace othismos {

class HeroDraft {
 public:
  // Keeps the player's arrangement, if these are the same scores.
  void deal(const wire::PartyView::Draft& draft);
  // The first score to be picked is lifted, and the second changes places with it.
  void pick(int ability);
  void put_down() { lifted_.reset(); }

  const std::vector<int>& scores() const { return scores_; }
  std::optional<int> lifted() const { return lifted_; }
  // Why the hero can't be made yet, if it can't.
  std::string closed() const;
  wire::PartyCommand creation() const;

  std::string name;
  wire::HeroClass hero_class = wire::FIGHTER;

 private:
  std::vector<int> scores_;
  std::optional<int> lifted_;
};

}  // namespace othismos
