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
Verdict handle_get_modded_content(Request& request);
Verdict handle_get_replay(Request& request);

// matches.cpp
Verdict handle_list_matches(Request& request);
Verdict handle_create_match(Request& request);
Verdict handle_join_match(Request& request);
Verdict handle_rematch(Request& request);
Verdict handle_try_from(Request& request);
Verdict handle_watch_best(Request& request);
Verdict handle_call_off(Request& request);
Verdict handle_set_draw_offer(Request& request);
Verdict handle_set_player(Request& request);
Verdict handle_command(Request& request);

// chat.cpp
Verdict handle_say(Request& request);
Verdict handle_whisper(Request& request);
Verdict handle_get_talk(Request& request);
Verdict handle_mark(Request& request);

// rivals.cpp
Verdict handle_get_circle(Request& request);
Verdict handle_get_profile(Request& request);
Verdict handle_set_bond(Request& request);
Verdict handle_get_ladder(Request& request);
Verdict handle_seek(Request& request);

// tournaments.cpp
Verdict handle_create_tournament(Request& request);
Verdict handle_tournament_order(Request& request);
Verdict handle_list_tournaments(Request& request);

// order.cpp
Verdict handle_file_report(Request& request);
Verdict handle_get_docket(Request& request);
Verdict handle_moderate(Request& request);
Verdict handle_get_own_data(Request& request);
Verdict handle_delete_account(Request& request);

}  // namespace othismos
