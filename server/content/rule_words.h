// The values of the rules that are written as words: dice, money, slots and objectives.
#pragma once

#include "server/rules/content.h"
#include "shared/reading/words.h"

namespace othismos {

class Value;

inline constexpr std::array slot_names{"bag", "melee", "missile", "armour", "shield"};
inline constexpr std::array objective_names{"rout", "hold", "escape", "slay"};

Throw read_throw(std::string_view word, const Where& where);
Money read_money(std::string_view word, const Where& where);

// Nothing if the key is absent or faulty.
std::optional<Throw> dice_in(const Value& value);
std::optional<Money> money_in(const Value& value);

}  // namespace othismos
