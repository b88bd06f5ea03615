#include "client/modules/battle/battle.h"

#include "client/modules/battle/cards.h"
#include "client/modules/battle/forecast.h"
#include "client/modules/battle/marks.h"
#include "client/modules/battle/narration.h"
#include "client/modules/battle/result.h"
#include "client/modules/battle/tokens.h"

namespace othismos {

void Battle::take(const wire::ServerFrame& frame) {
  if (frame.has_update() && feed()->table.options().has_skirmish()) now_.scene.push(frame.update());
  if (frame.has_danger()) now_.danger = frame.danger();
}

void Battle::advance(float seconds) {
  const SkirmishView& view = now_.scene.view();
  now_.scene.advance(seconds, [&](const wire::SkirmishCue& cue) {
    record(narrate(cue, view, feed()->table, *joined().lore()),
           [&](int unit) { return view.sheet(unit).side(); });
    add_to_saga(now_.saga, cue, view);
    now_.panned = false;
    if (cue.has_turn_began()) now_.studied.reset();
    sound(cue);
  });
  follow_prompt();
  follow_action(seconds);
}

void Battle::draw_match(Ui& ui, const wire::Table& table) {
  constexpr std::array smallest_tile{32.F, 80.F, 104.F};
  move_camera(ui);
  const SkirmishView& view = now_.scene.view();
  const Field field{ui,
                    ui.canvas,
                    view,
                    table,
                    *joined().lore(),
                    Board::fitted(view.ground, board_window, smallest_tile[now_.zoom], now_.focus)};
  note_extent(field.board.extent());
  move_cursor(field);
  if (now_.cursor && !now_.pointing) note_keys_at(field.board.centre(*now_.cursor));
  const Plan plan = now_.orders ? now_.orders->steer(field, now_.cursor) : Plan{};
  paint_panels(field, plan);
  paint_board(field, plan);
  if (const Order order = take_order(field, plan)) {
    wire::Command command;
    *command.mutable_skirmish() = *order;
    joined().command(command);
  }
  if (!over()) return;
  paint_result(field);
  now_.saga.draw(ui, table);
}

void Battle::draw_extra(Ui& ui, Box box) {
  const bool playing = feed()->table.has_your_seat() && !feed()->over;
  const Button button{"Danger",
                      playing ? "" : "It is for players.",
                      wary_,
                      Key::D,
                      "D",
                      "Shades where the enemy can strike in melee next, and dots where it can "
                      "shoot. Point at one to see its own.",
                      15};
  if (ui.button(box, button)) wary_ = !wary_;
  if (!wary_ || !playing || !caught_up() ||
      std::exchange(now_.danger_asked, feed()->view.sequence()) == feed()->view.sequence())
    return;
  wire::ClientFrame frame;
  frame.mutable_get_danger()->set_match(joined().match());
  joined().client().send(frame);
}

void Battle::sound(const wire::SkirmishCue& cue) const {
  if (cue.has_struck())
    play(cue.struck().check().passed() ? Sounds::Noise::blow : Sounds::Noise::parry);
  if (cue.has_power_used()) play(Sounds::Noise::spell);
  if (cue.has_fell()) play(Sounds::Noise::fall);
}

void Battle::move_camera(Ui& ui) {
  now_.zoom = std::clamp(now_.zoom + (ui.pressed(Key::Equal)    ? 1
                                      : ui.pressed(Key::Hyphen) ? -1
                                                                : 0),
                         0, 2);
  if (!now_.pointing || !ui.over(board_window) || ui.over(board_window.inset(24))) return;
  const Point way = ui.input().pointer - board_window.centre();
  const Point focus = now_.focus + heading(way.angle()) * 0.15F;
  const wire::Ground& ground = now_.scene.view().ground;
  now_.focus = {std::clamp(focus.x, 0.F, std::max(0.F, ratio(ground.width(), 1))),
                std::clamp(focus.y, 0.F, std::max(0.F, ratio(ground.height(), 1)))};
  now_.panned = true;
}

void Battle::follow_prompt() {
  const Feed& feed = *this->feed();
  if (!feed.prompt || !now_.scene.caught_up()) {
    now_.orders.reset();
    // An arrangement outlives the updates that others' deployments bring.
    if (!feed.prompt || !feed.prompt->skirmish().has_deploy()) now_.deployment.reset();
    return;
  }
  const wire::SkirmishPrompt& prompt = feed.prompt->skirmish();
  const bool fresh = std::exchange(now_.prompted, feed.view.sequence()) != feed.view.sequence();
  if (!prompt.has_deploy()) now_.deployment.reset();
  if (now_.deployment) now_.deployment->follow(prompt.deploy());
  if (prompt.has_deploy() && !now_.deployment) now_.deployment.emplace(prompt.deploy());
  const auto unit = now_.scene.view().units.find(prompt.turn().unit());
  if (prompt.has_turn() && (fresh || !now_.orders) && unit != now_.scene.view().units.end()) {
    now_.orders.emplace(prompt.turn(), unit->second.facing());
    // A resting mouse must not hide whose turn has come.
    if (!prompt.turn().acted() && prompt.turn().closed().move().empty()) now_.pointing = false;
    if (!now_.pointing && !prompt.turn().acted()) now_.cursor = unit->second.cell();
  }
}

void Battle::follow_action(float seconds) {
  const SkirmishView& view = now_.scene.view();
  const auto active = view.units.find(view.battle.active());
  std::optional<int> cell = now_.pointing ? std::nullopt : now_.cursor;
  if (!cell && now_.deployment) cell = now_.deployment->any_cell();
  if (!cell && active != view.units.end()) cell = active->second.cell();
  if (!cell || (now_.panned && now_.pointing)) return;
  now_.focus = between(now_.focus, {view.column(*cell), view.row(*cell)},
                       still() ? 1 : std::min(1.F, 6 * seconds));
}

void Battle::move_cursor(const Field& field) {
  Ui& ui = field.ui;
  if (const auto aim = now_.orders ? now_.orders->take_aim() : std::nullopt) {
    now_.cursor = aim;
    now_.pointing = false;
  }
  if (ui.input().moved || ui.input().click) now_.pointing = true;
  const bool listing = now_.orders && now_.orders->listing();
  if (now_.pointing) {
    now_.cursor =
        ui.over(board_window) && !listing ? field.board.cell_at(ui.input().pointer) : std::nullopt;
  }
  if (listing || (now_.orders && now_.orders->mode() == Orders::Mode::face)) return;
  constexpr std::array arrows{Key::Up, Key::Right, Key::Down, Key::Left};
  for (const wire::Facing way : all_facings) {
    if (!ui.pressed(arrows[way])) continue;
    const int home = now_.deployment ? now_.deployment->any_cell()
                                     : field.unit(field.view.battle.active()).cell();
    const int from = now_.cursor.value_or(home);
    now_.cursor = field.board.beside(from, way).value_or(from);
    now_.pointing = false;
    ui.drop_focus();
  }
}

void Battle::paint_board(const Field& field, const Plan& plan) {
  Canvas& canvas = field.canvas;
  canvas.clip(board_window);
  paint_floors(canvas, field.board, field.view.ground, field.lore);
  paint_zones(field);
  if (now_.orders) paint_choices(field, *now_.orders, plan);
  if (wary_ && caught_up() && now_.danger.sequence() >= now_.danger_asked)
    paint_danger(field, now_.danger, now_.cursor);
  paint_props(canvas, field.board, field.view.ground, field.lore);
  paint_goals(canvas, field.board, field.view.ground);
  paint_traps(field);
  if (now_.cursor && !over()) {
    canvas.frame(field.board.box(*now_.cursor), palette::glaze, 4);
    canvas.frame(field.board.box(*now_.cursor).inset(1), palette::gold);
  }
  if (plan.move) paint_route(field, field.view.battle.active(), *plan.move);
  paint_tokens(field, motion_in(now_.scene), plan.facing);
  if (now_.deployment) now_.deployment->paint(field);
  if (const auto beat = motion_in(now_.scene)) paint_effect(field, *beat);

  // Pennants and labels may rise over the border.
  canvas.clip({0, 60, 930, 624});
  if (now_.orders) paint_targets(field, *now_.orders, plan);
  labels().paint(canvas, [&](int unit) { return field.spot(unit); });
  canvas.clip(whole_screen);
}

void Battle::paint_panels(const Field& field, const Plan& plan) {
  const wire::Battle& battle = field.view.battle;
  const auto seat =
      battle.has_active() ? std::optional(field.view.sheet(battle.active()).seat()) : std::nullopt;
  const std::string hint = now_.orders       ? now_.orders->hint()
                           : now_.deployment ? "The enemy will come from the red tiles."
                                             : waiting_hint();
  std::optional<int> shown = paint_ribbon(field, status(seat, "Deployment"));
  if (shown && field.unit(*shown).has_cell()) now_.cursor = field.unit(*shown).cell();
  if (const wire::Unit* unit = field.view.unit_at(now_.cursor.value_or(-1))) shown = unit->id();
  // The card keeps the last unit pointed at while the pointer is on it, so its tips can be read.
  if (shown) now_.studied = shown;
  if (field.ui.over(card_box)) shown = now_.studied;
  if (now_.deployment && !shown) {
    shown = now_.deployment->unit_on(now_.cursor.value_or(-1));
    if (!shown) shown = now_.deployment->unit_on(now_.deployment->any_cell());
  }
  paint_unit_card(field, card_box, shown.value_or(field.view.battle.active()));
  paint_forecast(field, forecast_box, plan, now_.cursor, hint);
}

Order Battle::take_order(const Field& field, const Plan& plan) {
  Ui& ui = field.ui;
  if (now_.deployment) {
    if (now_.cursor && confirmed(ui)) now_.deployment->choose(*now_.cursor);
    return now_.deployment->draw_bar(ui);
  }
  if (!now_.orders) {
    Orders::draw_closed_bar(
        ui, feed()->table.has_your_seat() ? "It is not your turn." : "You are watching.");
    return std::nullopt;
  }
  if (Order order = now_.orders->draw_list(field)) return order;
  if (plan.command && confirmed(ui)) return plan.command;
  return now_.orders->draw_bar(field);
}

}  // namespace othismos
