// A side's story as it is shown. What a choice would lead to is never here.
#pragma once

#include "server/rules/campaign/state.h"

namespace othismos::campaign {

wire::Dilemma show_dilemma(const Realm& realm, const Council& council);
wire::Note show_note(const Story& story, int number);
wire::Quest show_quest(const Realm& realm, Side side, const Quest& quest);

}  // namespace othismos::campaign
