#include "server/ai/at_random.h"

#include "server/rules/values.h"
#include "shared/answers.h"

namespace othismos::ai {

wire::Command at_random(const wire::Prompt& prompt, Dice& dice) {
  const auto groups = answers_to(prompt);
  const auto& group = groups[dice.pick(count(groups))];
  return group[dice.pick(count(group))];
}

}  // namespace othismos::ai
