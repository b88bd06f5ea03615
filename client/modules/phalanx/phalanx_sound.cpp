#include "client/modules/phalanx/phalanx_sound.h"

#include "client/modules/common/ambience.h"
#include "client/modules/common/words.h"
#include "client/modules/phalanx/script.h"
#include "client/paint/geometry.h"

namespace othismos {
namespace {

// How long before the contact it begins.
constexpr float thrust_seconds = 0.16F;

std::string arm_of(wire::Act::Deed deed) {
  if (deed == wire::Act::JAVELIN) return "javelin";
  return deed == wire::Act::SPEAR ? "spear" : "short-sword";
}

Noises deed_noises(wire::Act::Deed deed, float contact) {
  switch (deed) {
    case wire::Act::HOLD: return {Noise{{"brace"}}};
    case wire::Act::HEAL: return {Noise{{"rummage"}}};
    case wire::Act::BASH: return {{.names = {"drill/bash"}, .delay = contact}};
    case wire::Act::COVER: return {{.names = {"drill/cover"}, .delay = contact}};
    case wire::Act::STEADY: return {{.names = {"drill/steady"}, .delay = contact}};
    case wire::Act::PUSH: return {Noise{{"drill/push"}}};
    case wire::Act::CALL: return {Noise{{"drill/call"}}};
    default: return {Noise{{"march"}}};
  }
}

Noises fear_noises(const wire::PhalanxCue::Shaken& shaken, float contact) {
  Noises noises;
  if (!shaken.men().empty()) noises.push_back(Noise{{"shaken"}});
  if (!shaken.steadied().empty()) noises.push_back({.names = {"rally"}, .delay = contact});
  return noises;
}

Noises stroke_noises(const wire::PhalanxCue::Struck& struck) {
  if (!struck.check().passed()) return {Noise{{"parry"}}};
  Noises noises{Noise{{"hit/" + arm_of(struck.act().deed()), "hit"}},
                Noise{{struck.injured() || struck.flank() ? "on/flesh" : "on/bronze"}}};
  if (struck.health() > 0) noises.push_back({.names = {"hurt/man"}, .delay = 0.06F});
  return noises;
}

// It rises as the sun goes down, and faster as either side comes near to a rout.
float clash_intensity(const PhalanxView& battle) {
  if (battle.clash.phase() != wire::Clash::FIGHTING) return 0.1F;
  const auto share = [](int part, int whole) { return std::clamp(ratio(part, whole), 0.F, 1.F); };
  float rout = 0;
  for (const wire::Wall& wall : battle.walls)
    rout = std::max(rout, share(wall.lost(), wall.routs_at()));
  const float sun = 1 - share(battle.clash.fatigue(), battle.pitch.fatigue());
  return std::min(1.F, 0.4F + 0.4F * sun + 0.6F * rout);
}

}  // namespace

Noises opening_noises(const wire::PhalanxCue& cue, Timing timing, const PhalanxView& /*battle*/) {
  const float contact = timing.length * timing.landing;
  const auto ahead = [&](const std::string& name, float seconds) {
    return Noises{{.names = {name}, .delay = std::max(0.F, contact - seconds)}};
  };
  if (cue.has_shoved())
    return {Noise{{"shove/roar"}},
            {.names = {"shove/crash"}, .delay = shields_meet * timing.length}};
  if (cue.has_acted()) return deed_noises(cue.acted().deed(), contact);
  if (cue.has_shaken()) return fear_noises(cue.shaken(), contact);
  if (cue.has_struck()) {
    const wire::Act::Deed deed = cue.struck().act().deed();
    return deed == wire::Act::JAVELIN ? ahead("shot/javelin", 0.7F * contact)
                                      : ahead("swing/" + arm_of(deed), thrust_seconds);
  }
  if (!cue.has_lost()) return {};
  if (cue.lost().status() == wire::Hoplite::FLED) return {Noise{{"flee"}}};
  return {Noise{{"death/man"}}, {.names = {"fall/hoplite"}, .delay = 0.7F * timing.length}};
}

Noises landing_noises(const wire::PhalanxCue& cue, const PhalanxView& /*battle*/) {
  if (cue.has_struck()) return stroke_noises(cue.struck());
  if (cue.has_shoved()) return {Noise{{cue.shoved().shift() == 0 ? "shove/held" : "shove/gave"}}};
  if (cue.has_phase_began())
    return {Noise{{cue.phase_began().phase() == wire::Clash::FIGHTING ? "trumpet" : "recall"}}};
  if (cue.has_ended() && cue.ended().cause() == wire::PhalanxResult::ROUT) return {Noise{{"rout"}}};
  return {};
}

Soundscape soundscape_of(const PhalanxView& battle, const wire::Table& table) {
  if (battle.clash.phase() == wire::Clash::CAMP) return {"camp", "night", 0.6F};
  const std::string score = battle.clash.phase() == wire::Clash::OVER
                                ? ending_soundscape(winner_in(battle.clash.result()), table).score
                                : "phalanx";
  return {score, battle.pitch.verge(), clash_intensity(battle)};
}

}  // namespace othismos
