// What a player can choose of a hero's looks, and what is suggested.
#pragma once

#include <span>

#include "client/state/lore.h"

namespace othismos {

// One field of the Looks.
struct Feature {
  const char* name;
  const char* label;
  const char* folder;  // Of its drawings. Null for the dye.
  bool may_be_none;
  const std::string& (wire::Looks::*in)() const;
  std::string* (wire::Looks::*changeable_in)();
};

// All but the blazon, which is picked by its picture.
std::span<const Feature> chosen_by_name();
const Feature& blazon_feature();

// Those that would show on that body. An empty name is for none.
std::vector<std::string> options_for(const Feature& feature, const wire::Looks& looks,
                                     const Lore& lore);
// To the next option, or with -1 the one before. What a new body can't wear is taken off.
void step_feature(wire::Looks& looks, const Feature& feature, int way, const Lore& lore);
// "raised-corinthian" is "Raised corinthian".
std::string option_label(std::string name);

// Looks that suit the class, and arms to be pictured with. The same seed gives the same.
wire::Outfit suggested_outfit(wire::HeroClass hero_class, int seed, const Lore& lore);
// Any at all, on the same body.
wire::Looks looks_by_lot(const std::string& body, int seed, const Lore& lore);

}  // namespace othismos
