#include "client/modules/battle/acting.h"

#include "client/modules/battle/context.h"

namespace othismos {
namespace {

using SkirmishCue = wire::SkirmishCue;
using ClipMeasure = ClipInstant::Measure;

// The share of `hit` at which a unit is thrown farthest back. One that is killed hangs there.
constexpr float staggered = 0.2F;

// How far along it is, between two moments.
float progress(float now, float from, float to) {
  return std::clamp(ratio(now - from, to - from), 0.F, 1.F);
}

// It rises from 0 and falls back to it, within those shares of each end.
float melting(float share, float in, float out) {
  return std::min(eased(share / in), eased((1 - share) / out));
}

bool has_won(const wire::SkirmishResult& result, const wire::Sheet& sheet) {
  return result.has_winner() && result.winner() == sheet.side();
}

bool looks_left(wire::Facing facing, const wire::Sheet& sheet) {
  return facing == wire::WEST || (facing != wire::EAST && sheet.side() == 1);
}

// One unit's part in one beat.
struct Role {
  const SkirmishView& view;
  const wire::Unit& unit;
  const EffectBook& book;
  float own_time = 0;
  Act act;

  const wire::Sheet& sheet() const { return view.sheet(unit.id()); }
  bool is(const auto& cue) const { return cue.unit() == unit.id(); }
  Point middle_at(int cell) const { return middle_of(view, unit, cell); }
  // From the nearest of its own tiles.
  Point way_to(int cell) const {
    return middle_at(cell) - middle_at(view.nearest_cell(unit, cell));
  }
  Point way_to(const wire::Unit& other) const {
    return way_to(view.nearest_cell(other, unit.cell()));
  }

  // As it would be without that condition.
  ClipInstant resting(const std::string& without = "") const {
    if (unit.status() == wire::Unit::FALLEN) return {"fall", ClipMeasure::share, 1};
    if (unit.health() <= 0) return {"hit", ClipMeasure::share, staggered};
    if (has_won(view.battle.result(), sheet())) return {"cheer", ClipMeasure::seconds, own_time};
    for (const wire::Affliction& affliction : unit.afflictions()) {
      const ConditionLook& look = book.condition(affliction.condition());
      if (look.clip.empty() || affliction.condition() == without) continue;
      return {look.clip, look.frozen ? ClipMeasure::share : ClipMeasure::seconds,
              look.frozen.value_or(own_time)};
    }
    if (unit.surprised()) return {"hit", ClipMeasure::share, 0.12F};
    if (unit.routed()) return {"flee", ClipMeasure::seconds, own_time / 2};
    return {unit.defending() ? "guard" : "idle", ClipMeasure::seconds, own_time};
  }

  void play(ClipInstant instant, float weight) {
    act.play = std::move(instant);
    act.weight = weight;
  }
  void play_once(const char* clip, float share) {
    play({clip, ClipMeasure::share, share}, melting(share, 0.08F, 0.25F));
  }
  void look(Point way) { act.leftward = way.x == 0 ? act.leftward : way.x < 0; }

  // The clip's contact comes at the end of the wind-up, and is held for the stop.
  void deliver(const char* clip, const SkirmishBeat& beat, float stop) {
    const float end = std::min(beat.timing.length, wind_up_seconds + stop + 0.6F);
    const float at = progress(beat.seconds, 0, wind_up_seconds) - 1 +
                     progress(beat.seconds, wind_up_seconds + stop, end);
    play({clip, ClipMeasure::contact, at}, melting(progress(beat.seconds, 0, end), 0.1F, 0.2F));
  }

  void walk(const SkirmishCue::Moved& move, const SkirmishBeat& beat) {
    if (move.path().empty()) return;
    const float steps = beat.share() * static_cast<float>(move.path_size());
    const int step = std::min(static_cast<int>(steps), move.path_size() - 1);
    int from = unit.cell();
    for (int taken = 0; taken <= step; ++taken) {
      if (taken > 0) from = move.path(taken - 1);
      look(middle_at(move.path(taken)) - middle_at(from));
    }
    act.place =
        between(middle_at(from), middle_at(move.path(step)), steps - static_cast<float>(step));
    act.facing = facing_towards(view.ground, from, move.path(step));
    const float edge = ratio(0.35F, move.path_size());
    play({unit.routed() ? "flee" : "walk", ClipMeasure::cycles, steps / tiles_a_stride},
         melting(beat.share(), edge, edge));
  }

  // Blows are struck sideways, so one at a foe to the north or south leaps to its side.
  Point lunge_at(const wire::Unit& target) const {
    const Point way = way_to(target);
    const float ahead = act.leftward ? -1 : 1;
    const float gap = 0.62F * bulk_of(sheet()) + 0.24F * bulk_of(view.sheet(target.id()));
    const float across = std::abs(way.x) - gap;
    return {ahead * (way.x == 0 ? across : std::max(across, 0.12F)), way.y * 0.85F};
  }

