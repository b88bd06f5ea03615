#include "server/rules/phalanx/levy.h"

namespace othismos::phalanx {

Levy ready_made(const City& city) { return {city.name, &city, city.ready_made}; }

int cost_of(const Recruit& man) {
  return man.grade->cost + (man.trait ? man.trait->cost.value_or(0) : 0) +
         (man.ancillary ? man.ancillary->cost.value_or(0) : 0);
}

int cost_of(const Levy& levy) {
  int cost = 0;
  for (const Recruit& man : levy.men) cost += cost_of(man);
  return cost;
}

Verdict check_levy(const Tunables& rules, const Levy& levy) {
  if (count(levy.men) < rules.least_levy || count(levy.men) > rules.full_levy()) {
    return refuse(Refusal::NOT_ALLOWED, "A levy has {} to {} men, and this one has {}.",
                  rules.least_levy, rules.full_levy(), count(levy.men));
  }
  for (const Recruit& man : levy.men) {
    if (man.trait && !man.trait->cost)
      return refuse(Refusal::NOT_ALLOWED, "{} is not for sale.", man.trait->name);
    if (man.ancillary && !man.ancillary->cost)
      return refuse(Refusal::NOT_ALLOWED, "{} is not for sale.", man.ancillary->name);
  }
  if (cost_of(levy) <= levy.city->budget) return {};
  return refuse(Refusal::NOT_ALLOWED, "This levy costs {}, and {} has {} to spend.", cost_of(levy),
                levy.city->name, levy.city->budget);
}

}  // namespace othismos::phalanx
