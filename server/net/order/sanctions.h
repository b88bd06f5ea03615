// Mutes, kicks and bans, by the operator or a moderator.
#pragma once

#include <variant>

#include "server/rules/refusal.h"
#include "server/store/tables/tables.h"

namespace othismos {

// What the one on whom it falls is told.
Refusal refusal_for(Tables& tables, const wire::Sanction& sanction);
Verdict check_unmuted(Tables& tables, const AccountId& account);

// For a commit. With no moderator, it is the operator's. Returns what it has put in the log.
std::variant<std::string, Refusal> keep_order(Tables& tables, const wire::Moderate& order,
                                              const std::optional<wire::Person>& moderator);
// As: banned 192.0.2.0/24 for 2 hours: "Spam"
std::string sanction_in_words(const wire::Sanction& sanction, std::int64_t now);

}  // namespace othismos
