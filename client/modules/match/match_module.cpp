#include "client/modules/match/match_module.h"

#include "client/link/plans.h"
#include "client/modules/chat.h"
#include "client/modules/match/guide.h"
#include "client/modules/match/replay_bar.h"
#include "client/modules/match/verdict.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

// What a Mark's x and y count up to, across any board.
constexpr Point mark_span(896, 576);

}  // namespace

void MatchModule::hear(const wire::ServerFrame& frame) {
  // A table with no view yet is a battle just entered.
  if (!feed() || feed()->view.sequence() == 0) {
    now_ = {};
    reset();
  }
  if (frame.has_said() && frame.said().match() == joined_.match()) {
    now_.chronicle.add({.text = line_for(frame.said()), .colour = palette::foam});
  }
  if (frame.has_mark() && frame.mark().board() == board_name()) {
    now_.mark = frame.mark();
    now_.mark_seconds = 4;
    if (now_.seen) sounds_.play(Sounds::Noise::clack);
  }
  if (feed() && (!frame.has_update() || frame.update().match() == feed()->table.match()))
    take(frame);
  if (feed() && joined_.projector() && joined_.projector()->rushing()) skip_ahead();
}

void MatchModule::appear() {
  // What happened while the player was elsewhere is in the chronicle; it is not acted out.
  if (std::exchange(now_.seen, true)) skip_ahead();
  now_.mark.reset();
}

void MatchModule::skip_ahead() {
  catching_up_ = true;
  advance(1e5F);
  catching_up_ = false;
  now_.labels = {};
}

void MatchModule::update(float seconds) {
  const Feed& whole = *joined_.feed();
  // The player's clock does not wait for the others' moves to be acted out.
  const bool pressed = joined_.awaited() && whole.seconds_left(whole.table.your_seat());
  const int speed = joined_.projector()                ? joined_.projector()->speed
                    : own_seat(whole.table).autoplay() ? 4
                    : pressed                          ? 2
                                                       : 1;
  const float played = seconds * ratio(speed * joined_.client().preferences.pace, 100);
  advance(played);
  now_.labels.update(played);
  now_.mark_seconds -= seconds;
}

std::optional<Screen> MatchModule::draw(Ui& ui) {
  Projector* projector = joined_.projector();
  const bool covered = now_.talking || now_.menu.is_open();
  ui.block_input(covered || (projector && ui.over(replay_bar)));
  if (!caught_up() && ui.pressed(Key::Space)) skip_ahead();
  ui.canvas.frame(board_window.inset(-6), palette::terracotta);
  const bool guided = joined_.lesson() && joined_.lesson_step() < joined_.lesson()->steps_size() &&
                      !joined_.feed()->over;
  now_.keys_at.reset();
  draw_match(ui, feed()->table);
  // After the match, whose lists have the first claim on the page keys.
  if (feed()->pending) now_.chronicle.turn_to_latest();
  guided ? draw_guide(ui, log_box, joined_) : now_.chronicle.draw(ui, log_box);
  if (over() && feed() != joined_.feed()) paint_aftermath(ui.canvas, joined_.aftermath());
  ui.block_input(covered);
  paint_clock(ui.canvas, *joined_.feed());
  paint_mark(ui);
  if (projector) draw_replay_bar(ui, *projector);
  if (next_) return std::exchange(next_, std::nullopt);
  if (const auto back = over() ? draw_way_back(ui) : std::nullopt) return back;
  draw_corner(ui);
  // Not in the frame that opens it: the widgets under it have been counted, for the focus.
  return covered && now_.menu.is_open() ? now_.menu.draw(ui, joined_) : std::nullopt;
}

void MatchModule::draw_extra(Ui& ui, Box box) {
  if (ui.button(box, {"Help", joined_.client().ready() ? "" : "It needs a server.", false, Key::F10,
                      "F10", "The reference.", 15}))
    go_to(Screen::reference);
}

void MatchModule::paint_mark(Ui& ui) const {
  if (!now_.mark || now_.mark_seconds <= 0) return;
  const Point marked = now_.extent.at(ratio(now_.mark->x(), mark_span.x) * now_.extent.width,
                                      ratio(now_.mark->y(), mark_span.y) * now_.extent.height);
  // One that is out of view shows at the edge, on its side.
  const Point spot(std::clamp(marked.x, board_window.x, board_window.right()),
                   std::clamp(marked.y, board_window.y, board_window.bottom()));
  ui.canvas.draw("ring", Box::around(spot, 72 + 10 * std::sin(7 * ui.time())));
  pennant(ui.canvas, spot - Point(0, 30), now_.mark->name(), palette::sea);
}

void MatchModule::point_out(Ui& ui) {
  const Point spot = now_.keys_at.value_or(ui.input().pointer);
  const bool on_board = board_window.holds(spot) && now_.extent.holds(spot);
  if (!feed()->table.has_your_seat() || !on_board || !ui.pressed(Key::G)) return;
  wire::ClientFrame frame;
  wire::Mark& mark = *frame.mutable_mark();
  mark.set_match(joined_.match());
  mark.set_board(board_name());
  const Point way = spot - now_.extent.at(0, 0);
  mark.set_x(static_cast<int>(std::round(way.x / now_.extent.width * mark_span.x)));
  mark.set_y(static_cast<int>(std::round(way.y / now_.extent.height * mark_span.y)));
  joined_.client().send(frame);
}

