#pragma once

#include <vector>

#include "proto/wire.h"

namespace othismos {

// Every command that a prompt offers, grouped by kind. No group is empty.
std::vector<std::vector<wire::Command>> answers_to(const wire::Prompt& prompt);

}  // namespace othismos
