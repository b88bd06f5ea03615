#pragma once

#include "client/modules/module.h"
#include "client/state/joined_match.h"

namespace othismos {

// The way into a battle: the two sides march on, under the name of the ground.
class Transition : public Module {
 public:
  explicit Transition(const JoinedMatch& joined) : joined_(joined) {}

  void appear() override { seconds_ = 0; }
  void update(float seconds) override { seconds_ += seconds; }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  const JoinedMatch& joined_;
  float seconds_ = 0;
};

}  // namespace othismos
