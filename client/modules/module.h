#pragma once

#include "client/state/client.h"
#include "client/ui/ui.h"

namespace othismos {

enum class Screen { overture, menu, lobby, party, camp, world, transition, battle, phalanx };

// One screen. It lives as long as the program, so the player finds it as it was left.
class Module {
 public:
  Module() = default;
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  virtual ~Module() = default;

  // Every module hears every frame, whether it is shown or not.
  virtual void hear(const wire::ServerFrame& /*frame*/) {}
  virtual void appear() {}
  virtual void update(float /*seconds*/) {}

  // Paints, and answers the input. Returns the screen to go to, if it asks for another.
  virtual std::optional<Screen> draw(Ui& ui) = 0;
};

}  // namespace othismos
