#include "client/modules/phalanx/phalanx_module.h"

#include "client/modules/phalanx/phalanx_sound.h"
#include "client/modules/phalanx/screens.h"

#include "client/modules/phalanx/result.h"

namespace othismos {

std::unique_ptr<Module> make_phalanx(const Services& services, JoinedMatch& joined) {
  return std::make_unique<PhalanxModule>(services, joined);
}

void PhalanxModule::reset() {
  model_ = {};
  saga_ = {};
  hinting_ = false;
}

void PhalanxModule::take(const wire::ServerFrame& frame) {
  if (frame.has_update() && feed()->table.options().has_phalanx())
    model_.scene.push(frame.update());
  if (frame.has_previewed() && model_.arrangement) model_.arrangement->hear(frame.previewed());
}

void PhalanxModule::advance(float seconds) {
  model_.scene.advance(seconds, [this](const wire::PhalanxCue& cue) { witness(cue); });
  if (const auto& beat = model_.scene.beat(); begins_beat(model_.scene) && beat)
    play_all(opening_noises(beat->cue, beat->timing, model_.scene.view()));
  model_.follow(*feed(), seconds, still());
  if (const auto question = model_.arrangement ? model_.arrangement->question() : std::nullopt) {
    wire::ClientFrame frame;
    *frame.mutable_preview() = *question;
    frame.mutable_preview()->set_match(joined().match());
    joined().client().send(frame);
  }
}

FieldCamera PhalanxModule::camera_for(Box stage) const {
  Box clear = clear_part(stage);
  // The nearest men of a wide line stand over the hoplite's card, which may be tall.
  if (has_room_to_float(last_view()) && model_.lines().files() > 4)
    clear.height -= last_view().theme.length(1.6_em);
  return {model_.march().extent(), clear};
}

Box PhalanxModule::board_extent(Box stage) const {
  // The same cells for every player, whatever each one's camera shows of them.
  const FieldCamera camera = camera_for(stage);
  const Point middle = camera.to_screen({});
  const Point half(camera.to_screen({9, 0}).x - middle.x, 7 * camera.lane_depth());
  return {middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y};
}

std::optional<Point> PhalanxModule::pointed_at(Box stage) const {
  const std::optional<Point> cursor = model_.cursor(false);
  if (!cursor) return std::nullopt;
  return camera_for(stage).to_screen(*cursor);
}

void PhalanxModule::witness(const wire::PhalanxCue& cue) {
  const PhalanxView& battle = model_.scene.view();
  record(narrate(cue, battle, feed()->table),
         [&](int man) { return battle.character(man).side(); });
  add_to_saga(saga_, cue, battle);
  if (cue.has_struck()) model_.attend_to(cue.struck().act().target());
  play_all(landing_noises(cue, battle));
}

std::optional<Soundscape> PhalanxModule::soundscape() const {
  if (!feed()) return std::nullopt;
  return soundscape_of(model_.scene.view(), feed()->table);
}

const wire::ActionPrompt* PhalanxModule::early_prompt() const {
  const bool trails = feed()->prompt && feed()->prompt->phalanx().has_action() && !caught_up();
  return trails ? &feed()->prompt->phalanx().action() : nullptr;
}

void PhalanxModule::give(const PhalanxOrder& order) const {
  if (!order) return;
  wire::Command command;
  *command.mutable_phalanx() = *order;
  joined().command(command);
}

}  // namespace othismos
