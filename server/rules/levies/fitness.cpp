#include "server/rules/levies/fitness.h"

namespace othismos::levies {
namespace {

Refusal withdrawn(const char* kind, const std::string& id) {
  return refuse(Refusal::NOT_FOUND, "This server no longer has the {} \"{}\".", kind, id);
}

template <typename Extra>
Verdict check_extra(const ById<Extra>& all, const char* kind, const std::string& id) {
  if (id.empty()) return {};
  const Extra* extra = find(all, id);
  if (!extra) return withdrawn(kind, id);
  if (extra->cost) return {};
  return refuse(Refusal::NOT_ALLOWED, "{} is no longer for sale.", extra->name);
}

phalanx::Levy looked_up(const Content& content, const wire::Levy& levy) {
  phalanx::Levy found{levy.name(), find(content.cities, levy.city())};
  for (const wire::Levy::Man& man : levy.men()) found.men.push_back(recruit_of(content, man));
  return found;
}

}  // namespace

wire::Levy ids_of(const phalanx::Levy& levy) {
  wire::Levy ids;
  ids.set_name(levy.name);
  ids.set_city(levy.city->id);
  for (const auto& [grade, trait, ancillary] : levy.men) {
    wire::Levy::Man& man = *ids.add_men();
    man.set_grade(grade->id);
    if (trait) man.set_trait(trait->id);
    if (ancillary) man.set_ancillary(ancillary->id);
  }
  return ids;
}

phalanx::Recruit recruit_of(const Content& content, const wire::Levy::Man& man) {
  return {find(content.grades, man.grade()), find(content.traits, man.trait()),
          find(content.ancillaries, man.ancillary())};
}

Verdict check_fit(const Content& content, const wire::Levy::Man& man) {
  if (!find(content.grades, man.grade())) return withdrawn("grade", man.grade());
  if (auto refusal = check_extra(content.traits, "trait", man.trait())) return refusal;
  return check_extra(content.ancillaries, "ancillary", man.ancillary());
}

Verdict check_fit(const Content& content, const wire::Levy& levy) {
  if (!find(content.cities, levy.city())) return withdrawn("city", levy.city());
  for (const wire::Levy::Man& man : levy.men()) {
    if (auto refusal = check_fit(content, man)) return refusal;
  }
  return phalanx::check_levy(content.phalanx, looked_up(content, levy));
}

std::optional<phalanx::Levy> fielded(const Content& content, const wire::Levy& levy) {
  if (check_fit(content, levy)) return std::nullopt;
  return looked_up(content, levy);
}

wire::Levy to_bring(const Content& content, const Book& book) {
  const auto kept = book.kept.find(book.brought.kept());
  const bool own = kept != book.kept.end();
  if (own && !check_fit(content, kept->second)) return kept->second;
  const phalanx::City* city = find(content.cities, own ? kept->second.city() : book.brought.city());
  return city ? ids_of(phalanx::ready_made(*city)) : wire::Levy();
}

}  // namespace othismos::levies
