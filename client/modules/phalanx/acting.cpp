#include "client/modules/phalanx/acting.h"

#include "client/modules/phalanx/drills.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

constexpr Colour corpse_tint{0xB8A090, 0.8F};

const char* weapon_of(const LineUp& lines, int man, const std::optional<PhalanxBeat>& beat) {
  if (beat && beat->cue.has_struck() && beat->cue.struck().act().hoplite() == man) {
    const wire::Act::Deed deed = beat->cue.struck().act().deed();
    if (deed == wire::Act::JAVELIN) return "phalanx/javelin";
    return deed == wire::Act::SPEAR ? "phalanx/spear" : "phalanx/sword";
  }
  const std::optional<FilePost> post = lines.post(man);
  if (post && post->rank == 0) return "phalanx/sword";
  return post && post->rank > 1 && lines.view.man(man).javelins() > 0 ? "phalanx/javelin"
                                                                      : "phalanx/spear";
}

PosedHoplite hoplite_at(const PhalanxStage& stage, int id, const char* weapon) {
  const bool ours = stage.lines.ours(id);
  Costume costume{{hoplite_art(stage.lines.view, id), weapon},
                  blazon_for(stage.lines.view, stage.lore, id),
                  dye_of_wall(ours)};
  // Crests are pale and dark by turns, as the lanes are, so that each file reads as one row.
  const std::optional<FilePost> post = stage.lines.post(id);
  if (stage.lines.leads(id) || stage.lines.view.character(id).hero()) {
    costume.drawings.emplace_back("phalanx/leaders-crest");
  } else if (post && post->file % 2 == 0) {
    costume.drawings.emplace_back("phalanx/pale-crest");
  }
  return {.id = id,
          .figure = figure_of(costume, stage.lore),
          .stance = {.feet = stage.feet(id),
                     .stature = stage.length(mans_height),
                     .leftward = !ours,
                     .ink = ours ? Ink::black : Ink::red}};
}

Posture kept_posture(const PhalanxStage& stage, const PosedHoplite& man) {
  const HopliteBearing bearing = stage.march.bearing(man.id);
  // Men march in step, but each breathes in his own time.
  const float own_time = stage.time + 9 * scatter(man.id, 0);
  const float stepping = bearing.backward ? -stage.time : stage.time;
  Posture posture =
      looping(man.figure->clip(bearing.clip), bearing.clip == "walk" ? stepping : own_time);
  if (bearing.lingering > 0 && !bearing.last_clip.empty()) {
    const Posture last = looping(man.figure->clip(bearing.last_clip), own_time);
    posture = {posture.clip, posture.share, eased(bearing.lingering), last.clip, last.share};
  }
  return posture;
}

// Where he comes to lie, from where he stood: apart from any other who fell there.
Point corpse_drift(const PhalanxStage& stage, int man) {
  return stage.offset(stage.forward(man) * (60 * scatter(man, 5) - 45), 26 * scatter(man, 6) - 6);
}

void strike_as(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const wire::Act& act = beat.cue.struck().act();
  const float share = beat.share();
  const Point way = stage.feet(act.target()) - man.stance.feet;
  // One who has broken in may have his enemy behind him.
  if (share > 0.06F && share < 0.94F && std::abs(way.x) > stage.length(20))
    man.stance.leftward = way.x < 0;
  act_clip(man, "strike", share, 0.12F, 0.12F);
  if (act.deed() == wire::Act::JAVELIN) return;
  const float reach = stage.length(act.deed() == wire::Act::SPEAR ? 215 : 150);
  const Point closed = way - Point(std::copysign(std::min(reach, std::abs(way.x)), way.x), 0);
  const float out = eased((share - 0.33F) / 0.17F) - eased((share - 0.64F) / 0.36F);
  const float most = stage.length(320) / std::max(stage.length(320), closed.length());
  man.stance.feet = man.stance.feet + closed * (out * most * 0.9F);
}

void suffer_blow(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const bool hit = beat.cue.struck().check().passed();
  const float landing = beat.timing.landing;
  // A shield is raised before the blow comes.
  const float start = hit ? landing : landing - 0.1F;
  const float share = (beat.share() - start) / (1 - start);
  man.acting = true;
  if (share < 0) return;
  const wire::Hoplite& target = stage.lines.view.man(man.id);
  const char* guarded = hit ? "hit" : "block";
  if (!target.prone())
    act_clip(man, target.open() ? "open-hit" : guarded, share, hit ? 0 : 0.15F, 0.4F);
  const float from = stage.feet(beat.cue.struck().act().hoplite()).x;
  man.stance.feet.x +=
      std::copysign(stage.length(hit ? 26 : 8), man.stance.feet.x - from) * swell(share, 0.2F, 1);
  if (hit) man.stance.flash = palette::cream.faded(0.9F - 3 * share);
}

// Both files close up, shield to back, and strain. The march carries them when one gives.
void shove_as(const PhalanxStage& stage, const PhalanxBeat& beat, int rank, PosedHoplite& man) {
  const wire::PhalanxCue::Shoved& shove = beat.cue.shoved();
  const float share = beat.share();
  const float gives = beat.timing.landing;
  const bool shoves = stage.lines.view.character(man.id).side() == shove.side();
  const bool wins = shoves == (shove.shift() != 0);
  const char* winning = shoves ? "shove-drive" : "shove-hold";
  const bool felled = stage.lines.view.man(man.id).prone();
  act_clip(man, wins ? winning : "shove-give", share, 0.08F, felled ? 0.3F : 0.08F);

  const float forward = stage.forward(man.id);
  const float seam = stage.camera.to_screen(stage.seam(shove.file())).x;
  const float pressed = seam - forward * stage.length(96 + 104 * ratio(rank, 1));
  const float closed = eased((share - 0.17F) / (shields_meet - 0.17F)) -
                       eased((share - (wins ? 0.8F : gives)) / 0.2F);
  const float strain = swell(share, shields_meet, gives);
  // The whole press sways to and fro, and each man shakes.
  const float sway = strain * (13 * std::sin((share - shields_meet) * 30) +
                               2.2F * std::sin(share * 210 + ratio(man.id, 1)));
  const float drawn_back = shoves ? 30 * swell(share, 0, 0.24F) : 0;
  const float thrown_off = shoves && !wins ? 60 * swell(share, gives, 1) : 0;
  man.stance.feet.x = std::lerp(man.stance.feet.x, pressed, closed) +
                      stage.length(sway - forward * (drawn_back + thrown_off));
}