std::optional<Screen> MatchModule::draw_way_back(Ui& ui) {
  const Box middle = way_back_box();
  if (feed() != joined_.feed()) {
    if (!ui.button(middle, {"Go on", "", true, Key::Enter})) return std::nullopt;
    joined_.leave_battle();
    return Screen::resume;
  }
  Client& client = joined_.client();
  const wire::Table& table = feed()->table;
  const bool live = !joined_.projector();
  if (live && ui.button(middle.part(272, 0, 188, middle.height),
                        {.label = "Watch the replay",
                         .tip = "It is saved too, and its dice can be checked."})) {
    client.send(replay_frame(table.match()));
    joined_.leave();
    return Screen::replays;
  }
  const Button again{.label = table.rematch_offered() ? "Accept a rematch" : "Rematch",
                     .lit = table.rematch_offered()};
  if (table.has_your_seat() && ui.button(middle.part(-200, 0, 188, middle.height), again)) {
    wire::ClientFrame frame;
    frame.mutable_rematch()->set_match(table.match());
    if (!table.rematch_offered() &&
        std::ranges::count(table.seats(), wire::PERSON, &wire::SeatView::player) > 1)
      client.tell("The others have been asked for a rematch.");
    client.enter(frame);
    joined_.leave();
    return Screen::lobby;
  }
  const auto [label, screen] = joined_.lesson() ? std::pair("More lessons", Screen::school)
                               : !live          ? std::pair("Back to the replays", Screen::replays)
                               : client.matches().size() > 1
                                   ? std::pair("Back to your other match", Screen::resume)
                                   : std::pair("Back to the lobby", Screen::lobby);
  if (!ui.button(middle, {label, "", true, Key::Enter})) return std::nullopt;
  joined_.leave();
  return screen;
}

void MatchModule::play(Sounds::Noise noise) const {
  if (!catching_up_) sounds_.play(noise);
}

void MatchModule::record(const Tellings& tellings, const std::function<int(int)>& side_of) {
  for (const Telling& told : tellings) {
    Chronicle::Line line{told.text, told.roll};
    if (told.unit) {
      const bool ours = side_of(*told.unit) == our_side(feed()->table);
      line.livery = ours ? Livery::ours : Livery::theirs;
      if (!told.label.empty())
        now_.labels.add(told.label_unit.value_or(*told.unit), told.label, told.label_colour);
    }
    if (!line.text.empty()) now_.chronicle.add(std::move(line));
  }
}

std::string MatchModule::waiting_hint() const {
  const Feed& feed = *this->feed();
  if (!caught_up())
    return feed.table.has_your_seat() ? "Space skips ahead."
                                      : "You are watching. Space skips ahead.";
  if (feed.table.status() == wire::Table::HALTED)
    return "The server met a fault. The match is kept.";
  if (feed.over || feed.awaited.empty() || feed.pending || joined_.projector() ||
      own_seat(feed.table).autoplay())
    return "";
  const int seat = feed.awaited.front();
  if (seat >= feed.table.seats_size()) return "";
  const wire::SeatView& held = feed.table.seats(seat);
  return "Waiting for " + seat_name(feed.table, seat) + (held.present() ? "." : ", who is away.") +
         (held.can_hand_over() ? " The menu (Esc) can hand that seat to the AI." : "");
}

std::string MatchModule::status(std::optional<int> seat, const char* otherwise) const {
  const wire::Table& table = feed()->table;
  if (over()) return "The end";
  if (table.status() == wire::Table::HALTED) return "Halted";
  if (table.paused()) return "Paused";
  if (!seat) return otherwise;
  return table.has_your_seat() && seat == table.your_seat()
             ? "Your turn"
             : possessive(seat_name(table, *seat)) + " turn";
}

void MatchModule::draw_corner(Ui& ui) {
  const Box first(935, 688, 76, 27);
  const wire::Table& table = joined_.feed()->table;
  point_out(ui);
  draw_extra(ui, first.part(0, 0, 90, 27));
  const bool fighting = table.has_your_seat() && !feed()->over && feed() == joined_.bout();
  const bool autoplay = own_seat(table).autoplay();
  if (ui.button(first.part(94, 0, 74, 27),
                {"Auto", fighting ? "" : "You are in no battle.", autoplay,
                 fighting ? Key::P : Key::Unknown, "P",
                 "The AI plays out this battle for you, until you press again.", 15})) {
    joined_.set_autoplay(!autoplay);
  }
  if (ui.button(
          first.part(172, 0, 68, 27),
          {"Talk", joined_.projector() ? "It is a replay." : "", false, Key::T, "T",
           ui.key_name(Key::G) + " points out to your allies whatever is under the pointer.", 15}))
    now_.talking = true;
  if (ui.button(first.part(244, 0, 86, 27),
                {"Menu", "", false, Key::Escape, "Esc",
                 "Pause, invite, see to the players, leave or concede.", 15}))
    now_.menu.open();
  ui.block_input(false);
  if (!now_.talking) return;
  ui.focus_next();
  if (!say_field(ui, {15, 686, 906, 31}, draft_, joined_.client(), joined_.match()) &&
      ui.has_focus())
    return;
  now_.talking = false;
  ui.drop_focus();
}

void paint_status(Canvas& canvas, const std::string& status, const std::string& score) {
  canvas.text(capitals(status), {1260, 25}, {25, palette::glaze, Align::right, true, 1, 280});
  canvas.text(score, {1260, 52}, {16, palette::glaze, Align::right, false, 0, 280});
}

bool confirmed(Ui& ui) {
  return ui.clicked(board_window) || (!ui.has_focus() && ui.pressed(Key::Enter));
}

}  // namespace othismos
