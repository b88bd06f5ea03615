// What players report, and what a moderator is shown of it.
#pragma once

#include "server/rules/refusal.h"
#include "server/store/tables/tables.h"

namespace othismos {

// For a commit. The line and its context are taken from what the server has kept, and only from
// what the reporter could hear.
Verdict file_report(Tables& tables, const wire::Person& reporter, const wire::FileReport& report);
wire::Docket docket_for(Tables& tables, const AccountId& moderator);

}  // namespace othismos
