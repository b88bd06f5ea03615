#include "client/modules/phalanx/menaces.h"
#include "client/modules/phalanx/panels.h"
#include "client/modules/phalanx/phalanx_board.h"
#include "client/modules/phalanx/phalanx_module.h"
#include "client/modules/phalanx/result.h"
#include "client/modules/phalanx/sky.h"
#include "client/modules/phalanx/turn_orders.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

constexpr const char* hold_all_words = "Each of your turns is a hold, until all are ready again.";

// With less, the two sides are on the card at the side.
bool has_room_for_lines(const View& view) {
  return has_room_to_float(view) && view.wider_than(70_em);
}

// The sides' names are on their own cards, as they may be too long for the masthead.
std::string losses_today(const LineUp& lines, bool seated) {
  return fmt::format("Lost today: {} {}, {} {}", seated ? "ours" : "left", lines.wall(true).lost(),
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

std::array<Roster, 2> rosters_in(const PhalanxView& view) {
  std::array<Roster, 2> rosters;
  for (const auto& [id, man] : view.men) {
    const wire::Character& who = view.character(id);
    rosters.at(who.side() == 0 ? 0 : 1)
        .members.push_back({who.name(), man.status() == wire::Hoplite::STANDING ? man.health() : 0,
                            view.pitch.health()});
  }
  for (std::size_t side = 0; Roster & roster : rosters) {
    const wire::Wall& wall = view.walls.at(side++);
    roster.score = std::to_string(
        std::ranges::count_if(roster.members, [](auto& one) { return one.health > 0; }));
    roster.note = fmt::format("Lost {}; breaks at {}", wall.lost(), wall.routs_at());
  }
  return rosters;
}

}  // namespace

MatchPage PhalanxModule::match_page(const View& view) {
  constexpr std::array pauses{"Deployment", "", "Reprieve", "Camp"};
  const wire::Table& table = feed()->table;
  const Lore& lore = *joined().lore();
  const LineUp lines = model_.lines();
  const wire::Clash& clash = lines.view.clash;
  const wire::Pitch& pitch = lines.view.pitch;
  const bool by_mouse = view.device == Device::mouse;
  // A spectator has no man in hand, and the card would hide a part of the line.
  const bool studies = !has_audience(view) || model_.cursor(by_mouse);
  const std::optional<int> subject = studies ? model_.subject(by_mouse) : std::nullopt;
  const PhalanxBoard board{model_,
                           lore,
                           labels(),
                           motion_in(model_.scene),
                           [this](const PhalanxOrder& order) { give(order); },
                           [this](Box stage) { return camera_for(stage); },
                           pitch.has_puzzle() ? Box() : sun_arc_,
                           early_prompt() ? [this] { skip_ahead(); } : Callback()};
  const bool aiming = model_.cursor(by_mouse) && model_.turn.committed();
  return {.title = pitch.has_puzzle() ? pitch.puzzle().name() : pitch.name(),
          .subtitle = pitch.has_puzzle() ? "A puzzle: every die shows its middle."
                                         : fmt::format("Day {} of {} · Turn {}", clash.day(),
                                                       pitch.days(), clash.turn()),
          .middle = masthead_middle(view),
          .status = status(clash.has_seat() ? std::optional(clash.seat()) : std::nullopt,
                           name_in(pauses, clash.phase())),
          .score = losses_today(lines, table.has_your_seat()),
          .stage = phalanx_board(view, board).in_front([this](Canvas& /*canvas*/, Box box) {
            board_box_ = box;
          }),
          .card = subject ? hoplite_card(lines, lore, *subject) : Element(),
          .forecast = forecast(view),
          .orders = table.has_your_seat() ? orders(view) : Elements(),
          .extras = extras(),
          .result = over() ? phalanx_result(view, lore, lines, table, saga_) : Element(),
          .floating = true,
          .subject = aiming ? pointed_at(board_box_) : std::optional<Point>(),
          .rosters = has_audience(view) ? std::optional(rosters_in(lines.view)) : std::nullopt};
}

Element PhalanxModule::masthead_middle(const View& view) {
  const LineUp lines = model_.lines();
  if (lines.view.pitch.has_puzzle()) {
    if (!has_room_to_float(view) || over()) return {};
    return floating_panel(puzzle_goal(lines.view))
        .width(17_em)
        .anchor(Anchor::centre, Anchor::start);
  }
  Element middle = sun_meter(view);
  if (!has_room_for_lines(view) || over() || has_audience(view)) return middle;
  const auto side = [&](bool ours) {
    return floating_panel(line_state(lines, *joined().lore(), feed()->table, ours))
        .width(view.wider_than(78_em) ? 13_em : 11_em);
  };
  return row({side(true), middle.grow(), side(false)}).align(Anchor::start);
}

Element PhalanxModule::forecast(const View& view) const {
  const Lore& lore = *joined().lore();
  const LineUp lines = model_.lines();
  const bool by_mouse = view.device == Device::mouse;
  const wire::ActionPrompt* prompt = model_.turn.prompt();
  if (const auto tag = model_.aim(by_mouse); tag && prompt)
    return tag_forecast(lines, lore, *prompt, *tag);
  if (const auto file = model_.pointed_file(by_mouse)) return file_forecast(lines, lore, *file);

  const wire::Puzzle& puzzle = lines.view.pitch.puzzle();
  Element card = column().gap(Space::tight);
  if (lines.view.pitch.has_puzzle() && !has_room_to_float(view)) card.add(puzzle_goal(lines.view));
  card.add(text(puzzle.text(), style::small));
  card.add(text(hinting_ ? puzzle.hint() : hint(view), {TextSize::small, palette::gold}));
  card.add(
      menace_list(lines.view, menaces_in_view(model_, by_mouse), palette::cream, palette::gold));
  if (model_.arrangement || lines.view.clash.phase() == wire::Clash::DEPLOYMENT)
    card.add(placing_notes(model_, lore, model_.subject(by_mouse), by_mouse));
  if (!has_room_for_lines(view) && !model_.arrangement && !lines.view.pitch.has_puzzle()) {
    for (const bool ours : {true, false}) card.add(line_state(lines, lore, feed()->table, ours));
  }
  const bool blank =
      has_room_for_lines(view) && !lines.view.pitch.has_puzzle() && hint(view).empty();
  return blank ? Element() : framed_card(card).name("forecast");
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
  return (model_.turn.shoving() ? "Choose the file to shove. " : "Choose a tag, or an order. ") +
         view.hint(Action::back, "goes back");
}

const char* PhalanxModule::why_idle() const {
  return feed()->table.has_your_seat() ? "It is not your turn." : "You are watching.";
}

Elements PhalanxModule::orders(const View& view) {
  if (model_.arrangement) return arrangement_orders(view, *model_.arrangement);
  Elements all = turn_orders(view, model_,
                             {.prompt = early_prompt() ? early_prompt() : model_.turn.prompt(),
                              .idle = why_idle(),
                              .catch_up =
                                  [this] {
                                    if (early_prompt()) skip_ahead();
                                  },
                              .give = [this](const PhalanxOrder& order) { give(order); }});
  if (!model_.lines().wall(true).has_call_in())
    all.push_back(phalanx_order(view, "hold-all", hold_all_look(), [this] { ask_to_hold_all(); }));
  return all;
}

Elements PhalanxModule::extras() {
  const LineUp lines = model_.lines();
  Elements all;
  if (!lines.view.pitch.puzzle().hint().empty()) {
    all.push_back(button(
        "hint", {.label = "Hint", .action = Action::hint, .lit = hinting_, .size = TextSize::small},
        [this] {
          hinting_ = !hinting_;
          model_.turn.cancel();
        }));
  }
  // Where the ranks can close it is seldom wanted.
  if (lines.wall(true).has_call_in() && !model_.arrangement && feed()->table.has_your_seat())
    all.push_back(button("hold-all", hold_all_look(), [this] { ask_to_hold_all(); }));
  return all;
}

Button PhalanxModule::hold_all_look() const {
  return {.label = "Hold with all",
          .action = Action::hold_all,
          .closed = model_.turn.prompt() || early_prompt() ? "" : why_idle(),
          .tip = hold_all_words,
          .size = TextSize::small};
}

void PhalanxModule::ask_to_hold_all() {
  if (early_prompt()) skip_ahead();
  navigation().ask({"Hold with all who are left?", hold_all_words, "Hold with all", [this] {
                      wire::PhalanxCommand command;
                      command.mutable_hold_all();
                      if (model_.turn.prompt()) give(command);
                    }});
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
