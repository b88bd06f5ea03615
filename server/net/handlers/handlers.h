// The requests that are more than a message to a room. Each returns its refusal, if it has one.
#pragma once

#include "server/net/requests.h"

namespace othismos {

// greeting.cpp
Verdict handle_hello(const Request& request);
Verdict handle_get_status(const Request& request);
Verdict handle_ping(const Request& request);

// account.cpp
Verdict handle_set_password(const Request& request);
Verdict handle_party(const Request& request);
Verdict handle_levy(const Request& request);

// downloads.cpp
Verdict handle_get_library(const Request& request);
Verdict handle_get_replay(const Request& request);

// matches.cpp
Verdict handle_list_matches(const Request& request);
Verdict handle_create_match(const Request& request);
Verdict handle_join_match(const Request& request);
Verdict handle_rematch(const Request& request);
Verdict handle_set_player(const Request& request);
Verdict handle_command(const Request& request);
Verdict handle_preview(const Request& request);

// chat.cpp
Verdict handle_say(const Request& request);
Verdict handle_mark(const Request& request);

}  // namespace othismos
