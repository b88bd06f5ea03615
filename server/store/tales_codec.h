// The parts of a campaign that towns and events make, to and from the journal.
#pragma once

#include "proto/stored.h"
#include "server/rules/campaign/state.h"

namespace othismos::campaign {

stored::Stall encode_stall(Stand stand, const Stall& stall);
stored::Wager encode_wager(const Wager& wager);
stored::Quarrel encode_quarrel(const Quarrel& quarrel);
stored::Story encode_story(const Story& story);
stored::Council encode_council(const Council& council);

std::pair<Stand, Stall> decode_stall(const Content& content, const stored::Stall& in);
Wager decode_wager(const Content& content, const stored::Wager& in);
Quarrel decode_quarrel(const Content& content, const stored::Quarrel& in);
Story decode_story(const Content& content, const stored::Story& in);
Council decode_council(const Content& content, const stored::Council& in);

}  // namespace othismos::campaign
