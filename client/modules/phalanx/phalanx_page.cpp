#include "client/modules/phalanx/panels.h"
#include "client/modules/phalanx/phalanx_board.h"
#include "client/modules/phalanx/phalanx_module.h"
#include "client/modules/phalanx/result.h"
#include "client/modules/phalanx/sky.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

// The sides' names are on the card of the lines, as they may be too long for the masthead.
std::string losses_today(const LineUp& lines, bool seated) {
  return fmt::format("Lost: {} {}, {} {}", seated ? "ours" : "left", lines.wall(true).lost(),
                     seated ? "theirs" : "right", lines.wall(false).lost());
}

std::string arrangement_hint(const View& view, const Arrangement& arrangement) {
  if (!arrangement.refusal().empty()) return arrangement.refusal();
  if (arrangement.lifted())
    return "Choose his new place. " + view.hint(Action::back, "puts him back");
  const bool by_mouse = view.device == Device::mouse;
  if (const auto man = by_mouse ? arrangement.hovered_bandage() : std::nullopt) {
    return arrangement.tends(*man) ? "He is being tended. Click to spare the bandage."
                                   : "Click to tend him.";
  }
  const std::string move =
      by_mouse ? "Drag a man to another place" : "Choose a man and then another place";
  const wire::ArrayPrompt& prompt = arrangement.prompt();
  if (prompt.tend() == 0) return move + ", and watch his Arete. Gold links are bonds.";
  return fmt::format("{}. {}: {} of {} are used.{}", move,
                     by_mouse ? "Click a bandage" : "Give the hurt a bandage",
                     arrangement.plan().tend_size(), prompt.tend(),
                     prompt.reserves_may_join() ? " Reserves may join." : "");
}

// Its drawing has its name.
Element phalanx_order(const View& view, const std::string& name, Button look, Callback press) {
  const std::string drawing = name == "advance" ? "orders/end-turn" : "phalanx/order-" + name;
  return order_button(view, name, drawing, std::move(look), std::move(press));
}

Element bandage_button(const View& view, Arrangement& arrangement) {
  const bool by_mouse = view.device == Device::mouse;
  if (arrangement.prompt().tend() == 0) return {};
  const std::optional<int> man =
      by_mouse && !arrangement.hovering() ? std::nullopt : arrangement.subject();
  const bool hurt = man && arrangement.patients().contains(*man);
  return phalanx_order(
      view, "bandage",
      {.label = "Bandage",
       .action = Action::bandage,
       .closed = hurt ? "" : "Point at a hurt man, or choose his bandage on the board.",
       .lit = hurt && arrangement.tends(*man),
       .tip = "Tends him, or spares his bandage for another."},
      [&arrangement, man] {
        if (man) arrangement.toggle_tending(*man);
      });
}

}  // namespace

MatchPage PhalanxModule::match_page(const View& view) {
  constexpr std::array pauses{"Deployment", "", "Reprieve", "Camp"};
  const wire::Table& table = feed()->table;
  const Lore& lore = *joined().lore();
  const LineUp lines = model_.lines();
  const wire::Clash& clash = lines.view.clash;
  const bool by_mouse = view.device == Device::mouse;
  const std::optional<int> subject = model_.subject(by_mouse);
  const auto tag = model_.cursor(by_mouse) ? model_.turn.pointed_tag(lines) : std::nullopt;
  const PhalanxBoard board{model_,
                           lore,
                           labels(),
                           motion_in(model_.scene),
                           [this](const PhalanxOrder& order) { give(order); },
                           [this](Box stage) { return camera_for(stage); },
                           sun_arc_};
  return {.title = lines.view.pitch.name(),
          .subtitle = fmt::format("Day {} of {} · Turn {}", clash.day(), lines.view.pitch.days(),
                                  clash.turn()),
          .middle = sun_meter(view),
          .status = status(clash.has_seat() ? std::optional(clash.seat()) : std::nullopt,
                           name_in(pauses, clash.phase())),
          .score = losses_today(lines, table.has_your_seat()),
          .stage = phalanx_board(view, board).in_front([this](Canvas& /*canvas*/, Box box) {
            board_box_ = box;
          }),
          .card = subject ? hoplite_card(lines, lore, *subject) : Element(),
          .forecast = tag ? tag_forecast(lines, lore, *tag)
                          : situation_card(model_, table, lore, subject, hint(view)),
          .orders = model_.arrangement ? arrangement_orders(view, *model_.arrangement)
                                       : turn_orders(view),
          .result = over() ? phalanx_result(view, lore, lines, table, saga_) : Element(),
          .floating = true,
          .subject = tag ? pointed_at(board_box_) : std::optional<Point>()};
}

