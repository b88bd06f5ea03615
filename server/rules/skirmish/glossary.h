// The numbers of the skirmish's content, put into words.
#pragma once

#include "server/rules/talent.h"

namespace othismos::skirmish {

// Each in a line.
std::string line_of(const Condition& condition);
std::string line_of(const Creature& creature);
std::string line_of(const Harm& harm);
std::string line_of(const Spell& spell);
std::string line_of(const Talent& talent);
std::string line_of(const Terrain& terrain);
std::string line_of(const Trap& trap);
std::string line_of(const Ware& ware);

// Without its range and area.
std::string effects_of(const Power& power);

// For a forecast: "Beset +4".
std::string note_of(const Edge& edge, bool defends);

// "when charging"
std::string_view words_for(Circumstance when);

}  // namespace othismos::skirmish
