#include "client/modules/sherds/rule_sets.h"

#include <fmt/format.h>

namespace othismos {

wire::CardsOptions rule_set(int index) {
  wire::CardsOptions rules;
  rules.set_same(index % 3 > 0);
  rules.set_wall(index % 3 > 1);
  rules.set_plus(index >= 3);
  return rules;
}

std::string rules_name(const wire::CardsOptions& rules) {
  std::vector<std::string> names;
  if (rules.same()) names.emplace_back("Same");
  if (rules.plus()) names.emplace_back("Plus");
  if (rules.wall()) names.emplace_back("Wall");
  return names.empty() ? "Plain" : fmt::to_string(fmt::join(names, ", "));
}

std::vector<std::string> rules_in_words(const wire::CardsOptions& rules) {
  std::vector<std::string> words{"A card captures each neighbour whose facing rank is lower."};
  if (rules.same()) words.emplace_back("Same: equal two touching ranks.");
  if (rules.plus()) words.emplace_back("Plus: make two touching pairs of one sum.");
  if (rules.wall()) words.emplace_back("Wall: the edge is a 10, for Same.");
  if (rules.same() || rules.plus()) words.emplace_back("Cards so taken capture in their turn.");
  return words;
}

}  // namespace othismos
