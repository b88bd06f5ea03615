// A hero who is being made: a name, a class, looks, and the dealt scores in the player's order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/state/lore.h"

namespace othismos {

class HeroDraft {
 public:
  using Class = wire::PartyView::ClassView;

  // Keeps the player's arrangement, if these are the same scores.
  void deal(const wire::PartyView::Draft& draft);
  // The first score to be picked is lifted, and the second changes places with it.
  void pick(int ability);
  void put_down() { lifted_.reset(); }

  const std::vector<int>& scores() const { return scores_; }
  std::optional<int> lifted() const { return lifted_; }
  // Why the hero can't be made yet, if it can't.
  std::string closed() const;
  // As the hero would be pictured in that class.
  wire::Outfit outfit(const Class& as, const Lore& lore) const;
  // An empty one if the party offers none.
  const Class& chosen_class(const wire::PartyView& party) const;
  wire::PartyCommand creation(const wire::PartyView& party, const Lore& lore) const;

  std::string name;
  int class_index = 0;               // Among the party's classes.
  std::optional<wire::Looks> looks;  // Until they are chosen, each class suggests its own.

 private:
  std::vector<int> scores_;
  std::optional<int> lifted_;
  int seed_ = 0;
};

}  // namespace othismos
