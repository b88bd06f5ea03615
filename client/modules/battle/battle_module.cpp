// A skirmish, played or watched.
#include <fmt/core.h>

#include "client/modules/battle/battle_sound.h"
#include "client/modules/battle/camera.h"
#include "client/modules/battle/forecast.h"
#include "client/modules/battle/narration.h"
#include "client/modules/battle/order_buttons.h"
#include "client/modules/battle/result.h"
#include "client/modules/battle/screens.h"
#include "client/modules/battle/stage.h"
#include "client/modules/battle/unit_card.h"
#include "client/modules/match/match_module.h"

namespace othismos {
namespace {

std::string moment_of(const wire::Battle& battle) {
  if (battle.round() > 0) return fmt::format("Round {}", battle.round());
  return battle.turn() > 0 ? fmt::format("Turn {}", battle.turn()) : "Deployment";
}

std::string score_of(const BattleContext& battle) {
  const wire::Battle& course = battle.view.battle;
  std::array<int, 2> score{};
  if (battle.view.ground.goal() > 0 && course.points_size() == 2) {
    score = {course.points(0), course.points(1)};
  } else {
    for (const auto& [id, unit] : battle.view.units) {
      if (unit.status() == wire::Unit::STANDING) ++score[battle.view.sheet(id).side() == 0 ? 0 : 1];
    }
  }
  return fmt::format("{} {} : {} {}", side_name(battle.table, 0), score[0], score[1],
                     side_name(battle.table, 1));
}

class BattleModule : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  // All that is dropped when another battle begins.
  struct State {
    BattleModel model;
    BattleCamera camera;
    BattleResult result;
    bool panned = false;  // The mouse has moved the camera, until the action next moves on.
  };

  void reset() override { state_ = std::make_unique<State>(); }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return model().scene().caught_up(); }
  MatchPage match_page(const View& view) override;
  std::optional<Soundscape> soundscape() const override {
    if (!feed() || !joined().lore()) return std::nullopt;
    return soundscape_of(context());
  }
  Box board_extent(Box /*stage*/) const override { return board().extent(); }
  std::optional<Point> pointed_at(Box stage) const override;

  BattleModel& model() const { return state_->model; }
  BattleContext context() const { return {model().view(), feed()->table, *joined().lore()}; }
  Board board() const { return state_->camera.board(model().view().ground, box_); }
  bool playing() const { return feed()->table.has_your_seat() && !feed()->over; }
  bool shows_danger() const { return wary_ && playing(); }

  void witness(const wire::SkirmishCue& cue);
  void move_camera(float seconds);
  void follow(const Pointer& pointer);
  void give(const SkirmishOrder& order);
  Element stage(const View& view);
  void take_controls(const View& view, Element& stage);
  Element danger_button();

  std::unique_ptr<State> state_ = std::make_unique<State>();
  Box box_;                     // The board's, as it was last painted.
  std::optional<Point> mouse_;  // While it is over the board.
  bool wary_ = false;           // Danger is on.
};

void BattleModule::take(const wire::ServerFrame& frame) {
  if (frame.has_update() && feed()->table.options().has_skirmish()) model().push(frame.update());
  if (frame.has_danger()) model().take(frame.danger());
}

void BattleModule::advance(float seconds) {
  if (!feed() || !joined().lore()) return;
  model().advance(seconds, *feed(), [this](const wire::SkirmishCue& cue) { witness(cue); });
  if (const auto& beat = model().scene().beat(); begins_beat(model().scene()) && beat)
    play_all(opening_noises(beat->cue, beat->timing, context()));
  move_camera(seconds);
  if (!shows_danger() || !model().wants_danger(*feed())) return;
  wire::ClientFrame frame;
  frame.mutable_get_danger()->set_match(joined().match());
  joined().client().send(frame);
}

void BattleModule::witness(const wire::SkirmishCue& cue) {
  const SkirmishView& view = model().view();
  record(narrate(cue, view, feed()->table, *joined().lore()),
         [&](int unit) { return view.sheet(unit).side(); });
  state_->result.note(cue, view);
  state_->panned = false;
  play_all(landing_noises(cue, context()));
}

void BattleModule::move_camera(float seconds) {
  BattleCamera& camera = state_->camera;
  const bool by_mouse = model().follows_mouse();
  if (by_mouse && mouse_ && camera.pan(board(), *mouse_, seconds, still())) state_->panned = true;
  const auto cell = model().centre_of_interest();
  if (cell && !(by_mouse && state_->panned)) camera.follow(board(), *cell, seconds, still());
}

std::optional<Point> BattleModule::pointed_at(Box /*stage*/) const {
  if (model().follows_mouse() && mouse_) return mouse_;
  const auto cursor = model().cursor();
  return cursor ? std::optional(board().centre(*cursor)) : std::nullopt;
}

