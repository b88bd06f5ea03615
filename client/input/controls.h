// The names of keys and buttons: for the player, and in the settings file.
#pragma once

#include <optional>

#include "client/input/events.h"

namespace othismos {

// Whose letters the gamepad in use has on its buttons.
enum class PadLettering : std::uint8_t { xbox, playstation, nintendo };

Device device_of(const Control& control);
// Whether a letter follows its press.
bool writes(Chord chord);

// As a player would call it: "E", "Shift+Tab", "Right click", "LB". Empty for a key that can't be
// bound, such as Shift alone.
std::string label_of(const Control& control, PadLettering lettering = PadLettering::xbox);

// As the settings file has it: a key by its label, and a button by its place.
std::string id_of(const Control& control);
// In any case of letters.
std::optional<Control> control_named(Device device, const std::string& id);

}  // namespace othismos
