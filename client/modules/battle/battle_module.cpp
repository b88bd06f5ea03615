// A skirmish, played or watched.
#include <fmt/core.h>

#include "client/modules/battle/advice.h"
#include "client/modules/battle/battle_sound.h"
#include "client/modules/battle/forecast.h"
#include "client/modules/battle/narration.h"
#include "client/modules/battle/order_buttons.h"
#include "client/modules/battle/pointing.h"
#include "client/modules/battle/result.h"
#include "client/modules/battle/score.h"
#include "client/modules/battle/screens.h"
#include "client/modules/battle/stage.h"
#include "client/modules/battle/steering.h"
#include "client/modules/battle/turn_ribbon.h"
#include "client/modules/battle/unit_card.h"
#include "client/modules/match/fellowship.h"
#include "client/modules/match/match_module.h"

namespace othismos {
namespace {

std::string moment_of(const wire::Battle& battle) {
  if (battle.round() > 0) return fmt::format("Round {}", battle.round());
  return battle.turn() > 0 ? fmt::format("Turn {}", battle.turn()) : "Deployment";
}

class BattleModule : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  // All that is dropped when another battle begins.
  struct State {
    BattleModel model;
    CameraSteering steering{model};
    BattleResult result;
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
  CameraSteering& steering() const { return state_->steering; }
  CameraFrame framing(Box stage) const;
  Board board() const { return steering().board(framing(box_)); }
  bool prompted() const { return feed()->prompt && joined().awaited(); }
  // The player has a prompt that the scene has yet to reach.
  bool trails() const { return prompted() && !caught_up(); }
  bool playing() const { return feed()->table.has_your_seat() && !feed()->over; }
  bool shows_danger() const { return wary_ && playing(); }

  void witness(const wire::SkirmishCue& cue);
  void catch_up();
  void follow(const Pointer& pointer);
  bool choose_at(Point point);
  void confirm();
  void give(const SkirmishOrder& order);
  Element stage(const View& view);
  void take_controls(const View& view, Element& stage);
  Element danger_button();

