// The requests that are more than a message to a room. Each returns its refusal, if it has one.
#pragma once

#include "server/net/request.h"

namespace othismos {

// greeting.cpp
Verdict handle_hello(Request& request);
Verdict handle_get_status(Request& request);
Verdict handle_ping(Request& request);

// account.cpp
Verdict handle_set_password(Request& request);
Verdict handle_party(Request& request);
Verdict handle_levy(Request& request);

// downloads.cpp
Verdict handle_get_library(Request& request);
Verdict handle_get_replay(Request& request);

// matches.cpp
Verdict handle_list_matches(Request& request);
Verdict handle_create_match(Request& request);
Verdict handle_join_match(Request& request);
Verdict handle_rematch(Request& request);
Verdict handle_set_player(Request& request);
Verdict handle_command(Request& request);

// chat.cpp
Verdict handle_say(Request& request);
Verdict handle_mark(Request& request);

}  // namespace othismos
