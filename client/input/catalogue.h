// What is known of each action: its names, where it is on offer, and its usual controls.
#pragma once

#include <optional>
#include <span>

#include "client/input/actions.h"
#include "client/input/events.h"

namespace othismos {

// Where an action can be on offer.
enum class Scope : std::uint8_t {
  anywhere,
  screens,
  match,
  numbered,
  skirmish,
  phalanx,
  map,
  town,
  shop,
  replay,
};

// Whether some screen has both on offer, so that they must not share a control by accident.
bool overlap(Scope a, Scope b);

struct ActionEntry {
  Action action;
  const char* id;  // In the settings file.
  const char* label;
  Scope scope;
  Chord key;  // Unknown if it has none.
  std::optional<PadButton> pad;
};

// In the order of the enum.
std::span<const ActionEntry> all_actions();
const ActionEntry& entry_of(Action action);

// Whether holding its control down asks for it again and again.
bool repeats_when_held(Action action);

}  // namespace othismos