  void strike(const SkirmishCue::Struck& blow, const SkirmishBeat& beat) {
    const wire::Unit& target = unit_in(view, blow.target());
    look(way_to(target));
    act.shooting = blow.missile();
    if (blow.missile()) return deliver("shoot", beat, 0);
    deliver("strike", beat, stop_seconds(blow));
    const float out = eased(progress(act.play.at, -0.6F, 0));
    const float back = eased(progress(act.play.at, 0.25F, 1));
    const Point lunge = lunge_at(target);
    act.offset = lunge * (out - back);
    act.lift = 0.14F * std::min(lunge.length(), 1.F) * (swell(out, 0, 1) + swell(back, 0, 1) / 2);
  }

  // `after` runs from 0 to 1, once any stop is over.
  void reel(int damage, float after) {
    if (after < 0.08F) act.flash = palette::cream;
    // What a fatal wound took is not told, for it may have been more than there was.
    if (unit.health() <= 0) return;
    play({"hit", ClipMeasure::share, std::lerp(staggered, 1.F, after)}, eased((1 - after) / 0.25F));
    act.lost = static_cast<float>(damage) * (1 - eased(2 * after - 1));
  }

  void suffer(const SkirmishCue::Struck& blow, const SkirmishBeat& beat) {
    const float contact = landing_seconds(beat);
    const float after = progress(beat.seconds, contact + stop_seconds(blow), beat.timing.length);
    const Point from = way_to(unit_in(view, blow.unit()));
    const float away = from.x != 0 ? std::copysign(1.F, -from.x) : act.leftward ? 1.F : -1.F;
    const float give = away / bulk_of(sheet());
    if (!blow.check().passed()) {
      const float share = progress(beat.seconds, contact - 0.16F, beat.timing.length);
      if (blow.angle() == wire::EXPOSED) return;
      play_once("block", share);
      const bool dodges = blow.angle() != wire::FRONT;
      act.offset.x = give * (dodges ? 0.3F : 0.08F) * melting(share, 0.3F, 0.5F);
      act.lift = dodges ? 0.12F * swell(share, 0, 0.4F) : 0;
    } else if (beat.landed) {
      reel(blow.damage(), after);
      const float shudder = after > 0 ? 0 : 0.025F * std::sin((beat.seconds - contact) * 150);
      act.offset.x = give * 0.2F * swell(std::sqrt(after), 0, 1) + shudder;
    }
  }

  void fall(const SkirmishBeat& beat) {
    // Most falls meet the ground about three quarters of the way through.
    const float end = landing_seconds(beat) * 1.45F;
    play({"fall", ClipMeasure::share, std::lerp(staggered, 1.F, progress(beat.seconds, 0, end))},
         eased(beat.share() / 0.15F));
    act.life = 1 - eased(progress(beat.share(), beat.timing.landing, 1));
  }

  void flee(float share) {
    act.leftward = 2 * view.column(unit.cell()) < view.ground.width();
    act.place.x += (act.leftward ? -2.5F : 2.5F) * share * (0.4F + 0.6F * share);
    play({"flee", ClipMeasure::cycles, 2 * share}, eased(share / 0.12F));
    act.opacity = eased((1 - share) / 0.45F);
  }

  void shift(const SkirmishCue::Shifted& cue, float share) {
    if (!cue.teleported()) {
      act.place = between(act.place, middle_at(cue.cell()), 1 - (1 - share) * (1 - share));
      act.lift = 0.2F * swell(share, 0, 0.7F);
      return play_once("hit", share);
    }
    const float gone = eased(1.3F - std::abs(2.6F * share - 1.3F));
    if (share >= 0.5F) act.place = middle_at(cue.cell());
    act.stretch = {1 - 0.95F * gone, 1 + 0.5F * gone};
    act.lift = 0.6F * gone;
    act.flash = palette::cream.faded(2 * swell(gone, 0, 1));
    act.opacity = 1 - gone * gone * gone;
  }

  // It rebounds; or it goes over the edge, drops out of sight and climbs back.
  void crash(const SkirmishCue::Crashed& cue, float share) {
    const Point way = way_to(cue.against());
    play_once("hit", share);
    if (!cue.plunged()) {
      act.offset = way * (0.35F * swell(std::sqrt(share), 0, 1));
      return;
    }
    const float sunk = eased(progress(share, 0.15F, 0.5F)) - eased(progress(share, 0.7F, 1));
    act.offset = way * (eased(share / 0.25F) - eased(progress(share, 0.7F, 1)));
    act.lift = -0.3F * sunk;
    act.stretch = {1 - 0.6F * sunk, 1 - 0.6F * sunk};
    act.opacity = 1 - 0.95F * sunk;
  }

  // It draws back for the blow, and does not let it go.
  void threaten(float share) {
    play({"cast", ClipMeasure::contact, -1 + 0.7F * eased(2 * share)}, melting(share, 0.1F, 0.3F));
    act.flash = palette::dusk.faded(0.5F * swell(share, 0, 1));
  }

  void rise(float share) {
    const float grown = eased(progress(share, 0.1F, 0.6F));
    act.stretch = {0.6F + 0.4F * grown, grown + 0.12F * swell(share, 0.45F, 0.9F)};
    act.opacity = eased(share / 0.25F);
  }

