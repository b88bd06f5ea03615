#include "server/rules/definitions.h"

namespace othismos {

bool Power::hostile() const {
  const auto* inflict = effect<does::Inflict>();
  const bool moves = effect<does::Drive>() || effect<does::Swap>();
  return strike || effect<does::Damage>() || (moves && aim != Aim::ally) ||
         (inflict && inflict->affliction.condition->harmful);
}

}  // namespace othismos
