#pragma once

#include "client/modules/match/verdict.h"
#include "client/modules/phalanx/arrangement.h"
#include "client/modules/phalanx/script.h"

namespace othismos {

// A phalanx battle, played or watched.
class Phalanx : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  // All that is dropped when another match begins.
  struct Sitting {
    Scene<PhalanxScript> scene;
    std::uint64_t prompted = 0;  // The sequence of the prompt that these two answer.
    std::optional<Actions> actions;
    std::optional<Arrangement> arrangement;
    std::map<int, Point> spots;
    std::vector<float> seams;
    std::optional<int> subject;
    float unwalked = 0;  // Seconds that the men have yet to walk.
    bool roaring = false;
    Saga saga;
  };

  void reset() override { now_ = {}; }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return now_.scene.caught_up(); }
  void draw_match(Ui& ui, const wire::Table& table) override;

  void follow_prompt();

  void walk(const Stage& stage);
  void paint_field(const Stage& stage);
  PhalanxOrder take_order(const Stage& stage);

  Sitting now_;
};

}  // namespace othismos
