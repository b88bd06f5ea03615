#include "client/modules/cards/primer.h"

#include <fmt/format.h>

#include "client/modules/cards/sherd.h"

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

void paint_primer(Canvas& canvas, Box box, const wire::CardsOptions& rules, const Lore& lore) {
  std::map<int, const wire::Card*> by_tier;
  for (const auto& [id, card] : lore.cards()) by_tier[card.tier()] = &card;
  const Box fan = box.take(176);
  for (int place = -2; const auto& [tier, card] : by_tier) {
    paint_sherd(canvas, *card, place % 2 == 0 ? Livery::ours : Livery::theirs,
                Box::around(fan.centre() + Point(126 * place, 5 * place * place - 10), 122));
    ++place;
  }
  box.take(8 + canvas.paragraph(
                   "Five cards each, and nine cells. Own the most cards when the board is full.",
                   box, {19, palette::gold, Align::centre, true}));
  for (const std::string& line : rules_in_words(rules))
    box.take(6 + canvas.paragraph(line, box, {18, palette::cream, Align::centre}));
}

}  // namespace othismos
