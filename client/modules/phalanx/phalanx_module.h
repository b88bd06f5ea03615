#pragma once

#include "client/modules/match/match_module.h"
#include "client/modules/match/verdict.h"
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

  std::string hint(const View& view) const;
  Elements turn_orders();
  Elements arrangement_orders(Arrangement& arrangement, bool by_mouse);

  PhalanxModel model_;
  Saga saga_;
};

}  // namespace othismos
