// The parts of the phalanx screen that only tell.
#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

// The masthead, with the sun as far along as the meter has run down.
void paint_sky(const Stage& stage, const std::string& status);

void paint_hoplite_card(const Stage& stage, int id);

void paint_forecast(const Stage& stage, const wire::ActOption& option);
void paint_forecast(const Stage& stage, const wire::ShoveOption& option);

// In the forecast's place: the pause in a picture, or else how each line stands.
void paint_situation(const Stage& stage, const std::string& hint);

void paint_result(const Stage& stage);

}  // namespace othismos
