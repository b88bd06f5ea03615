#include "server/ai/campaign/errands.h"
#include "server/rules/story/conditions.h"

namespace othismos::campaign {
namespace {

// In gold pieces, roughly.
int worth_of(const Outcome& outcome) {
  const auto when = [](const auto& effect, int worth) { return effect ? worth : 0; };
  return (outcome.coins - outcome.pay).copper / worth(1, Coin::gold).copper +
         outcome.experience / 30 - 4 * outcome.wounds + 30 * outcome.delay +
         15 * outcome.allies.men + when(outcome.mend, 40) + when(outcome.ware, 25) -
         when(outcome.lose, 25) + when(outcome.card, 5) + when(outcome.heal, 10) +
         when(outcome.hero, 40) + when(outcome.route, 5) - when(outcome.rouse, 300) +
         when(outcome.step || outcome.finish || outcome.next, 150) - when(outcome.fail, 100) -
         when(outcome.fight, 40);
}

}  // namespace

wire::Vote choose_vote(const Realm& realm, ForceId id) {
  const Council& council = *realm.council_of(id);
  wire::Vote vote;
  vote.set_event(council.event->id);
  if (council.voters.front().company != id) return vote;

  int best = std::numeric_limits<int>::min();
  for (int index = 0; index < count(council.event->choices); ++index) {
    if (check_choice(realm, council, index)) continue;
    const Choice& choice = council.event->choices[index];
    const int ways = choice.check ? attempt_at(realm, council, choice).needed : 20;
    const int expected =
        ways * worth_of(choice.outcome(true)) + (20 - ways) * worth_of(choice.outcome(false));
    if (expected > std::exchange(best, std::max(best, expected))) vote.set_choice(index);
  }
  return vote;
}

}  // namespace othismos::campaign
