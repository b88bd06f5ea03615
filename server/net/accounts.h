// What tokens, names and passwords mean. Reading an account that is damaged throws
// std::runtime_error.
#pragma once

#include <set>

#include "server/rules/refusal.h"
#include "server/store/tables/tables.h"

namespace othismos {

std::optional<stored::Account> with_token(AccountTable& accounts, const std::string& token);
// The one whose password is set under that name or, failing that, the only one like it.
std::optional<stored::Account> with_login(AccountTable& accounts, const std::string& name);
// Some of those that have, or have had, a name like it.
std::set<AccountId> bearing(AccountTable& accounts, const std::string& name);
// Another account has set a password under a name like it, and it is not this one's own login.
bool is_unproved(AccountTable& accounts, const AccountId& id, const std::string& name);

bool is_moderator(AccountTable& accounts, const AccountId& id);
// Returns whether the name or the day is new.
bool note_visit(stored::Account& account, const std::string& name);

// These three are for a commit.
// Claims the name as the login of the account, which must be locked, in place of any other. Every
// token but one that is spared is revoked, and those who used them are dismissed with `farewell`.
Verdict set_password(Tables& tables, stored::Account account, const std::string& name,
                     const std::string& hash, const std::string& farewell,
                     const std::string& spared_token = "");
// On every node.
void dismiss_account(Tables& tables, const AccountId& id, const Refusal& reason,
                     const std::string& spared_token = "");
// So that every node looks again at those who wear a name like it.
void proclaim_claim(Tables& tables, const std::string& name);

}  // namespace othismos
