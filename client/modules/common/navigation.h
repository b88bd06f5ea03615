// How a screen asks to go elsewhere, or to put something before the player.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "client/state/notice.h"

namespace othismos {

// Their order means nothing.
enum class Screen : std::uint8_t {
  overture,
  menu,
  servers,
  settings,
  replays,
  trial,
  lobby,
  people,
  ladder,
  profile,
  tournaments,
  bracket,
  docket,
  party,
  levy,
  parlour,
  school,
  reference,
  camp,
  world,
  town,
  dungeon,
  journal,
  tale,
  cards,
  draft,
  transition,
  battle,
  phalanx,
};

// For what can't be undone. It is a modal layer, whose buttons are named "agree" and "decline".
struct Question {
  std::string title;
  std::string text;
  std::string agree;  // The label of the button that does it.
  // It runs in a later frame, and only if the screen that asked is still shown. So it must hold
  // copies, and look again at whatever may have changed.
  std::function<void()> then;
};

// Each call takes effect once the screen's callback has returned.
class Navigation {
 public:
  Navigation() = default;
  Navigation(const Navigation&) = delete;
  Navigation& operator=(const Navigation&) = delete;
  virtual ~Navigation() = default;

  // On top of the stack; or, if it is in the stack already, back down to it. A match's screen is
  // that of the match in hand, and one with nothing to show gives way to the one behind it.
  virtual void open(Screen screen) = 0;
  // To wherever the player came from. The `back` action does this if the screen has no use for it.
  virtual void back() = 0;
  // To the match in hand, as it was left.
  virtual void resume() = 0;
  virtual void ask(Question question) = 0;
  // On the line at the foot of the screen.
  virtual void tell(std::string words, Tone tone) = 0;
};

}  // namespace othismos