void run_off(const PhalanxStage& stage, float seconds, float share, PosedHoplite& man) {
  man.posture = looping(man.figure->clip("flee"), seconds + scatter(man.id, 0));
  man.stance.leftward = !man.stance.leftward;
  man.stance.feet.x -= stage.forward(man.id) * stage.length(620) * share * (0.4F + 0.6F * share);
  man.stance.tint.opacity = 1 - eased(4 * share - 3);
  man.counts = false;
}

void leave_as(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const float share = beat.share();
  if (beat.cue.lost().status() == wire::Hoplite::FLED)
    return run_off(stage, beat.seconds, share, man);
  // One who is down already has only the last of the way to fall.
  const bool down = stage.lines.view.man(man.id).prone();
  act_clip(man, "fall", down ? 0.7F + 0.3F * share : share, 0.1F, 0);
  man.stance.feet = man.stance.feet + corpse_drift(stage, man.id) * eased(share);
  man.stance.tint = mixed({}, corpse_tint, 6 * share - 5);
  man.counts = false;
}

void end_as(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const wire::PhalanxResult& result = beat.cue.ended();
  if (!result.has_winner()) return;
  if (stage.lines.view.character(man.id).side() == result.winner()) {
    const Posture cheer = looping(man.figure->clip("cheer"), beat.seconds + scatter(man.id, 0));
    man.posture = {cheer.clip, cheer.share, 1 - eased(8 * beat.share()), man.posture.clip,
                   man.posture.share};
  } else if (const float late = 0.3F * scatter(man.id, 1);
             result.cause() == wire::PhalanxResult::ROUT && beat.share() > late) {
    run_off(stage, beat.seconds, (beat.share() - late) / (1 - late), man);
  }
}

void take_part(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const wire::PhalanxCue& cue = beat.cue;
  if (cue.has_struck() && cue.struck().act().hoplite() == man.id) strike_as(stage, beat, man);
  if (cue.has_struck() && cue.struck().act().target() == man.id) suffer_blow(stage, beat, man);
  if (cue.has_lost() && cue.lost().hoplite() == man.id) leave_as(stage, beat, man);
  if (cue.has_ended()) end_as(stage, beat, man);
  if (cue.has_acted()) act_drill(stage, beat, man);
  if (cue.has_shaken()) act_fright(stage, beat, man);
  if (!cue.has_shoved()) return;
  if (const auto post = stage.lines.post(man.id); post && post->file == cue.shoved().file()) {
    shove_as(stage, beat, post->rank, man);
  } else {
    man.stance.tint.opacity = 1 - 0.8F * shove_spotlight(beat);
  }
}

void sort_far_to_near(std::vector<PosedHoplite>& men) {
  std::ranges::stable_sort(men, {}, [](const PosedHoplite& man) { return man.stance.feet.y; });
}

}  // namespace

void act_clip(PosedHoplite& man, const char* clip, float share, float rise, float fall) {
  const float in = rise > 0 ? eased(share / rise) : 1;
  const float out = fall > 0 ? eased((1 - share) / fall) : 1;
  man.posture = {&man.figure->clip(clip), share, 1 - std::min(in, out), man.posture.clip,
                 man.posture.share};
  man.acting = true;
}

float shove_spotlight(const std::optional<PhalanxBeat>& beat) {
  if (!beat || !beat->cue.has_shoved()) return 0;
  return std::min(eased(beat->share() / 0.12F), eased((1 - beat->share()) / 0.1F));
}

std::vector<PosedHoplite> posed_hoplites(const PhalanxStage& stage,
                                         const std::optional<PhalanxBeat>& beat, bool benched) {
  std::vector<PosedHoplite> men;
  for (const auto& [id, place] : stage.march.men()) {
    if (stage.lines.view.man(id).status() != wire::Hoplite::STANDING) continue;
    PosedHoplite man = hoplite_at(stage, id, weapon_of(stage.lines, id, beat));
    man.posture = kept_posture(stage, man);
    man.counts = stage.lines.post(id) || (benched && stage.lines.ours(id));
    if (!man.counts) man.stance.tint = {0xC4B0A0};
    if (beat) take_part(stage, *beat, man);
    men.push_back(std::move(man));
  }
  sort_far_to_near(men);
  return men;
}

std::vector<PosedHoplite> fallen_hoplites(const PhalanxStage& stage) {
  std::vector<PosedHoplite> men;
  for (const auto& [id, place] : stage.march.fallen()) {
    PosedHoplite man = hoplite_at(stage, id, "phalanx/sword");
    man.posture = {&man.figure->clip("fall"), 1};
    man.stance.feet = stage.camera.feet(place, stage.lines.ours(id)) + corpse_drift(stage, id);
    man.stance.tint = corpse_tint;
    man.counts = false;
    men.push_back(std::move(man));
  }
  sort_far_to_near(men);
  return men;
}

}  // namespace othismos