  std::unique_ptr<State> state_ = std::make_unique<State>();
  Box box_;                // The board's, as it was last painted.
  bool wary_ = false;      // Danger is on.
  bool detailed_ = false;  // The unit's card is open.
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
  if (box_.width > 0) steering().update(framing(box_), {seconds, still(), prompted(), speed()});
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
  steering().resume();
  play_all(landing_noises(cue, context()));
}

CameraFrame BattleModule::framing(Box stage) const {
  CameraFrame frame = camera_frame(last_view(), stage, joined().lesson() != nullptr);
  if (model().orders() && model().orders()->listing())
    frame.covered_left = side_panels_reach(last_view());
  return frame;
}

// Whatever gives an order does this first, so that nobody waits for an animation.
void BattleModule::catch_up() {
  if (trails()) skip_ahead();
}

std::optional<Point> BattleModule::pointed_at(Box /*stage*/) const {
  if (model().follows_mouse() && steering().mouse()) return steering().mouse();
  const auto cursor = model().cursor();
  return cursor ? std::optional(board().centre(*cursor)) : std::nullopt;
}

void BattleModule::follow(const Pointer& pointer) {
  using Kind = Pointer::Kind;
  box_ = pointer.box;
  if (steering().note(pointer, framing(box_))) return;
  if (pointer.kind == Kind::press) {
    if (!choose_at(pointer.at)) steering().grab();
    return;
  }
  if (pointer.kind == Kind::wheel && model().plan().stands > 1)
    return model().change_stand(pointer.wheel);
  const bool inside = steering().mouse().has_value();
  // A mouse that is only lying there does not take the cursor from the keys.
  const bool idle = pointer.kind == Kind::rest || pointer.kind == Kind::release || !inside;
  if (idle && !model().follows_mouse()) return;
  const Sighting seen =
      inside ? sighting_at(pointer.at, board(), model(), *joined().lore()) : Sighting();
  const std::optional<int> cell = cell_meant(seen, model()).cell;
  if (!idle || cell != model().cursor()) model().point_at(cell);
  if (pointer.kind == Kind::wheel) steering().zoom(pointer.wheel < 0 ? 1 : -1, framing(box_));
}

// Returns whether anything there could be chosen.
bool BattleModule::choose_at(Point point) {
  const Sighting seen = sighting_at(point, board(), model(), *joined().lore());
  const bool unforecast = trails();
  catch_up();
  const MeantCell meant = cell_meant(seen, model());
  model().point_at(meant.cell);
  // No peril is ever run into without the warning of it.
  const TurnPlan plan = model().plan();
  if (!meant.as_seen || (unforecast && plan.move && plan.move->perils() > 0)) return false;
  const bool choice = plan.command || model().choices().contains(meant.cell.value_or(-1));
  give(model().confirm());
  return choice;
}

void BattleModule::confirm() {
  const std::optional<Point> mouse = steering().mouse();
  if (trails() && mouse && model().follows_mouse()) {
    choose_at(*mouse);
    return;
  }
  catch_up();
  give(model().confirm());
}

void BattleModule::give(const SkirmishOrder& order) {
  if (!order) return;
  wire::Command command;
  *(model().planning() ? command.mutable_skirmish()->mutable_plan()->mutable_order()
                       : command.mutable_skirmish()) = *order;
  joined().command(command);
}

Element BattleModule::stage(const View& view) {
  Element made = painted([this, time = view.time](Canvas& canvas, Box box) {
    box_ = box;
    const BattleField field{context(), canvas, board()};
    const bool underground = joined().engagement() && !joined().engagement()->dungeon().empty();
    paint_battle(field, model(),
                 {motion_in(model().scene()), shows_danger(), !over(), time, underground});
    labels().paint(canvas, [&](int unit) { return spot_over(field, unit); });
  });
  made.name("board").grow().on_pointer([this](const Pointer& pointer) { follow(pointer); });
  made.board([this](Box box) {
    return battle_spots(steering().board(framing(box)), model(), shows_danger());
  });
  take_controls(view, made);
  return made;
}

void BattleModule::take_controls(const View& view, Element& stage) {
  constexpr std::array arrows{Action::up, Action::right, Action::down, Action::left};
  const auto moving_cursor = [this](Callback move) {
    return [this, move = std::move(move)] {
      catch_up();
      steering().resume();
      move();
    };
  };
  for (const wire::Facing way : all_facings)
    stage.while_focused(arrows.at(way), moving_cursor([this, way] { model().step(way); }));
  stage.while_focused(Action::confirm, [this] { confirm(); });
  for (const int way : {1, -1}) {
    const bool on = way > 0;
    if (model().can_go_round() || trails())
      stage.on(on ? Action::next : Action::previous,
               moving_cursor([this, way] { model().go_round(way); }));
    // It keeps these at its limits too, or a trigger would suddenly turn a page.
    stage.while_focused(on ? Action::zoom_in : Action::zoom_out,
                        [this, way] { steering().zoom(way, framing(box_)); });
    if (model().plan().stands < 2) continue;
    const Callback change = [this, way] { model().change_stand(way); };
    stage.while_focused(on ? Action::next_widget : Action::previous_widget, change);
    stage.while_focused(on ? Action::scroll_down : Action::scroll_up, change);
  }
  const bool undoes = prompted() && feed()->prompt->skirmish().has_turn() &&
                      feed()->prompt->skirmish().turn().closed().undo().empty();
  if (model().can_go_back()) {
    stage.on(Action::back, [this] { model().go_back(); });
  } else if (view.device == Device::gamepad && undoes) {
    // A gamepad has no button to spare for Undo, and its `back` is not also the menu.
    wire::SkirmishCommand undo;
    undo.mutable_undo();
    stage.while_focused(Action::back, [this, undo] {
      catch_up();
      give(undo);
    });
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
  MatchPage page{.title = battle.view.ground.name(),
                 .subtitle = moment_of(course) + " · " + task_of(battle),
                 .middle = turn_ribbon(view, battle, pointed),
                 .status = status(seat, "Deployment"),
                 .score = score_of(view, battle),
                 .stage = stage(view),
                 .forecast = battle_forecast(battle, model(), shows_danger()),
                 .list = order_list(model(), battle.lore, given),
                 .extras = battle.table.has_your_seat() ? Elements{danger_button()} : Elements(),
                 .floating = true,
                 .advice = battle_advice(view, battle, model())};
  if (has_audience(view)) page.rosters = rosters_in(battle);
  if (Element score = shrine_score(battle); score && has_room_to_float(view) && !page.rosters)
    page.extras.insert(page.extras.begin(), score);
  if (Element aid = aid_button(joined(), TextSize::small)) page.extras.push_back(aid);
  if (Element offer = helping_button(joined(), TextSize::small)) page.extras.push_back(offer);
  if (prompted() && model().orders() && battle.is_ours(course.active())) {
    if (Element loan = loan_button(joined(), course.active(), battle.name(course.active())))
      page.extras.push_back(loan);
  }
  if (page.advice.empty())
    page.advice = sentences({waiting_hint(view), arrivals_in_words(joined())});
  if (const auto cursor = model().cursor()) page.subject = board().centre(*cursor);
  if (battle.table.has_your_seat() && !joined().projector()) {
    const EarlyPrompt early{trails() ? &feed()->prompt->skirmish() : nullptr,
                            [this] { catch_up(); }};
    page.orders = order_buttons(view, model(), given, early);
  }
  // Where they share a column, an aim's forecast is long, and needs the card's room.
  if (has_room_to_float(view) || !model().orders() || !model().orders()->aiming())
    page.card =
        unit_card(view, battle, model().studied(), detailed_, [this] { detailed_ = !detailed_; });
  if (over()) page.result = state_->result.told(view, battle);
  return page;
}

}  // namespace

std::unique_ptr<Module> make_battle(const Services& services, JoinedMatch& joined) {
  return std::make_unique<BattleModule>(services, joined);
}

}  // namespace othismos
