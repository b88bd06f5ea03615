// Find a rival. All are for a commit.
#pragma once

#include "server/net/club/occasion.h"
#include "server/store/tables/tables.h"

namespace othismos {

// What it wants must have passed check_duel. To ask again for the same keeps its place.
void begin_search(Tables& tables, const Occasion& at, const wire::Person& seeker,
                  const wire::Seek& wanted);
// After the account has blocked or unblocked someone.
void note_blocks_in_search(Tables& tables, const AccountId& account);
// Makes a table for each two who suit each other by now. It does nothing while another node is at
// it.
void pair_seekers(Tables& tables, const Occasion& at);

}  // namespace othismos
