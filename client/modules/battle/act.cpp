#include "client/modules/battle/act.h"

namespace othismos {
namespace {

float share_in(const Clip& clip, const ClipInstant& instant) {
  switch (instant.measure) {
    case ClipInstant::Measure::seconds: return std::fmod(instant.at / clip.seconds, 1.F);
    case ClipInstant::Measure::cycles: return std::fmod(instant.at, 1.F);
    case ClipInstant::Measure::contact:
      return clip.contact + instant.at * (instant.at < 0 ? clip.contact : 1 - clip.contact);
    case ClipInstant::Measure::share: break;
  }
  return instant.at;
}

}  // namespace

float bulk_of(const wire::Sheet& sheet) {
  constexpr std::array bulks{0.8F, 0.9F, 1.F, 1.2F, 1.4F, 1.55F};
  return bulks.at(std::clamp(sheet.size(), -2, 3) + 2);
}

Posture posture_of(const Figure& figure, const Act& act) {
  const Clip& rest = figure.clip(act.rest.clip);
  if (act.weight <= 0) return {&rest, share_in(rest, act.rest)};
  const Clip& play = figure.clip(act.play.clip);
  return {&play, share_in(play, act.play), 1 - act.weight, &rest, share_in(rest, act.rest)};
}

void make_room(std::span<Act* const> acts) {
  for (Act* act : acts) {
    if (act->span > 1) continue;
    float crowding = 0;
    for (const Act* other : acts) {
      const Point apart = other->place - act->place;
      // It is greatest for one straight to the north or south, and changes smoothly as either
      // walks.
      const float near = eased(1 - std::abs(apart.x)) * eased(1 - std::abs(std::abs(apart.y) - 1));
      crowding = std::max(crowding, near * other->life * other->opacity);
    }
    act->aside = 0.13F * crowding * act->life * std::sin(act->place.y * std::numbers::pi_v<float>);
  }
}

}  // namespace othismos
