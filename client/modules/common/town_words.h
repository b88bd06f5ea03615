// What a town's people and doors are called, and what was paid at them.
#pragma once

#include "client/modules/common/words.h"

namespace othismos {

inline bool has_counter(const wire::Fixture& fixture) {
  return fixture.kind() >= wire::Fixture::SHOP && fixture.kind() <= wire::Fixture::TAVERN;
}

inline const char* name_of(wire::Fixture::Kind kind) {
  constexpr std::array kinds{"",       "Shop",           "Priest", "Barracks",
                             "Tavern", "To be searched", "A foe",  "A door"};
  return name_in(kinds, kind);
}

inline const char* kind_of(const wire::Fixture& fixture) {
  return fixture.emptied() ? "Searched" : name_of(fixture.kind());
}

inline const std::string& face_of(const wire::Fixture& fixture) {
  return fixture.face().empty() ? fixture.art() : fixture.face();
}

// "Paid 1 platinum; change 3 gold."
inline std::string describe(const wire::Receipt& receipt) {
  if (receipt.paid().ByteSizeLong() == 0) return "Got " + describe(receipt.received()) + ".";
  const bool change = receipt.received().ByteSizeLong() > 0;
  return "Paid " + describe(receipt.paid()) +
         (change ? "; change " + describe(receipt.received()) : "") + ".";
}

}  // namespace othismos
