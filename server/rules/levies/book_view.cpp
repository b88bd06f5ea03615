// What a player is shown of their levies, and of what is for sale.
#include "server/rules/levies/fitness.h"
#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/glossary.h"

namespace othismos::levies {
namespace {

wire::LevyView::Man view_recruit(const Content& content, const wire::Levy::Man& man) {
  static const phalanx::Grade no_grade;
  phalanx::Recruit recruit = recruit_of(content, man);
  if (!recruit.grade) recruit.grade = &no_grade;
  phalanx::Character who{.talent = recruit.grade->talent, .training = recruit.grade->training};
  if (recruit.ancillary) who.ancillaries = {recruit.ancillary};
  const std::string first = recruit.trait ? phalanx::figures_of(*recruit.trait) : "";
  const std::string second = recruit.ancillary ? phalanx::figures_of(*recruit.ancillary) : "";
  wire::LevyView::Man view;
  view.set_cost(phalanx::cost_of(recruit));
  view.set_arete(phalanx::arete_of(content.phalanx, who, 0).total());
  view.set_figures(first + (first.empty() || second.empty() ? "" : " · ") + second);
  view.set_unfit(reason_of(check_fit(content, man)));
  return view;
}

wire::LevyView view_levy(const Content& content, int id, const wire::Levy& levy) {
  const phalanx::City* city = find(content.cities, levy.city());
  wire::LevyView view;
  view.set_id(id);
  *view.mutable_levy() = levy;
  for (int place = 0; place < levy.men_size(); ++place) {
    wire::LevyView::Man& man = *view.add_men() = view_recruit(content, levy.men(place));
    const bool named = city && place < count(city->names);
    man.set_name(named ? city->names[place] : fmt::format("Hoplite {}", place + 1));
    view.set_cost(view.cost() + man.cost());
  }
  view.set_budget(city ? city->budget : 0);
  view.set_left(view.budget() - view.cost());
  view.set_unfit(reason_of(check_fit(content, levy)));
  view.set_full(reason_of(check_room(content, levy)));
  return view;
}

template <typename Ware>
void list_for_sale(const ById<Ware>& all, wire::List<wire::LevyBook::Offer>& offers) {
  std::multimap<int, std::string> by_cost;
  for (const auto& [id, ware] : all) {
    if (const std::optional<int> cost = ware.cost) by_cost.emplace(*cost, id);
  }
  for (const auto& [cost, id] : by_cost) {
    wire::LevyBook::Offer& offer = *offers.Add();
    offer.set_id(id);
    offer.set_cost(cost);
  }
}

}  // namespace

wire::LevyBook view_book(const Content& content, const Book& book) {
  wire::LevyBook view;
  for (const auto& [id, levy] : book.kept) *view.add_kept() = view_levy(content, id, levy);
  for (const auto& [id, city] : content.cities)
    *view.add_ready_made() = view_levy(content, 0, ids_of(phalanx::ready_made(city)));
  if (book.brought.has_kept() || find(content.cities, book.brought.city()))
    *view.mutable_brought() = book.brought;
  list_for_sale(content.grades, *view.mutable_grades());
  list_for_sale(content.traits, *view.mutable_traits());
  list_for_sale(content.ancillaries, *view.mutable_ancillaries());
  view.set_least_men(content.phalanx.least_levy);
  view.set_most_men(content.phalanx.full_levy());
  view.set_most_kept(most_kept);
  view.set_full(reason_of(check_room(book)));
  return view;
}

}  // namespace othismos::levies
