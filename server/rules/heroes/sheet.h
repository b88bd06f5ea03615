// A fighter's public figures, put into words for its card.
#pragma once

#include "server/rules/heroes/figures.h"

namespace othismos {

// Nothing for a hero who is drawn as its `art`.
std::optional<wire::Outfit> outfit_of(const Content& content, const Hero& hero);

wire::Sheet sheet_of(const Content& content, const Hero& hero, const Figures& figures);
wire::Sheet sheet_of(const Creature& creature, const Figures& figures);

}  // namespace othismos
