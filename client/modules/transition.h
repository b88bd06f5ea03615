#pragma once

#include "client/modules/module.h"
#include "client/state/attendance.h"

namespace othismos {

// The way into a battle: the two sides march on, under the name of the ground.
class Transition : public Module {
 public:
  explicit Transition(const Attendance& attendance) : attendance_(attendance) {}

  void appear() override { seconds_ = 0; }
  void update(float seconds) override { seconds_ += seconds; }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  const Attendance& attendance_;
  float seconds_ = 0;
};

}  // namespace othismos
