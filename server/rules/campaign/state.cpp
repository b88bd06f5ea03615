#include "server/rules/campaign/state.h"

namespace othismos::campaign {

const Companion* Company::hero(int id) const {
  const auto found = std::ranges::find(heroes, id, [](auto& one) { return one.hero.id.value; });
  return found == heroes.end() ? nullptr : &*found;
}

Companion* Company::hero(int id) { return const_cast<Companion*>(std::as_const(*this).hero(id)); }

const Hero& Company::best_at(Ability ability) const {
  const auto merit = [&](auto& one) { return std::pair(!one.dead, one.hero.score(ability)); };
  return std::ranges::max_element(heroes, {}, merit)->hero;
}

const Delve* Realm::below(const Spot& spot) const {
  const auto found = std::ranges::find_if(
      delves, [&](const Delve& delve) { return delve.entered && Spot{delve.place} == spot; });
  return found == delves.end() ? nullptr : &*found;
}

Forces Realm::forces() const {
  Forces all;
  for (int index = 0; index < count(companies); ++index) {
    if (!companies[index].out) all.push_back({index});
  }
  for (int index = 0; index < count(pursuers); ++index) {
    if (pursuers[index].wakes <= day) all.push_back({most_companies + index});
  }
  return all;
}

Forces Realm::companies_of(Side side) const {
  Forces own = forces();
  std::erase_if(own, [&](ForceId id) { return faction(id) != side; });
  return own;
}

std::optional<ForceId> Realm::company_of(Seat seat) const {
  const auto found = std::ranges::find(companies, seat, &Company::seat);
  if (found == companies.end()) return std::nullopt;
  return ForceId{static_cast<int>(found - companies.begin())};
}

Forces Realm::together_with(ForceId id) const {
  Forces all{id};
  for (ForceId ally; ally.value < count(companies); ++ally.value) {
    const bool beside = faction(ally) == faction(id) && body(ally).spot == body(id).spot;
    if (ally != id && beside && !company(ally)->out) all.push_back(ally);
  }
  return all;
}

const Council* Realm::council_of(ForceId id) const {
  const auto found = std::ranges::find_if(councils, [&](const Council& council) {
    return std::ranges::count(council.voters, id, &Council::Voter::company) > 0;
  });
  return found == councils.end() ? nullptr : &*found;
}

bool State::engaged(ForceId force) const {
  return std::ranges::any_of(
      engagements, [&](const Engagement& one) { return !one.over() && one.involves(force); });
}

const Engagement* State::engagement(int number) const {
  const auto found = std::ranges::find(engagements, number, &Engagement::number);
  return found == engagements.end() ? nullptr : &*found;
}

Cue& Play::tell(Cue::Kind kind, Audience side, const std::string& text) const {
  Cue& cue = *cues.emplace_back().mutable_campaign();
  cue.set_kind(kind);
  cue.set_text(text);
  if (side) cue.set_side(number(*side));
  return cue;
}

Cue& Play::tell_of(ForceId company, Cue::Kind kind, const std::string& deed) const {
  Cue& cue = tell(kind, realm().faction(company), realm().name(company) + " " + deed + ".");
  cue.set_force(company.value);
  return cue;
}

}  // namespace othismos::campaign
