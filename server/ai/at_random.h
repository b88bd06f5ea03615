#pragma once

#include "server/rules/dice.h"

namespace othismos::ai {

// Each kind of command is as likely as any other, and so is each command of a kind.
wire::Command at_random(const wire::Prompt& prompt, Dice& dice);

}  // namespace othismos::ai
