#include "client/modules/lobby/lobby.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/modules/lobby/table.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {

void Lobby::hear(const wire::ServerFrame& frame) {
  if (frame.has_listing()) listing_ = frame.listing();
  chat_.hear(frame);
}

void Lobby::update(float seconds) {
  seconds_to_refresh_ -= seconds;
  if (seconds_to_refresh_ > 0) return;
  seconds_to_refresh_ = 1;
  client_.send(listing_frame());
}

std::optional<Screen> Lobby::draw(Ui& ui) {
  constexpr Box upper(16, 100, 560, 390);
  constexpr Box lower(16, 502, 560, 204);
  constexpr Box right(588, 100, 676, 606);
  masthead(ui.canvas, "Lobby", client_.venue().name + " at " + client_.address());
  const wire::Table* open = client_.open_table();
  if (const Lore* lore = open ? client_.lore_for(open->content()) : nullptr) {
    // A copy, since leaving drops the feed's.
    const wire::Table table = *open;
    draw_terms(ui, right, table, *lore);
    draw_seats(ui, upper, table, client_);
    chat_.draw(ui, lower, client_, table.match());
    return std::nullopt;
  }
  if (const auto plan = form_.draw(ui, right, *client_.home_lore())) client_.enter(*plan);
  draw_listing(ui, upper);
  chat_.draw(ui, lower, client_, "");
  if (std::exchange(returning_, false)) return Screen::resume;
  return ui.pressed(Key::Escape) ? std::optional(Screen::menu) : std::nullopt;
}

void Lobby::draw_listing(Ui& ui, Box box) {
  constexpr int rows = 6;
  const Box room = titled_panel(ui.canvas, box, "Matches");
  if (listing_.tables().empty()) {
    ui.canvas.draw("wreath", Box::around(room.centre() - Point(0, 30), 128),
                   {Colour{}.faded(0.35F)});
    ui.canvas.text("Nobody has taken the field yet.", room.centre() + Point(0, 60),
                   {18, palette::dust, Align::centre});
  }
  ui.scroll(room.part(0, 0, room.width + 8, room.height), first_row_, rows, listing_.tables_size());
  for (int row = 0; row < rows && first_row_ + row < listing_.tables_size(); ++row) {
    draw_row(ui, room.part(0, 0, room.width - 6, 57).down(row), listing_.tables(first_row_ + row));
  }
}

void Lobby::draw_row(Ui& ui, Box row, const wire::Table& table) {
  constexpr std::array statuses{"waiting", "under way", "over", "halted"};
  const char* status = name_in(statuses, table.status());
  constexpr std::array modes{"", "Skirmish", "Phalanx", "Campaign", "Cards"};
  const float width = row.width - 190;
  ui.canvas.text(fmt::format("{} against {}", side_name(table, 0), side_name(table, 1)),
                 row.at(0, 17), {.size = 18, .bold = true, .fit = width});
  ui.canvas.text(
      fmt::format("{} · {} · {}{}", name_in(modes, table.options().mode_case()), table.title(),
                  status,
                  table.spectators() > 0 ? fmt::format(" · {} watching", table.spectators()) : ""),
      row.at(0, 39), {.size = 15, .colour = palette::clay, .fit = width});
  ui.canvas.fill(row.part(0, row.height - 1, row.width, 1), palette::umber);

  const Box last = row.part(row.width - 86, 12, 86, 32);
  if (table.has_your_seat()) {
    if (ui.button(last, {.label = "Return", .lit = true})) go_in(table, join_frame(table.match()));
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
