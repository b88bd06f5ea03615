// The mods that a request asks for.
#pragma once

#include "server/net/request.h"

namespace othismos {

// Gives `next` the present content with those mods and their needs, which may first have to be
// loaded. A step of the request.
Verdict with_mods(Request& request, const wire::List<std::string>& ids,
                  const std::function<Verdict(const Match::EditionPointer&)>& next);

// Loading a set of mods takes a good part of a second, so it is done by the thread that makes
// replays, and only so often for one account.
constexpr Labour loading_labour = Labour::replay;
Verdict pay_for_loading(const Request& request);

wire::Mod name_of_mod(const Manifest& manifest);
void offer_mods(const Stock& stock, wire::Welcome& welcome);

}  // namespace othismos
