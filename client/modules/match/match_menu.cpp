#include "client/modules/match/match_menu.h"

#include "client/link/plans.h"
#include "client/modules/match/match_module.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

bool asks_for_pause(const wire::Table& table) {
  return std::ranges::any_of(table.seats(), &wire::SeatView::wants_pause);
}

const char* pause_label(const wire::Table& table) {
  if (table.paused()) return "Go on with the match";
  return own_seat(table).wants_pause() ? "No pause after all"
         : asks_for_pause(table)       ? "Agree to a pause"
                                       : "Ask for a pause";
}

// Returns whether anything was done.
bool draw_players_choices(Ui& ui, Box row, Client& client, const Feed& feed) {
  const wire::Table& table = feed.table;
  const char* closed = feed.over ? "The match is over." : "";
  const bool pause = ui.button(row, {.label = pause_label(table),
                                     .closed = closed,
                                     .lit = asks_for_pause(table),
                                     .tip = "It pauses when every player asks."});
  const bool invite = ui.button(row.down(1, 10), {.label = "Copy an invite",
                                                  .closed = closed,
                                                  .tip = "To watch, or to join if there is room."});
  const bool share =
      ui.button(row.down(2, 10), {.label = "Invite to your own view",
                                  .closed = closed,
                                  .tip = "For a friend or a coach: they see your secrets."});
  if (invite || share) client.copy_invite(table, share);
  wire::ClientFrame frame;
  frame.mutable_set_pause()->set_match(table.match());
  frame.mutable_set_pause()->set_wanted(!own_seat(table).wants_pause() && !table.paused());
  if (pause) client.send(frame);
  return pause || invite || share;
}

bool draw_spectators_choices(Ui& ui, Box row, Client& client, const Feed& feed) {
  const char* closed = feed.table.terms().broadcast() || feed.over
                           ? ""
                           : "Not until the end: this match is not broadcast.";
  for (const int side : {0, 1}) {
    if (!ui.button(row.down(side, 10), {"See as " + side_name(feed.table, side), closed})) continue;
    wire::ClientFrame frame = watch_frame(feed.table.match());
    frame.mutable_watch_match()->set_side(side);
    client.send(frame);
    return true;
  }
  return false;
}

}  // namespace

std::optional<Screen> MatchMenu::draw(Ui& ui, JoinedMatch& joined) {
  if (!ui.has_focus()) ui.focus_next();
  ui.canvas.fill(whole_screen, palette::glaze.faded(0.6F));
  const Feed& feed = *joined.feed();
  const Box row =
      titled_panel(ui.canvas, {330, 230, 620, 246}, feed.table.title()).part(0, 6, 290, 40);
  const Box right = row.across(1, 12);
  const bool playing = feed.table.has_your_seat() && !feed.over;
  std::optional<Screen> next;
  bool done = ui.button(row, {"Stay", "", true, Key::Escape});
  if (!joined.projector())
    done = (feed.table.has_your_seat() ? draw_players_choices : draw_spectators_choices)(
               ui, row.down(1, 10), joined.client(), feed) ||
           done;
  if (ui.button(right, {"Reference", joined.client().ready() ? "" : "It needs a server."}))
    next = Screen::reference;
  if (ui.button(right.down(1, 10), {"Settings"})) next = Screen::settings;
  const bool leaving = ui.button(right.down(2, 10), {playing ? "Leave it for later" : "Leave"});
  if (ui.button_twice(right.down(3, 10), {"Concede", playing ? "" : "You have nothing to concede."},
                      "For good? Press again", conceding_)) {
    joined.command(concession());
    done = true;
  }
  if (playing) draw_players(ui, feed.table, joined.client());
  if (leaving) {
    next = joined.projector() ? Screen::replays : Screen::lobby;
    joined.leave();
  }
  if (done || next) {
    *this = {};
    ui.drop_focus();
  }
  return next;
}

void MatchMenu::draw_players(Ui& ui, const wire::Table& table, Client& client) {
  constexpr float row_height = 42;
  std::vector<int> seats;
  for (int seat = 0; seat < table.seats_size(); ++seat) {
    if (table.seats(seat).can_hand_over() || table.seats(seat).can_remove()) seats.push_back(seat);
  }
  const auto rows = static_cast<float>(seats.size() + 1);
  Box room = titled_panel(ui.canvas, {330, 482, 620, 48 + rows * row_height}, "Players");
  const Box access = room.take(row_height);
  ui.canvas.text(table.terms().invite_only() ? "Private: it needs an invite" : "Open to everyone",
                 access.at(0, 21), {18, palette::clay});
  if (is_maker(table)) draw_access_button(ui, access.part(302, 4, 290, 34), table, client);
  for (const int seat : seats) {
    const wire::SeatView& held = table.seats(seat);
    const Box row = room.take(row_height);
    const char* state = held.stood_in_for() ? " · led by the AI" : held.present() ? "" : " · away";
    ui.canvas.text(held.name() + state, row.at(0, 21), {.size = 18, .bold = true, .fit = 290});
    if (held.can_hand_over() &&
        ui.button(row.part(302, 4, 160, 34),
                  {.label = "Hand to the AI", .tip = "Until they take the seat back.", .size = 16}))
      client.send(hand_over_frame(table.match(), seat));
    if (held.can_remove()) remove_.draw(ui, row.part(470, 4, 122, 34), table, seat, client);
  }
}

void paint_clock(Canvas& canvas, const Feed& feed) {
  const wire::Table& table = feed.table;
  const bool own = table.has_your_seat() && feed.seconds_left(table.your_seat());
  const int seat = own || feed.awaited.empty() ? table.your_seat() : feed.awaited.front();
  const std::optional<int> left = feed.seconds_left(seat);
  std::string words =
      left ? (own ? "You have " : seat_name(table, seat) + " has ") + time_in_words(*left) : "";
  if (own_seat(table).autoplay()) words = "The AI is playing for you";
  if (table.delay_seconds() > 0)
    words = "Broadcast, " + time_in_words(static_cast<int>(table.delay_seconds())) + " behind";
  const auto asker = std::ranges::find_if(table.seats(), &wire::SeatView::wants_pause);
  if (asker != table.seats().end())
    words = (own_seat(table).wants_pause() ? "You have asked for a pause. "
                                           : asker->name() + " asks for a pause: Esc. ") +
            words;
  if (table.paused() && !feed.over) {
    canvas.fill(board_window, palette::glaze.faded(0.7F));
    canvas.text("PAUSED", board_window.centre(), {56, palette::gold, Align::centre, true, 8});
    return canvas.text("Any player can go on, from the menu: Esc.",
                       board_window.centre() + Point(0, 56), {20, palette::cream, Align::centre});
  }
  if (words.empty() || feed.over) return;
  const Box box(724, 69, 356, 22);
  const bool urgent = own && left.value() <= 10;
  canvas.fill(box, urgent ? palette::wine : palette::glaze);
  canvas.text(
      words, box.centre(),
      {16, urgent ? palette::cream : palette::gold, Align::centre, true, 0, box.width - 12});
}

}  // namespace othismos
