#include "server/content/rule_words.h"

#include "shared/reading/fields.h"

namespace othismos {

Throw read_throw(std::string_view word, const Where& where) {
  const auto dice = parse_throw(word);
  if (!dice) {
    where.fail("\"{}\" is not a dice expression such as 2d4+1 (at most 20 dice of 100 sides)",
               word);
  }
  return *dice;
}

Money read_money(std::string_view word, const Where& where) {
  const auto money = parse_money(word);
  if (!money) {
    where.fail(R"("{}" is not a sum such as "4 gp 16 sp": whole numbers of cp, sp, ep, gp or pp, )"
               "worth up to 65535 pp",
               word);
  }
  return *money;
}

std::optional<Throw> dice_in(const Value& value) {
  return value.parsed<Throw>(R"(dice in quotes, such as "2d4+1")", read_throw);
}

std::optional<Money> money_in(const Value& value) {
  return value.parsed<Money>(R"(a sum in quotes, such as "15 gp")", read_money);
}

}  // namespace othismos
