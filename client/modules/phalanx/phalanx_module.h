#pragma once

#include "client/modules/match/match_module.h"
#include "client/modules/match/verdict.h"
#include "client/modules/phalanx/field_camera.h"
#include "client/modules/phalanx/phalanx_model.h"

namespace othismos {

// A phalanx battle, played or watched.
class PhalanxModule : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  void reset() override;
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return model_.scene.caught_up(); }
  MatchPage match_page(const View& view) override;
  std::optional<Soundscape> soundscape() const override;
  Box board_extent(Box stage) const override;
  std::optional<Point> pointed_at(Box stage) const override;

  void witness(const wire::PhalanxCue& cue);
  void give(const PhalanxOrder& order) const;
  // That of a turn which is already the player's, while the scene trails it. Whatever gives an
  // order then skips ahead first, so that nobody waits for an animation.
  const wire::ActionPrompt* early_prompt() const;

  std::string hint(const View& view) const;
  FieldCamera camera_for(Box stage) const;
  Element masthead_middle(const View& view);
  Element sun_meter(const View& view);
  Element forecast(const View& view) const;
  const char* why_idle() const;
  Elements orders(const View& view);
  Elements extras();
  Button hold_all_look() const;
  void ask_to_hold_all();
  Elements arrangement_orders(const View& view, Arrangement& arrangement);

  PhalanxModel model_;
  Saga saga_;
  bool hinting_ = false;  // A puzzle's hint is shown.
  // These two are as they were last painted.
  Box sun_arc_;
  Box board_box_;
};

}  // namespace othismos
