#include "server/rules/town/town.h"

#include "server/rules/town/gifts.h"
#include "server/rules/town/streets.h"
#include "server/rules/town/trade.h"
#include "server/rules/town/wager.h"

namespace othismos::campaign {

Verdict check_at_leisure(const State& state, ForceId id) {
  if (state.engaged(id)) return refuse(Refusal::WRONG_TIME, "Your company is in a battle.");
  if (state.realm.council_of(id))
    return refuse(Refusal::WRONG_TIME, "Your company has something to decide first.");
  return {};
}

Verdict check_in_town(const State& state, ForceId id, const wire::TownCommand& command) {
  const Realm& realm = state.realm;
  const Company& company = *realm.company(id);
  // A game holds its own stakes, so it can go on elsewhere. But not during a battle, whose heroes
  // come back with the purses that they went in with.
  if ((command.has_card() || command.has_forfeit()) && !state.engaged(id))
    return check_in_wager(company, command);
  if (auto refusal = check_at_leisure(state, id)) return refusal;
  if (realm.below(company.spot) && !command.has_gift())
    return refuse(Refusal::WRONG_TIME, "Climb out of the dark first.");
  if (command.has_walk()) return check_walk(realm, company, command.walk());
  if (command.has_visit()) return check_visit(realm, company, command.visit());
  if (command.has_trade()) return check_trade(realm, company, command.trade());
  if (command.has_gift()) return check_gift(state, id, command.gift());
  if (command.has_challenge()) return check_challenge(realm, company, command.challenge());
  return refuse(Refusal::MALFORMED, "That is nothing that can be done in a town.");
}

void act_in_town(const Play& play, ForceId id, const wire::TownCommand& command) {
  if (command.has_card() || command.has_forfeit()) play_in_wager(play, id, command);
  if (command.has_walk()) walk(play, id, command.walk());
  if (command.has_visit()) visit(play, id, command.visit());
  if (command.has_trade()) make_trade(play, id, command.trade());
  if (command.has_gift()) give(play, id, command.gift());
  if (command.has_challenge()) challenge_house(play, id, command.challenge());
}

}  // namespace othismos::campaign