Element PhalanxModule::sun_meter(const View& view) {
  const PhalanxView& battle = model_.scene.view();
  Element sun = painted([this, &battle](Canvas& canvas, Box box) {
    sun_arc_ = box;
    paint_sun(canvas, box, battle, model_.march().hour());
  });
  sun.name("sun").focusable().tip(
      fmt::format("Fatigue: {} of {} is left. Each action drains it, and the sun sets when it "
                  "is gone. A diamond marks a reprieve.",
                  battle.clash.fatigue(), battle.pitch.fatigue()));
  if (has_room_to_float(view)) return over_stage(sun).height(4.6_em);
  return sun.least_height(1.8_em).anchor(Anchor::stretch, Anchor::stretch).grow();
}

std::string PhalanxModule::hint(const View& view) const {
  if (model_.arrangement) return arrangement_hint(view, *model_.arrangement);
  if (!model_.turn.prompt()) return waiting_hint(view);
  if (!model_.turn.committed())
    return "Choose a man with a bright shield. The number under it is his Arete.";
  return (model_.turn.shoving() ? "Choose the file to shove. " : "Choose a tag. ") +
         view.hint(Action::back, "goes back");
}

Elements PhalanxModule::turn_orders(const View& view) {
  PhalanxTurn& turn = model_.turn;
  const wire::ActionPrompt* prompt = turn.prompt();
  const char* idle = feed()->table.has_your_seat() ? "It is not your turn." : "You are watching.";
  const std::string closed = prompt ? "" : idle;
  const Question hold_all{"Hold with all who are left?",
                          "Each of your turns is a hold, until all are ready again.",
                          "Hold with all", [this] {
                            wire::PhalanxCommand command;
                            command.mutable_hold_all();
                            if (model_.turn.prompt()) give(command);
                          }};
  return {phalanx_order(view, "othismos",
                        {.label = "Othismos",
                         .action = Action::othismos,
                         .closed = prompt ? prompt->shove_closed() : closed,
                         .lit = prompt && !prompt->shoves().empty(),
                         .tip = "Shove one enemy file back with all your weight."},
                        [&turn] { turn.toggle_shove(); }),
          phalanx_order(view, "hold",
                        {.label = "Hold",
                         .action = Action::hold,
                         .closed = prompt && !turn.chosen() ? "Choose a man first." : closed},
                        [this] { give(model_.turn.hold()); }),
          phalanx_order(view, "hold-all",
                        {.label = "Hold with all",
                         .action = Action::hold_all,
                         .closed = closed,
                         .tip = hold_all.text},
                        [this, hold_all] { navigation().ask(hold_all); })};
}

Elements PhalanxModule::arrangement_orders(const View& view, Arrangement& arrangement) {
  const wire::ArrayPrompt& prompt = arrangement.prompt();
  Elements orders;
  for (int index = 0; index < std::min(2, prompt.choices_size()); ++index) {
    const bool square = prompt.choices(index).suggested().order().formation() == wire::SQUARE;
    orders.push_back(
        phalanx_order(view, square ? "square" : "two-rows",
                      {.label = square ? "Square" : "Two rows",
                       .action = square ? Action::square : Action::two_rows,
                       .lit = index == arrangement.suggestion(),
                       .tip = "Draws the men up anew, to suit their traits, bonds and wounds."},
                      [&arrangement, index] { arrangement.start_from(index); }));
  }
  const Question withdraw{"Yield the field?", "If you withdraw, the battle is lost.", "Withdraw",
                          [this] {
                            wire::PhalanxCommand command;
                            command.mutable_withdraw();
                            if (model_.arrangement) give(command);
                          }};
  orders.push_back(bandage_button(view, arrangement));
  orders.push_back(
      phalanx_order(view, "withdraw",
                    {.label = "Withdraw",
                     .action = Action::withdraw,
                     .closed = prompt.may_withdraw() ? "" : "Not before the first blow."},
                    [this, withdraw] { navigation().ask(withdraw); }));
  orders.push_back(phalanx_order(
      view, "advance",
      {.label = "Advance", .action = Action::advance, .closed = arrangement.refusal(), .lit = true},
      [this, &arrangement] { give(arrangement.command()); }));
  return orders;
}

}  // namespace othismos
