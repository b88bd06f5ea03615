// A company's coins and baggage, taken as one.
#pragma once

#include "server/rules/campaign/state.h"
#include "server/rules/refusal.h"

namespace othismos::campaign {

Purse coins_of(const Company& company);
Verdict check_wealth(const Company& company, Money price);
// Each hero in turn pays what he can. The company must have enough.
void pay(Company& company, Money price);
// The coins that went and came, since the company had `before`.
wire::Receipt receipt_since(const Purse& before, const Company& company);

// A hero with room in the bag; if possible, one who lives and can use the ware. Null if there is
// none.
Hero* porter_for(const Content& content, Company& company, const Ware& ware);
// Gives it to a porter, or else to the first hero, over the limit of the bag. Returns who has it.
const Hero& entrust(const Content& content, Company& company, const Ware& ware);
// The first hero who owns it, and has it in the bag.
std::optional<int> bearer_of(const Company& company, const Ware& ware);

// Whether the deck holds one that is not on loan.
Verdict check_owned(const Company& company, const Card& card);

// The modifier of its best living speaker.
int reaction_to(const Realm& realm, const Company& company);

}  // namespace othismos::campaign
