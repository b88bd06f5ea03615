// A draft as one player sees it, with the choice that they are weighing.
#pragma once

#include "client/link/draft_view.h"
#include "client/link/link.h"
#include "client/modules/match/scene.h"

namespace othismos {

// Each step is dwelt on, so that an AI's two picks are not seen as one.
struct DraftScript {
  using Cue = wire::SkirmishCue;
  using Shown = DraftView;

  static const Cue& cue_in(const wire::Cue& cue) { return cue.skirmish(); }
  static Timing begin(const Cue& cue, Shown& view);
  static void land(const Cue& cue, Shown& view, Shown& next);
};

class DraftModel {
 public:
  void push(const wire::Update& update) { scene_.push(update); }
  // Plays the steps. Once it has caught up, it takes the feed's prompt.
  void advance(float seconds, const Feed& feed,
               const std::function<void(const wire::Draft::Step&)>& witness);

  bool caught_up() const { return scene_.caught_up(); }
  const DraftView& view() const { return scene_.view(); }
  // Whether the maps are on show, and not the heroes. They stay while the last strike is seen.
  bool about_maps() const;
  // Whether the player has the next step.
  bool choosing() const { return !choices_.empty(); }

  // Anyone may mark a map or a hero, to read of it, and may do so ahead of their own step.
  void mark(std::string id) { marked_ = studied_ = std::move(id); }
  const std::string& marked() const { return marked_; }
  void study(std::string id) { studied_ = std::move(id); }
  // The hero whose card is shown. Null only if there are none.
  const wire::Candidate* studied() const;

  // Nothing unless what is marked can be chosen now.
  std::optional<wire::Command> choice() const;
  // It leaves the choice to the dice.
  static wire::Command by_lot();

 private:
  Scene<DraftScript> scene_;
  std::vector<std::string> choices_;
  std::string marked_;
  std::string studied_;
};

}  // namespace othismos
