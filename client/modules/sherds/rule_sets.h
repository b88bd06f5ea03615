// The rules of Ostraka, as they are offered and told.
#pragma once

#include "proto/wire.h"

namespace othismos {

constexpr int rule_sets = 6;
wire::CardsOptions rule_set(int index);
// "Same, Plus"
std::string rules_name(const wire::CardsOptions& rules);
// A sentence for each that is in force.
std::vector<std::string> rules_in_words(const wire::CardsOptions& rules);

}  // namespace othismos
