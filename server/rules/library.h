#pragma once

#include "server/rules/content.h"

namespace othismos {

// The public face of the content: its glossary and its maps, without their secrets.
wire::Library library_of(const Content& content);

std::string describe_band(const std::vector<const Creature*>& band);
wire::Ground ground_of(const Content& content, const Map& map);

}  // namespace othismos
