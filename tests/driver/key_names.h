// Keys as X names them, and what they write on an American keyboard.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/input/events.h"

namespace othismos {

// Such as "ctrl+shift+z". Both throw std::invalid_argument for a key that they don't know.
std::string x_name_of(Chord chord);
Chord chord_with_x_name(std::string name);

// Empty if it writes nothing.
std::string written_by(Chord chord);
std::optional<Chord> chord_that_writes(const std::string& letter);

// Splits UTF-8 into its characters.
std::vector<std::string> characters_in(const std::string& text);

}  // namespace othismos
