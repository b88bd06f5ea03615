// Who hears what is said, when it is said and when it is read again.
#pragma once

#include "proto/stored.h"
#include "server/match/outbox.h"

namespace othismos {

// What the peer says at that match, with the name that it has there.
stored::Line line_at(const stored::Match& match, const Peer& speaker, const wire::Said& said);
bool may_hear(const stored::Line& line, const AccountId& account);

}  // namespace othismos
