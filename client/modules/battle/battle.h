#pragma once

#include "client/modules/battle/deployment.h"
#include "client/modules/battle/effects.h"
#include "client/modules/match/match_module.h"
#include "client/modules/match/verdict.h"

namespace othismos {

// A skirmish, played or watched.
class Battle : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  // All that is dropped when another match begins.
  struct Sitting {
    Scene<SkirmishScript> scene;
    std::uint64_t prompted = 0;  // The sequence of the prompt that these two answer.
    std::optional<Orders> orders;
    std::optional<Deployment> deployment;
    std::optional<int> cursor;
    std::optional<int> studied;  // A unit.
    bool pointing = true;        // The cursor follows the mouse, not the keys.
    Point focus;                 // In tiles, for a map that does not fit.
    int zoom = 0;
    bool panned = false;  // The player has moved the focus, until the action next moves on.
    wire::Danger danger;
    std::uint64_t danger_asked = 0;
    Saga saga;
  };

  void reset() override { now_ = {}; }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return now_.scene.caught_up(); }
  void draw_match(Ui& ui, const wire::Table& table) override;

  void follow_prompt();
  void draw_extra(Ui& ui, Box box) override;
  void sound(const wire::SkirmishCue& cue) const;
  void move_camera(Ui& ui);
  void follow_action(float seconds);
  void move_cursor(const Field& field);
  void paint_board(const Field& field, const Plan& plan);
  void paint_panels(const Field& field, const Plan& plan);
  Order take_order(const Field& field, const Plan& plan);

  Sitting now_;
  bool wary_ = false;  // The danger is shown.
};

}  // namespace othismos
