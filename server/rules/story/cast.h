// The words in braces in a story's text: who is there, and where things were dealt.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

using Cast = ById<std::string>;

// What the words in the event's texts stand for, among those who are at the council.
Cast cast_of(const Realm& realm, const Council& council);

// What those in a quest's text stand for, at that step.
Cast cast_of(const Realm& realm, QuestStep step, const std::string& text);

// Any other braces are left as they are.
std::string with_cast(std::string text, const Cast& cast);

}  // namespace othismos::campaign
