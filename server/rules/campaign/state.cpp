#include "server/rules/campaign/state.h"

namespace othismos::campaign {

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

std::optional<ForceId> Realm::company_of(Seat seat) const {
  const auto found = std::ranges::find(companies, seat, &Company::seat);
  if (found == companies.end()) return std::nullopt;
  return ForceId{static_cast<int>(found - companies.begin())};
}

bool State::engaged(ForceId force) const {
  return std::ranges::any_of(engagements, [&](const Engagement& one) {
    return !one.over() &&
           (has(one.forces[Side::first], force) || has(one.forces[Side::second], force));
  });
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
