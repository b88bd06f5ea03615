#include "client/modules/battle/battle.h"

#include "client/link/plans.h"
#include "client/modules/battle/cards.h"
#include "client/modules/battle/forecast.h"
#include "client/modules/battle/marks.h"
#include "client/modules/battle/narration.h"
#include "client/modules/battle/result.h"
#include "client/modules/battle/tokens.h"
#include "client/modules/chat.h"

namespace othismos {
namespace {

constexpr Box board_window(20, 100, 896, 576);
constexpr float smallest_tile = 32;
constexpr float hurry = 8;

}  // namespace

void Battle::hear(const wire::ServerFrame& frame) {
  // A table with no view yet is a match just entered, even if it is the last one again.
  if (!client_.feed() || client_.feed()->view.sequence() == 0) now_ = {client_.match()};
  if (frame.has_update() && frame.update().match() == now_.match) now_.scene.push(frame.update());
  if (frame.has_said() && frame.said().match() == now_.match) {
    now_.chronicle.add({.text = line_for(frame.said()), .colour = palette::foam});
  }
}

void Battle::appear() {
  // What happened while the player was elsewhere is in the chronicle; it is not acted out.
  if (!std::exchange(now_.seen, true)) return;
  now_.scene.advance(1e6F, [this](const auto& cue) { witness(cue); });
  now_.cries = {};
}

void Battle::update(float seconds) {
  const float played = now_.hurrying ? seconds * hurry : seconds;
  now_.scene.advance(played, [this](const auto& cue) { witness(cue); });
  now_.cries.update(played);
  if (now_.scene.caught_up()) now_.hurrying = false;
  follow_prompt();
  follow_action(seconds);
}

std::optional<Screen> Battle::draw(Ui& ui) {
  const SkirmishView& view = now_.scene.view();
  const wire::Table table = client_.feed()->table;
  const Field field{ui,
                    ui.canvas,
                    view,
                    table,
                    *client_.match_lore(),
                    Board::fitted(view.ground, board_window, smallest_tile, now_.focus)};
  ui.set_deaf(now_.overlay != Overlay::none);
  move_cursor(field);
  const Plan plan = now_.orders ? now_.orders->steer(field, now_.cursor) : Plan{};
  paint_panels(field, plan);
  paint_board(field, plan);
  if (const Order order = take_order(field, plan)) {
    wire::Command command;
    *command.mutable_skirmish() = *order;
    client_.command(command);
  }
  if (over()) {
    paint_result(field);
    if (ui.button(result_box.part(228, 490, 260, 38),
                  {"Back to the lobby", "", true, Key::Enter})) {
      client_.leave();
      return Screen::lobby;
    }
  }
  return draw_corner(ui);
}

void Battle::witness(const wire::SkirmishCue& cue) {
  const SkirmishView& view = now_.scene.view();
  const wire::Table& table = client_.feed()->table;
  for (const Telling& told : narrate(cue, view, table, *client_.match_lore())) {
    Chronicle::Line line{told.text, told.roll};
    if (told.unit) {
      line.livery =
          view.sheet(*told.unit).side() == our_side(table) ? Livery::ours : Livery::theirs;
      const auto unit = view.units.find(told.cry_unit.value_or(*told.unit));
      if (!told.cry.empty() && unit != view.units.end()) {
        now_.cries.add(unit->second.cell(), told.cry, told.cry_colour);
      }
    }
    now_.chronicle.add(std::move(line));
  }
}

void Battle::follow_prompt() {
  const Feed& feed = *client_.feed();
  if (!feed.prompt || !now_.scene.caught_up()) {
    now_.orders.reset();
    // An arrangement outlives the updates that others' deployments bring.
    if (!feed.prompt) now_.deployment.reset();
    return;
  }
  const wire::SkirmishPrompt& prompt = feed.prompt->skirmish();
  const bool fresh = std::exchange(now_.prompted, feed.view.sequence()) != now_.prompted;
  // An ally may have taken one of its tiles.
  if (now_.deployment && !now_.deployment->fits(prompt.deploy())) now_.deployment.reset();
  if (prompt.has_deploy() && !now_.deployment) now_.deployment.emplace(prompt.deploy());
  const auto unit = now_.scene.view().units.find(prompt.turn().unit());
  if (prompt.has_turn() && (fresh || !now_.orders) && unit != now_.scene.view().units.end()) {
    now_.orders.emplace(prompt.turn(), unit->second.facing());
    if (!now_.pointing && !prompt.turn().acted()) now_.cursor = unit->second.cell();
  }
}

void Battle::follow_action(float seconds) {
  const SkirmishView& view = now_.scene.view();
  const auto active = view.units.find(view.battle.active());
  std::optional<int> cell = now_.pointing ? std::nullopt : now_.cursor;
  if (!cell && now_.deployment) cell = now_.deployment->any_cell();
  if (!cell && active != view.units.end()) cell = active->second.cell();
  if (!cell) return;
  now_.focus =
      between(now_.focus, {view.column(*cell), view.row(*cell)}, std::min(1.F, 6 * seconds));
}

void Battle::move_cursor(const Field& field) {
  Ui& ui = field.ui;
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
  canvas.frame(board_window.inset(-6), palette::terracotta);
  canvas.clip(board_window);
  paint_floors(canvas, field.board, field.view.ground, field.lore);
  paint_zones(field);
  if (now_.orders) paint_choices(field, *now_.orders, plan);
  paint_props(canvas, field.board, field.view.ground, field.lore);
  paint_traps(field);
  if (now_.cursor && !over())
    canvas.frame(field.board.box(*now_.cursor), palette::glaze.faded(0.7F));
  if (plan.move) paint_route(field, field.view.battle.active(), *plan.move);
  paint_tokens(field, now_.scene.beat(), plan.facing);
  if (now_.deployment) now_.deployment->paint(field);
  if (const auto& beat = now_.scene.beat()) paint_effect(field, *beat);

  // Pennants and cries may rise over the border.
  canvas.clip({0, 60, 930, 624});
  if (now_.orders) paint_targets(field, *now_.orders, plan);
  now_.cries.paint(canvas, field.board);
  canvas.clip(whole_screen);
}

void Battle::paint_panels(const Field& field, const Plan& plan) {
  std::optional<int> shown = paint_ribbon(field, status());
  if (shown && field.unit(*shown).has_cell()) now_.cursor = field.unit(*shown).cell();
  if (const wire::Unit* unit = field.view.unit_at(now_.cursor.value_or(-1))) shown = unit->id();
  if (now_.deployment && !shown) {
    shown = now_.deployment->unit_on(now_.cursor.value_or(-1));
    if (!shown) shown = now_.deployment->unit_on(now_.deployment->any_cell());
  }
  paint_unit_card(field, {935, 94, 330, 246}, shown.value_or(field.view.battle.active()));
  paint_forecast(field, {935, 346, 330, 176}, plan, now_.cursor, hint());
  now_.chronicle.draw(field.ui, {935, 528, 330, 154});
}

Order Battle::take_order(const Field& field, const Plan& plan) {
  Ui& ui = field.ui;
  const auto confirmed = [&] {
    return ui.clicked(board_window) || ui.pressed(Key::Space) ||
           (!ui.has_focus() && ui.pressed(Key::Enter));
  };
  if (now_.deployment) {
    if (now_.cursor && confirmed()) now_.deployment->choose(*now_.cursor);
    return now_.deployment->draw_bar(ui);
  }
  if (!now_.orders) {
    Orders::draw_closed_bar(
        ui, client_.feed()->table.has_your_seat() ? "It is not your turn." : "You are watching.");
    if (!now_.scene.caught_up() && ui.pressed(Key::Space)) now_.hurrying = !now_.hurrying;
    return std::nullopt;
  }
  if (Order order = now_.orders->draw_list(field)) return order;
  if (plan.command && confirmed()) return plan.command;
  return now_.orders->draw_bar(field);
}

std::optional<Screen> Battle::draw_corner(Ui& ui) {
  const Box corner(935, 688, 162, 27);
  const Overlay before = now_.overlay;
  if (ui.button(corner, {"Talk", "", false, Key::T, "T", "", 16})) now_.overlay = Overlay::chat;
  if (ui.button(corner.across(1, 6), {"Leave", "", false, Key::Escape, "Esc", "", 16})) {
    now_.overlay = Overlay::leaving;
  }
  ui.set_deaf(false);
  if (now_.overlay != before) ui.focus_next();
  if (now_.overlay == Overlay::leaving) return draw_leaving(ui);
  if (now_.overlay == Overlay::chat &&
      (say_field(ui, {15, 686, 906, 31}, draft_, client_, now_.match) || !ui.has_focus())) {
    now_.overlay = Overlay::none;
    ui.drop_focus();
  }
  return std::nullopt;
}

std::optional<Screen> Battle::draw_leaving(Ui& ui) {
  ui.canvas.fill(whole_screen, palette::glaze.faded(0.6F));
  const Box room = titled_panel(ui.canvas, {440, 230, 400, 246}, "Leave the battle?");
  const Box row = room.part(0, 6, room.width, 40);
  const bool playing = client_.feed()->table.has_your_seat() && !client_.feed()->over;
  std::optional<Screen> next;
  bool done = ui.button(row, {"Stay", "", true, Key::Escape});
  if (ui.button(row.down(1, 10), {.label = "Look at the menu", .tip = "F1. F4 comes back."})) {
    next = Screen::menu;
  }
  if (ui.button(row.down(2, 10), {playing ? "Leave it for later" : "Back to the lobby"})) {
    client_.leave();
    next = Screen::lobby;
  }
  if (ui.button(row.down(3, 10), {"Concede", playing ? "" : "You have nothing to concede."})) {
    client_.command(concession());
    done = true;
  }
  if (done || next) {
    now_.overlay = Overlay::none;
    ui.drop_focus();
  }
  return next;
}

std::string Battle::status() const {
  const Feed& feed = *client_.feed();
  const SkirmishView& view = now_.scene.view();
  if (over()) return "The end";
  if (feed.table.status() == wire::Table::HALTED) return "Halted";
  if (now_.deployment) return "Deploy";
  if (!view.battle.has_active()) return "Deploying";
  const int seat = view.sheet(view.battle.active()).seat();
  if (feed.table.has_your_seat() && seat == feed.table.your_seat()) return "Your turn";
  return seat_name(feed.table, seat);
}

std::string Battle::hint() const {
  const Feed& feed = *client_.feed();
  if (now_.orders) return now_.orders->hint();
  if (now_.deployment) return "The enemy will come from the red tiles.";
  if (!now_.scene.caught_up()) return "Space hurries things along.";
  if (feed.table.status() == wire::Table::HALTED)
    return "The server met a fault. The match is kept.";
  if (feed.awaited.empty() || feed.pending) return "";
  const int seat = feed.awaited.front();
  const bool away = seat < feed.table.seats_size() && !feed.table.seats(seat).present() &&
                    feed.table.seats(seat).player() == wire::PERSON;
  return "Waiting for " + seat_name(feed.table, seat) + (away ? ", who is away." : ".");
}

}  // namespace othismos