void BattleModule::follow(const Pointer& pointer) {
  using Kind = Pointer::Kind;
  box_ = pointer.box;
  const bool inside = pointer.kind != Kind::leave && box_.holds(pointer.at);
  mouse_ = inside ? std::optional(pointer.at) : std::nullopt;
  if (pointer.kind == Kind::wheel && model().plan().stands > 1)
    return model().change_stand(pointer.wheel);
  if (pointer.kind == Kind::wheel) {
    state_->camera.zoom_at(pointer.wheel < 0 ? 1 : -1, model().view().ground, box_, pointer.at);
    state_->panned = true;
  }
  // A mouse that is only lying there does not take the cursor from the keys.
  const bool idle = pointer.kind == Kind::rest || pointer.kind == Kind::release || !inside;
  const std::optional<int> cell = inside ? board().cell_at(pointer.at) : std::nullopt;
  if (idle && (!model().follows_mouse() || cell == model().cursor())) return;
  model().point_at(cell);
  if (pointer.kind == Kind::press) give(model().confirm());
}

void BattleModule::give(const SkirmishOrder& order) {
  if (!order) return;
  wire::Command command;
  *command.mutable_skirmish() = *order;
  joined().command(command);
}

Element BattleModule::stage(const View& view) {
  Element made = painted([this, time = view.time](Canvas& canvas, Box box) {
    box_ = box;
    const BattleField field{context(), canvas, board()};
    paint_battle(field, model(), {motion_in(model().scene()), shows_danger(), !over(), time});
    labels().paint(canvas, [&](int unit) { return field.spot(unit); });
  });
  made.name("board").grow().on_pointer([this](const Pointer& pointer) { follow(pointer); });
  made.board([this](Box box) {
    return battle_spots(state_->camera.board(model().view().ground, box), model(), shows_danger());
  });
  take_controls(view, made);
  return made;
}

void BattleModule::take_controls(const View& view, Element& stage) {
  constexpr std::array arrows{Action::up, Action::right, Action::down, Action::left};
  for (const wire::Facing way : all_facings)
    stage.while_focused(arrows.at(way), [this, way] { model().step(way); });
  stage.while_focused(Action::confirm, [this] { give(model().confirm()); });
  for (const int way : {1, -1}) {
    const bool on = way > 0;
    if (model().can_go_round())
      stage.on(on ? Action::next : Action::previous, [this, way] { model().go_round(way); });
    // It keeps these at its limits too, or a trigger would suddenly turn a page.
    stage.while_focused(on ? Action::zoom_in : Action::zoom_out,
                        [this, way] { state_->camera.zoom(way); });
    if (model().plan().stands < 2) continue;
    const Callback change = [this, way] { model().change_stand(way); };
    stage.while_focused(on ? Action::next_widget : Action::previous_widget, change);
    stage.while_focused(on ? Action::scroll_down : Action::scroll_up, change);
  }
  const TurnOrders* orders = model().orders();
  if (model().can_go_back()) {
    stage.on(Action::back, [this] { model().go_back(); });
  } else if (view.device == Device::gamepad && orders && orders->prompt().closed().undo().empty()) {
    // A gamepad has no button to spare for Undo, and its `back` is not also the menu.
    wire::SkirmishCommand undo;
    undo.mutable_undo();
    stage.while_focused(Action::back, [this, undo] { give(undo); });
  }
}

Element BattleModule::danger_button() {
  return button("danger",
                {"Danger", Action::danger, playing() ? "" : "It is for players.", wary_,
                 "While it is on, point at an enemy to see where it can strike and shoot next, or "
                 "at a tile to see who threatens it.",
                 TextSize::small},
                [this] { wary_ = !wary_; });
}

MatchPage BattleModule::match_page(const View& view) {
  const BattleContext battle = context();
  const wire::Battle& course = battle.view.battle;
  const auto seat =
      course.has_active() ? std::optional(battle.view.sheet(course.active()).seat()) : std::nullopt;
  const OrderGiven given = [this](const SkirmishOrder& order) { give(order); };
  const UnitPointed pointed = [this](std::optional<int> id) {
    const wire::Unit& unit = unit_in(model().view(), id.value_or(-1));
    model().point_at(unit.has_cell() ? std::optional(unit.cell()) : std::nullopt);
  };
  MatchPage page{
      .title = battle.view.ground.name(),
      .subtitle = moment_of(course) + " · " + objective_of(battle.view.ground),
      .middle = turn_ribbon(view, battle, pointed),
      .status = status(seat, "Deployment"),
      .score = score_of(battle),
      .stage = stage(view),
      .forecast = battle_forecast(view, battle, model(), shows_danger(), waiting_hint(view)),
      .orders = battle.table.has_your_seat() ? order_buttons(model(), given) : Elements(),
      .extras = {danger_button()}};
  if (view.wider_than(104_em)) {
    page.stage = row({page.stage, battle_roster(battle, pointed).width(14_em)})
                     .align(Anchor::stretch)
                     .gap(Space::none);
  }
  page.list = order_list(model(), battle.lore, given);
  // An aim's forecast is long, and needs the card's room.
  if (!model().orders() || !model().orders()->aiming())
    page.card = unit_card(view, battle, model().studied());
  if (over()) page.result = state_->result.told(view, battle);
  return page;
}

}  // namespace

std::unique_ptr<Module> make_battle(const Services& services, JoinedMatch& joined) {
  return std::make_unique<BattleModule>(services, joined);
}

}  // namespace othismos
