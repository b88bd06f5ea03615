// What players see of each other.
#pragma once

#include "server/rules/refusal.h"
#include "server/store/moment.h"
#include "server/store/tables/tables.h"

namespace othismos {

Refusal no_such_player();
// `name` is to be looked up, if it is not empty.
wire::Circle circle_of(Tables& tables, const AccountId& own, const std::string& name, Moment now);
wire::Profile profile_of(Tables& tables, const stored::Account& account, const AccountId& viewer);
// For a commit.
Verdict set_bond(Tables& tables, const AccountId& own, const AccountId& other,
                 wire::SetBond::Kind kind);

}  // namespace othismos
