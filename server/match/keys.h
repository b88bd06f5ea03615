// All that follows from a match's secret.
#pragma once

#include "proto/stored.h"
#include "server/rules/values.h"

namespace othismos {

// As much of it as everyone may know by now.
wire::DiceSeal seal_of(const stored::Match& match);
std::string dice_key_of(const stored::Match& match);

// The code that lets a guest in: to a side's own view, or to what any spectator sees. It is worked
// out when needed, so it is stored nowhere.
std::string invite_to(const stored::Match& match, Audience view);
bool is_invite(const std::string& code, const stored::Match& match, Audience view);
bool is_any_invite(const std::string& code, const stored::Match& match);

}  // namespace othismos
