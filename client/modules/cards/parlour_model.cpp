#include "client/modules/cards/parlour_model.h"

#include "client/link/plans.h"
#include "client/modules/sherds/rule_sets.h"

namespace othismos {
namespace {

wire::MatchOptions cards_with(int rules) {
  wire::MatchOptions options;
  *options.mutable_cards() = rule_set(rules);
  return options;
}

}  // namespace

wire::ClientFrame ParlourModel::game_with_ai() const {
  return plan_solo_match(cards_with(rules), {static_cast<wire::Player>(wire::EASY_AI + skill)});
}

wire::ClientFrame ParlourModel::open_table() const {
  return plan_match(cards_with(rules), {{{wire::PERSON}, {wire::PERSON}}}, true);
}

std::vector<wire::Table> card_tables_in(const wire::List<wire::Table>& listed) {
  std::vector<wire::Table> tables;
  std::ranges::copy_if(listed, std::back_inserter(tables), [](const wire::Table& table) {
    return table.options().has_cards() && table.status() == wire::Table::OPEN &&
           !table.has_your_seat();
  });
  return tables;
}

}  // namespace othismos
