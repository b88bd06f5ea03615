#pragma once

#include "server/rules/content.h"

namespace othismos {

// A piece of gear against what a hero has in its place.
struct Comparison {
  GearSlot slot = wire::IN_BAG;
  int gain = 0;      // Above 0 if it is the better.
  std::string text;  // "armour class 5 → 3 · move 12 → 9"
};

// Nothing for a ware that the hero can't put on.
std::optional<Comparison> compare_with_worn(const Content& content, const Hero& hero,
                                            const Ware& ware);

}  // namespace othismos
