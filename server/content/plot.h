// What can be judged only of a world's quests and events together.
#pragma once

#include <functional>

#include "server/rules/content.h"
#include "shared/reading/faults.h"

namespace othismos {

// Where a table, such as "quest.golden-fleece", is defined.
using Locator = std::function<Where(const std::string& table)>;

// Gives the world its events and its main quest. A step that leads nowhere is a fault, as is a
// step, an event or a flag that no play can reach.
void weave_plot(const Content& content, campaign::World& world, const Locator& where,
                Faults& faults);

}  // namespace othismos
