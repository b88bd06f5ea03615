#include "server/content/art_totals.h"

#include "shared/drawing_limits.h"

namespace othismos {

void check_art_totals(const Bundle& bundle, Faults& faults) {
  const Where where{bundle.name_of("art")};
  const auto assets = assets_in(bundle);
  if (const std::size_t count = drawings_in(bundle).size() + assets.size(); count > most_drawings) {
    faults.add({where, fmt::format("there are {} drawings and TOML files, and may be {}", count,
                                   most_drawings)});
  }
  for (const AssetBudget budget : {sound_budget, ambience_budget, effect_budget, region_budget}) {
    std::size_t bytes = 0;
    for (const auto& [name, text] : assets) {
      if (name.starts_with(budget.prefix)) bytes += text.size();
    }
    if (bytes <= budget.bytes) continue;
    faults.add({where, fmt::format("the files {}* come to {} KiB, and may be {}", budget.prefix,
                                   (bytes + 1023) >> 10, budget.bytes >> 10)});
  }
}

}  // namespace othismos
