// What a set battle has in store: speech, and waves.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// Plays each beat whose time has come. A wave comes early if the field would else be clear.
void follow_script(const Play& play);

}  // namespace othismos::skirmish
