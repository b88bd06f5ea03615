// A levy that is bought from a city's budget.
#pragma once

#include "server/rules/content.h"
#include "server/rules/refusal.h"

namespace othismos::phalanx {

struct Levy {
  std::string name;
  const City* city = nullptr;
  std::vector<Recruit> men;  // The first leads it.
  bool operator==(const Levy&) const = default;
};

Levy ready_made(const City& city);

int cost_of(const Recruit& man);
int cost_of(const Levy& levy);

// Whether it may take the field.
Verdict check_levy(const Tunables& rules, const Levy& levy);

}  // namespace othismos::phalanx