  void search(float share) {
    play({"guard", ClipMeasure::seconds, own_time}, melting(share, 0.2F, 0.2F));
    if (share > 0.35F && share < 0.7F) act.leftward = !act.leftward;
  }

  void face_power(const SkirmishCue::PowerUsed& power, const SkirmishBeat& beat) {
    if (is(power)) {
      look(way_to(power.cell()));
      if (power.strikes())
        return play({"guard", ClipMeasure::seconds, own_time}, melting(beat.share(), 0.3F, 0.3F));
      return deliver("cast", beat, landing_seconds(beat) - wind_up_seconds);
    }
    const bool caught = std::ranges::count(power.area(), unit.cell()) > 0 &&
                        view.sheet(power.unit()).side() != sheet().side();
    if (caught && act.rest.clip == "idle")
      play_once("block", progress(beat.seconds, landing_seconds(beat) - 0.15F, beat.timing.length));
  }

  void trade_blow(const SkirmishCue::Struck& blow, const SkirmishBeat& beat) {
    if (is(blow)) return strike(blow, beat);
    if (blow.target() == unit.id()) suffer(blow, beat);
  }

  void take_part(const SkirmishBeat& beat) {
    const SkirmishCue& cue = beat.cue;
    const float share = beat.share();
    if (cue.has_struck()) return trade_blow(cue.struck(), beat);
    if (cue.has_moved() && is(cue.moved())) return walk(cue.moved(), beat);
    if (cue.has_harmed() && is(cue.harmed())) return reel(cue.harmed().damage(), share);
    if (cue.has_fell() && is(cue.fell())) return fall(beat);
    if (cue.has_fled() && is(cue.fled())) return flee(share);
    if (cue.has_shifted() && is(cue.shifted())) return shift(cue.shifted(), share);
    if (cue.has_crashed() && is(cue.crashed())) return crash(cue.crashed(), share);
    if (cue.has_warned() && is(cue.warned())) return threaten(share);
    if (cue.has_summoned() && is(cue.summoned())) return rise(share);
    if (cue.has_searched() && is(cue.searched())) return search(share);
    if (cue.has_power_used()) return face_power(cue.power_used(), beat);
    gesture(cue, share);
    flinch(cue, share);
  }

  void gesture(const SkirmishCue& cue, float share) {
    if (cue.has_afflicted() && is(cue.afflicted()) && !cue.afflicted().immune())
      play(resting(cue.afflicted().affliction().condition()), 1 - eased(share));
    if (cue.has_recovered() && is(cue.recovered()))
      play(resting(cue.recovered().condition()), eased(share));
    if (cue.has_defended() && is(cue.defended()))
      play({"idle", ClipMeasure::seconds, own_time}, 1 - eased(2 * share));
    if (cue.has_ended() && has_won(cue.ended().result(), sheet()) && act.life > 0)
      play({"cheer", ClipMeasure::seconds, own_time}, eased(share));
    if (cue.has_healed() && is(cue.healed()))
      act.flash = palette::laurel.faded(0.15F * swell(share, 0, 0.7F));
    if (cue.has_scored() && is(cue.scored())) play_once("cheer", share);
    if (cue.has_gave() && is(cue.gave())) play_once("talk", share);
  }

  void flinch(const SkirmishCue& cue, float share) {
    if (cue.crashed().has_other() && cue.crashed().other() == unit.id()) play_once("hit", share);
    if (cue.has_heads_changed() && is(cue.heads_changed()))
      play_once(cue.heads_changed().cause() == SkirmishCue::HeadsChanged::REGROWN ? "cheer" : "hit",
                share);
    if (cue.has_trap_sprang() && is(cue.trap_sprang())) {
      play_once("hit", share);
      act.lift = 0.25F * swell(share, 0, 0.5F);
    }
    if (cue.has_morale_checked() && is(cue.morale_checked()))
      play_once(cue.morale_checked().check().passed() ? "block" : "hit", share);
    if (cue.has_turn_lost() && is(cue.turn_lost()))
      act.offset.x = 0.04F * std::sin(share * 25) * swell(share, 0, 1);
  }
};

}  // namespace

Act act_of(const SkirmishView& view, const wire::Unit& unit, const EffectBook& book,
           const SkirmishBeat* beat, float time) {
  // No two breathe in step.
  Role role{view, unit, book,
            time * (0.9F + 0.2F * scatter(unit.id(), 1)) + 5 * scatter(unit.id(), 2)};
  Act& act = role.act;
  act.place = role.middle_at(unit.cell());
  act.span = tiles_across(unit);
  act.facing = unit.facing();
  act.leftward = looks_left(unit.facing(), role.sheet());
  act.rest = role.resting();
  act.life = unit.status() == wire::Unit::STANDING ? 1 : 0;
  if (beat) role.take_part(*beat);
  if (!unit.has_cell() || unit.status() == wire::Unit::FLED) act.opacity = 0;
  return act;
}

}  // namespace othismos
