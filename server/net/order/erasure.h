// Deleting an account. It is shut out at once, its name is taken off one match at a time, and then
// the rest is erased.
#pragma once

#include <functional>

#include "server/rules/refusal.h"
#include "server/store/ids.h"

namespace othismos {

class Shard;

// Its connections are given `farewell`.
void erase_account(Shard& shard, const AccountId& id, const std::string& farewell,
                   const std::function<void(const Verdict&)>& done);
// Takes up any that a crash or a lost node has cut short.
void finish_erasures(Shard& shard);

}  // namespace othismos
