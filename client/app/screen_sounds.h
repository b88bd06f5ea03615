#pragma once

#include "client/app/router.h"

namespace othismos {

// What is heard on the screen that is shown. One that has no sound of its own, such as the
// settings, goes on with what was heard `before`.
Soundscape soundscape_on(const Router& router, const Soundscape& before);

}  // namespace othismos
