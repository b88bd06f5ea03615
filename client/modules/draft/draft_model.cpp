#include "client/modules/draft/draft_model.h"

#include <algorithm>

namespace othismos {

Timing DraftScript::begin(const Cue& cue, Shown& /*view*/) {
  return {cue.has_drafted() ? 0.7F : 0};
}

void DraftScript::land(const Cue& cue, Shown& view, Shown& /*next*/) {
  auto& steps = *view.draft.mutable_steps();
  const auto step = std::ranges::find(steps, "", &wire::Draft::Step::choice);
  if (cue.has_drafted() && step != steps.end()) *step = cue.drafted();
}

void DraftModel::advance(float seconds, const Feed& feed,
                         const std::function<void(const wire::Draft::Step&)>& witness) {
  scene_.advance(seconds, [&](const wire::SkirmishCue& cue) {
    if (!cue.has_drafted()) return;
    const wire::Draft::Step& step = cue.drafted();
    if (step.kind() == wire::Draft::STRIKE || step.choice() == marked_) marked_.clear();
    if (marked_.empty()) studied_ = step.choice();
    witness(step);
  });
  choices_.clear();
  if (!feed.prompt || !caught_up()) return;
  const auto& offered = feed.prompt->skirmish().deploy().choices();
  choices_.assign(offered.begin(), offered.end());
}

bool DraftModel::about_maps() const {
  const auto& beat = scene_.beat();
  const wire::Draft::Step* step =
      beat && beat->cue.has_drafted() ? &beat->cue.drafted() : view().next();
  return step && step->kind() == wire::Draft::STRIKE;
}

const wire::Candidate* DraftModel::studied() const {
  if (const wire::Candidate* hero = view().candidate(studied_)) return hero;
  return view().candidates.empty() ? nullptr : &view().candidates.front();
}

std::optional<wire::Command> DraftModel::choice() const {
  if (std::ranges::count(choices_, marked_) == 0) return std::nullopt;
  wire::Command command;
  command.mutable_skirmish()->mutable_choose()->set_choice(marked_);
  return command;
}

wire::Command DraftModel::by_lot() {
  wire::Command command;
  command.mutable_skirmish()->mutable_deploy();
  return command;
}

}  // namespace othismos
