// What a client is told of the phalanx's content.
#pragma once

#include "server/rules/content.h"

namespace othismos::phalanx {

wire::Pitch pitch_of(const Content& content, const Ground& ground);

// The numbers of each, in a line.
std::string figures_of(const Trait& trait);
std::string figures_of(const Ancillary& ancillary);
std::string figures_of(const Bond& bond);
std::string figures_of(const Grade& grade);
std::string figures_of(const City& city);
std::string figures_of(const Feature& feature);

}  // namespace othismos::phalanx
