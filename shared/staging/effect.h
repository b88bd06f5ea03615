// How spells, conditions and other happenings look on the board. docs/makers/effects.md has the
// format.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "shared/reading/faults.h"
#include "shared/reading/words.h"

namespace othismos {

// Copies of one drawing that all move in one way. Lengths are in tiles.
struct EffectLayer {
  enum class Move { fly, beam, show, rise, scatter, whirl, grow, spread };
  enum class Place { aim, user, area, end, sky };

  Move move = Move::show;
  std::string drawing;  // Empty for the icon of what is shown.
  Place from = Place::user;
  Place at = Place::aim;
  // An effect is let go at -1, lands at 0, and is over at 1.
  std::array<float, 2> during{0, 1};
  int count = 1;
  float size = 1;
  float height = 0;
  float radius = 0;
  float spin = 0;  // In turns.
  float stagger = 0;
  std::uint32_t colour = 0xFFFFFF;
  bool low = false;
  bool upright = false;
  bool flicker = false;
};

struct EffectLook {
  std::vector<EffectLayer> layers;
  float shake = 0;
};

// How a unit looks while it has a condition.
struct ConditionLook {
  enum class Part { head, body, feet };

  std::string clip;
  std::optional<float> frozen;  // The share of the clip at which it stands still.
  std::string drawing;
  Part on = Part::head;
};

struct EffectLooks {
  ByName<EffectLook> effects;  // By their tables' whole names, such as "spell.paean".
  ByName<ConditionLook> conditions;
};

// A faulty look is left out.
EffectLooks read_effects(std::string_view text, const std::string& file, Faults& faults);

}  // namespace othismos
