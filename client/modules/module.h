#pragma once

#include "client/state/client.h"
#include "client/ui/ui.h"

namespace othismos {

enum class Screen {
  // The client's own.
  overture,
  menu,
  settings,
  replays,
  // These need a server.
  lobby,
  party,
  parlour,
  school,
  reference,
  // Each match has its own of these.
  camp,
  world,
  town,
  journal,
  tale,
  cards,
  transition,
  battle,
  phalanx,
  // No screens: the match in hand, as it was left; and wherever the player came from.
  resume,
  back
};

constexpr bool of_a_match(Screen screen) { return screen >= Screen::camp; }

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
  // False while it has something to show that no other screen should cut short.
  virtual bool settled() const { return true; }

  // Paints, and answers the input. Returns the screen to go to, if it asks for another.
  virtual std::optional<Screen> draw(Ui& ui) = 0;
};

}  // namespace othismos
