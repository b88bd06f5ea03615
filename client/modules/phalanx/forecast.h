// The card that says what a click would bring, in the server's own figures.
#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

void paint_forecast(const Stage& stage, const wire::ActOption& option);
void paint_forecast(const Stage& stage, const wire::ShoveOption& option);

// In the forecast's place: the pause in a picture, or else how each line stands.
void paint_situation(const Stage& stage, const std::string& hint);

}  // namespace othismos
