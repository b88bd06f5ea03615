#include "client/modules/phalanx/drills.h"

namespace othismos {
namespace {

// Towards the other man until they are `gap` apart at the landing, and back again.
void step_towards(const PhalanxStage& stage, const PhalanxBeat& beat, float gap,
                  PosedHoplite& man) {
  const Point way = stage.feet(beat.cue.acted().target()) - man.stance.feet;
  const float share = beat.share();
  const float landing = beat.timing.landing;
  const float out = eased((share - 0.4F * landing) / (0.6F * landing)) -
                    eased((share - landing - 0.1F) / (0.9F - landing));
  const float closed = std::max(0.F, way.length() - stage.length(gap));
  man.stance.feet = man.stance.feet + heading(way.angle()) * closed * out;
}

void do_drill(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const auto play = [&](const char* clip) { act_clip(man, clip, beat.share(), 0.15F, 0.2F); };
  switch (beat.cue.acted().deed()) {
    case wire::Act::HEAL: return play("tend");
    case wire::Act::BASH: play("bash"); return step_towards(stage, beat, 160, man);
    case wire::Act::COVER: play("cover"); return step_towards(stage, beat, 60, man);
    case wire::Act::STEADY: play("steady"); return step_towards(stage, beat, 95, man);
    case wire::Act::PUSH: return play("push");
    case wire::Act::CALL: return play("call");
    default: return;
  }
}

// The push goes through all who are ahead of him in his file.
void lean_with_push(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const int pusher = beat.cue.acted().hoplite();
  const auto from = stage.lines.post(pusher);
  const auto post = stage.lines.post(man.id);
  if (!from || !post || post->file != from->file) return;
  const bool ally = stage.lines.ours(man.id) == stage.lines.ours(pusher);
  if (ally ? post->rank > from->rank : post->rank > 0) return;
  const float units = man.id == pusher ? 84.F : ally ? 40.F : 16.F;
  man.stance.feet.x += stage.forward(pusher) * stage.length(units) *
                       swell(beat.share(), man.id == pusher ? 0.1F : 0.35F, 1);
}

void reel_from_bash(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const float share = (beat.share() - beat.timing.landing) / (1 - beat.timing.landing);
  if (share < 0) return;
  if (!stage.lines.view.man(man.id).prone()) act_clip(man, "open-hit", share, 0, 0.4F);
  man.stance.feet.x -= stage.forward(man.id) * stage.length(34) * swell(share, 0, 1);
}

// The shields come up one after another, outwards from him who calls.
void answer_call(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const int caller = beat.cue.acted().hoplite();
  if (!man.counts || stage.lines.ours(man.id) != stage.lines.ours(caller) ||
      stage.lines.view.man(man.id).prone())
    return;
  const float far = (stage.march.spot(man.id) - stage.march.spot(caller)).length();
  const float start = 0.25F + std::min(0.25F, far / 24);
  if (beat.share() > start) act_clip(man, "cover", (beat.share() - start) / (1 - start), 0.3F, 0);
}

}  // namespace

void act_drill(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const wire::Act& act = beat.cue.acted();
  if (act.deed() == wire::Act::PUSH) lean_with_push(stage, beat, man);
  if (act.hoplite() == man.id) return do_drill(stage, beat, man);
  if (act.deed() == wire::Act::BASH && act.target() == man.id) reel_from_bash(stage, beat, man);
  if (act.deed() == wire::Act::CALL) answer_call(stage, beat, man);
}

float fear_arrives(const LineUp& lines, const wire::PhalanxCue::Shaken& shaken, int man) {
  const std::optional<FilePost> post = lines.post(man);
  const float far = post ? std::abs(ratio(post->file, 1) - ratio(shaken.file(), 1)) : 0;
  return std::min(0.55F, 0.15F + 0.07F * far + (post ? 0.03F * ratio(post->rank, 1) : 0));
}

void act_fright(const PhalanxStage& stage, const PhalanxBeat& beat, PosedHoplite& man) {
  const wire::PhalanxCue::Shaken& shaken = beat.cue.shaken();
  const wire::Hoplite& him = stage.lines.view.man(man.id);
  if (stage.lines.leads(man.id) && !shaken.steadied().empty() && !him.prone() &&
      stage.lines.view.character(man.id).side() == shaken.side())
    return act_clip(man, "call", beat.share(), 0.15F, 0.2F);
  const float start = fear_arrives(stage.lines, shaken, man.id);
  const float share = (beat.share() - start) / (1 - start);
  if (share < 0 || std::ranges::count(shaken.men(), man.id) == 0) return;
  if (!him.prone()) act_clip(man, him.open() ? "open-hit" : "waver", share, 0.2F, 0.3F);
  man.stance.feet.x -= stage.forward(man.id) * swell(share, 0, 1) *
                       stage.length(22 + 4 * std::sin(beat.seconds * 70));
  man.stance.flash = palette::dusk.faded(0.6F * swell(share, 0, 1));
}

}  // namespace othismos
