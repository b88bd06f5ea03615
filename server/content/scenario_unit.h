#pragma once

#include "server/content/rule_words.h"
#include "server/rules/skirmish/state.h"

namespace othismos {

// Adds a scenario's unit: a class, a ready-made hero or a creature, changed by settings such as
// "dex=15". The caller places it.
skirmish::Unit& add_written_unit(skirmish::State& state, skirmish::Identity identity,
                                 std::string_view kind, std::span<const std::string> settings,
                                 const Where& where);

}  // namespace othismos
