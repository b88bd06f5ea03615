#pragma once

#include "client/state/sounds.h"

namespace othismos {

// Sounds that have music and ambience as well as noises.
struct Soundscapes : Sounds {
  Soundscape soundscape;  // The handler keeps it to the screen that is shown.
};

}  // namespace othismos
