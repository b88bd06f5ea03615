// A skirmish as one player sees it, with whatever they are in the middle of choosing.
#pragma once

#include "client/link/link.h"
#include "client/modules/battle/deployment.h"
#include "client/modules/battle/orders.h"
#include "client/modules/battle/script.h"

namespace othismos {

class BattleModel {
 public:
  struct Threat {
    enum class By : std::uint8_t { melee, missile, power };

    int unit = 0;
    By by = By::melee;  // The first of them that reaches.
    bool operator==(const Threat&) const = default;
  };

  BattleModel() = default;
  BattleModel(const BattleModel&) = delete;
  BattleModel& operator=(const BattleModel&) = delete;

  void push(const wire::Update& update) { scene_.push(update); }
  // Plays the cues. Once it has caught up, it takes the feed's prompt.
  void advance(float seconds, const Feed& feed,
               const std::function<void(const wire::SkirmishCue&)>& witness);

  const Scene<SkirmishScript>& scene() const { return scene_; }
  const SkirmishView& view() const { return scene_.view(); }
  // Each is null unless the player has that to do.
  const TurnOrders* orders() const { return orders_ ? &*orders_ : nullptr; }
  // Whether those orders are for a turn that is still to come.
  bool planning() const { return orders_ && ahead_; }
  const SkirmishDeployment* deployment() const { return deployment_ ? &*deployment_ : nullptr; }
  // The units that are not yet on the field: the player's, and those of allies who have yet to
  // deploy. An ally's gives way to one of the player's.
  SkirmishDeployment::Places intended_places() const;

  std::optional<int> cursor() const { return cursor_; }
  bool follows_mouse() const { return follows_mouse_; }
  // The cells that the camera should keep in view, with the one that matters most at the end.
  std::vector<int> cells_of_interest() const;
  // The unit whose card is shown.
  int studied() const;
  TurnPlan plan() const { return orders_ ? orders_->plan(cursor_) : TurnPlan{}; }
  std::set<int> choices() const;

  // The mouse has come to that cell, or left the board.
  void point_at(std::optional<int> cell);
  // Moves the cursor, or turns the unit whose facing is being chosen.
  void step(wire::Facing way);
  // Round the targets; or if there is but one, round the tiles from which to attack it.
  void go_round(int way);
  bool can_go_round() const { return !targets().empty(); }
  void change_stand(int way);
  SkirmishOrder confirm();
  bool can_go_back() const;
  void go_back();

  // Opening a list that is open closes it. An aim begins at the best target.
  void enter(TurnOrders::Mode mode, int index = 0);
  void highlight(int index);
  // Begins the battle; or asks for a facing, and the next time ends the turn.
  SkirmishOrder finish();

  // True once for each state of the battle: the server should then be asked for the danger.
  bool wants_danger(const Feed& feed);
  void take(const wire::Danger& danger) { danger_ = danger; }
  // Null if what the server said is out of date.
  const wire::Danger* danger() const;
  // That of the enemy under the cursor. Otherwise null.
  const wire::Danger::Threat* pointed_threat() const;
  // Where the active unit would end up, or else the cursor's tile, unless an enemy stands there.
  std::optional<int> tile_at_risk() const;
  std::vector<Threat> threats_to(int cell) const;

 private:
  void follow_deployment(const wire::DeployPrompt& prompt);
  void begin_orders(const wire::TurnPrompt& prompt);
  void drop_orders();
  void put_cursor(std::optional<int> cell, bool by_mouse);
  std::vector<int> targets() const;
  std::optional<int> unit_under_cursor() const;
  std::optional<int> home() const;

  Scene<SkirmishScript> scene_;
  std::uint64_t prompted_ = 0;  // The sequence of the prompt that the orders answer.
  std::optional<TurnOrders> orders_;
  bool ahead_ = false;
  // Each of an ally's steps brings a new prompt, which must not close a list that is being read.
  std::optional<std::tuple<int, TurnOrders::Mode, int>> half_planned_;  // Its unit, mode and index.
  std::optional<SkirmishDeployment> deployment_;
  SkirmishDeployment::Places allies_;
  std::optional<int> cursor_;
  bool follows_mouse_ = true;
  std::optional<int> last_studied_;
  wire::Danger danger_;
  std::uint64_t danger_asked_ = 0;
};

}  // namespace othismos
