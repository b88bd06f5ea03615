#pragma once

#include "client/modules/battle/chronicle.h"
#include "client/modules/battle/deployment.h"
#include "client/modules/battle/effects.h"
#include "client/modules/module.h"

namespace othismos {

// A skirmish, played or watched.
class Battle : public Module {
 public:
  explicit Battle(Client& client) : client_(client) {}

  void hear(const wire::ServerFrame& frame) override;
  void appear() override;
  void update(float seconds) override;
  std::optional<Screen> draw(Ui& ui) override;

 private:
  enum class Overlay { none, chat, leaving };

  // All that is dropped when another match begins.
  struct Sitting {
    std::string match;
    Scene scene;
    Chronicle chronicle;
    Cries cries;
    std::uint64_t prompted = 0;  // The sequence of the prompt that these two answer.
    std::optional<Orders> orders;
    std::optional<Deployment> deployment;
    std::optional<int> cursor;
    bool pointing = true;  // The cursor follows the mouse, not the keys.
    Point focus;           // In tiles, for a map that does not fit.
    Overlay overlay = Overlay::none;
    bool hurrying = false;
    bool seen = false;
  };

  void witness(const wire::SkirmishCue& cue);
  void follow_prompt();
  void follow_action(float seconds);
  void move_cursor(const Field& field);
  void paint_board(const Field& field, const Plan& plan);
  void paint_panels(const Field& field, const Plan& plan);
  Order take_order(const Field& field, const Plan& plan);
  std::optional<Screen> draw_corner(Ui& ui);
  std::optional<Screen> draw_leaving(Ui& ui);
  std::string status() const;
  std::string hint() const;
  bool over() const { return client_.feed()->over && now_.scene.caught_up(); }

  Client& client_;
  Sitting now_;
  std::string draft_;
};

}  // namespace othismos
