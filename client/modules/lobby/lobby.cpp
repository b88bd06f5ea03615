#include "client/modules/lobby/lobby.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/modules/lobby/table.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {

namespace {

std::string standing_of(const wire::Table& table, bool own_turn) {
  constexpr std::array statuses{"Waiting", "Under way", "Over", "Halted"};
  std::string words = table.paused() ? "Paused"
                      : own_turn     ? "Your turn"
                                     : name_in(statuses, table.status());
  if (own_turn && table.terms().turn_seconds() > 0)
    words += ", " + time_in_words(static_cast<int>(table.seats(table.your_seat()).seconds_left())) +
             " left";
  if (table.terms().invite_only()) words += " · private";
  if (table.terms().broadcast()) words += " · broadcast";
  return table.spectators() > 0 ? fmt::format("{} · {} watching", words, table.spectators())
                                : words;
}

}  // namespace

void Lobby::hear(const wire::ServerFrame& frame) {
  listing_.hear(frame);
  chat_.hear(frame);
}

std::optional<Screen> Lobby::draw(Ui& ui) {
  constexpr Box upper(16, 100, 560, 390);
  constexpr Box lower(16, 502, 560, 204);
  constexpr Box right(588, 100, 676, 606);
  masthead(ui.canvas, "Lobby", client_.identity().shown_name + " at " + client_.address());
  const wire::Table* open = client_.open_table();
  if (const Lore* lore = open ? client_.lore_for(open->content()) : nullptr) {
    // A copy, since leaving drops the feed's.
    const wire::Table table = *open;
    draw_terms(ui, right, table, *lore, client_);
    const auto vacant = std::ranges::count_if(table.seats(), is_open);
    draw_seats(ui, upper, table, std::exchange(vacant_, vacant) != vacant, remove_, client_);
    chat_.draw(ui, lower, client_, table.match());
    return std::nullopt;
  }
  vacant_.reset();
  if (const auto plan = form_.draw(ui, right, *client_.home_lore())) client_.enter(*plan);
  draw_listing(ui, upper);
  client_.lost_seat() ? draw_lost_seat(ui, lower) : chat_.draw(ui, lower, client_, "");
  if (std::exchange(returning_, false)) return Screen::resume;
  return ui.pressed(Key::Escape) ? std::optional(Screen::menu) : std::nullopt;
}

// It stays until it has been read, as whoever loses a seat is often away from the keys.
void Lobby::draw_lost_seat(Ui& ui, Box box) {
  const Box room = titled_panel(ui.canvas, box, client_.lost_seat()->title);
  ui.canvas.paragraph(client_.lost_seat()->reason, room.part(20, 24, room.width - 40, 84),
                      {20, palette::gold, Align::centre});
  if (ui.button(room.part(181, room.height - 40, 170, 38), {.label = "Very well", .lit = true}))
    client_.forget_lost_seat();
}

void Lobby::draw_listing(Ui& ui, Box box) {
  constexpr int rows = 6;
  const Box room = titled_panel(ui.canvas, box,
                                !listing_.tables().empty() && listing_.tables()[0].has_your_seat()
                                    ? "Your games, and others"
                                    : "Matches");
  if (listing_.tables().empty()) {
    ui.canvas.draw("wreath", Box::around(room.centre() - Point(0, 30), 128),
                   {Colour{}.faded(0.35F)});
    ui.canvas.text("Nobody has taken the field yet.", room.centre() + Point(0, 60),
                   {18, palette::dust, Align::centre});
  }
  ui.scroll(room.part(0, 0, room.width + 8, room.height), first_row_, rows,
            listing_.tables().size());
  for (int row = 0; row < rows && first_row_ + row < listing_.tables().size(); ++row) {
    draw_row(ui, room.part(0, 0, room.width - 6, 57).down(row),
             listing_.tables()[first_row_ + row]);
  }
}

void Lobby::draw_row(Ui& ui, Box row, const wire::Table& table) {
  const bool own_turn = table.has_your_seat() && table.your_seat() < table.seats_size() &&
                        table.seats(table.your_seat()).awaited();
  const float width = row.width - 190;
  ui.canvas.text(fmt::format("{} against {}", side_name(table, 0), side_name(table, 1)),
                 row.at(0, 17), {.size = 18, .bold = true, .fit = width});
  ui.canvas.text(fmt::format("{} · {} · {}", standing_of(table, own_turn),
                             mode_name(table.options()), table.title()),
                 row.at(0, 39),
                 {.size = 15,
                  .colour = own_turn ? palette::gold : palette::clay,
                  .bold = own_turn,
                  .fit = width});
  ui.canvas.fill(row.part(0, row.height - 1, row.width, 1), palette::umber);

  const Box last = row.part(row.width - 86, 12, 86, 32);
  if (table.has_your_seat() && table.status() == wire::Table::HALTED) {
    if (ui.button(last,
                  {.label = "Concede",
                   .tip = "A fault has stopped it. It may go on after the server's next start."}))
      client_.give_up(table.match());
    return;
  }
  if (table.has_your_seat()) {
    if (ui.button(last, {.label = "Return", .lit = own_turn}))
      go_in(table, join_frame(table.match()));
    return;
  }
  const bool joinable = table.has_room() || std::ranges::any_of(table.seats(), is_open);
  if (joinable && ui.button(last.across(-1, 8), {.label = "Join", .lit = true})) {
    go_in(table, join_frame(table.match()));
  }
  if (ui.button(last, {.label = "Watch", .tip = "Match " + table.match()})) {
    go_in(table, watch_frame(table.match()));
  }
}

void Lobby::go_in(const wire::Table& table, const wire::ClientFrame& request) {
  returning_ = client_.feed(table.match()) != nullptr;
  client_.enter(request);
}

}  // namespace othismos
