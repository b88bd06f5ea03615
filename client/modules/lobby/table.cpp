#include "client/modules/lobby/table.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/link/seats.h"
#include "client/modules/cards/primer.h"
#include "client/modules/lobby/posters.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

void draw_seat(Ui& ui, Box row, const wire::Table& table, int index, RemoveButton& remove,
               Client& client) {
  const wire::SeatView& seat = table.seats(index);
  const bool mine = table.has_your_seat() && table.your_seat() == index;
  medallion(ui.canvas, "figures/fighter", seat.side() == 0 ? Livery::ours : Livery::theirs,
            Box::around(row.at(26, 27), 52), {Colour{}.faded(is_open(seat) ? 0.3F : 1)});
  ui.canvas.text(is_open(seat) ? "Open seat" : seat.name() + (mine ? " (you)" : ""), row.at(62, 18),
                 {18, is_open(seat) ? palette::dust : palette::cream, Align::left, true, 0, 220});
  const bool maker = table.has_maker() && table.maker() == index;
  const char* state = seat.ready() ? " · ready" : is_open(seat) ? "" : " · not ready";
  ui.canvas.text(fmt::format("Side {}{}{}", seat.side() + 1, maker ? " · maker" : "", state),
                 row.at(62, 39), {15, seat.ready() ? palette::laurel : palette::clay});

  const Box last = row.part(row.width - 140, 11, 140, 32);
  if (is_open(seat) && ui.button(last.part(-88, 0, 80, 32), {.label = "Sit"})) {
    wire::ClientFrame frame = join_frame(table.match());
    frame.mutable_join_match()->set_seat(index);
    client.send(frame);
  }
  if (seat.can_remove()) remove.draw(ui, last, table, index, client);
  if (!table.has_your_seat() || (seat.player() == wire::PERSON && !is_open(seat))) return;
  constexpr std::array players{wire::PERSON, wire::NORMAL_AI, wire::HARD_AI, wire::EASY_AI};
  const auto next = (std::ranges::find(players, seat.player()) - players.begin() + 1) % 4;
  if (ui.button(last, {.label = is_open(seat) ? "Give to the AI" : "Change", .size = 16})) {
    wire::ClientFrame frame;
    frame.mutable_set_player()->set_match(table.match());
    frame.mutable_set_player()->set_seat(index);
    frame.mutable_set_player()->set_player(players[next]);
    client.send(frame);
  }
}

void paint_options(Ui& ui, Box room, const wire::Table& table, const Lore& lore) {
  if (table.options().has_campaign()) {
    for (const wire::WorldMap& world : lore.worlds()) {
      if (world.id() == table.options().campaign().world())
        paint_world_card(ui.canvas, room.part(0, 8, room.width, 440), world);
    }
    return;
  }
  if (table.options().has_cards())
    return paint_primer(ui.canvas, room.part(0, 8, room.width, 440), table.options().cards(), lore);
  if (table.options().has_phalanx()) {
    for (const wire::Pitch& pitch : lore.pitches()) {
      if (pitch.id() == table.options().phalanx().ground())
        paint_pitch_card(ui.canvas, room.part(0, 12, room.width, 436), pitch);
    }
    return;
  }
  const wire::SkirmishOptions& options = table.options().skirmish();
  const auto usual = [](int value) { return value == 0 ? "The usual" : std::to_string(value); };
  ledger_row(ui.canvas, room.take(28), "Heroes on a side", usual(options.heroes()));
  ledger_row(ui.canvas, room.take(28), "Level", usual(options.level()));
  ledger_row(ui.canvas, room.take(28), "Turn order", name_in(order_names, options.order()));
  ledger_row(ui.canvas, room.take(28), "Ties", name_in(tie_break_names, options.tie_break()));
  room.take(12);
  for (const wire::MapView& map : lore.maps()) {
    if (map.id() == options.map()) paint_map_card(ui.canvas, room, map, options.monsters(), lore);
  }
}

}  // namespace

void draw_seats(Ui& ui, Box box, const wire::Table& table, bool changed, RemoveButton& remove,
                Client& client) {
  const Box room = titled_panel(ui.canvas, box, "Seats");
  const Box row = room.part(0, 0, room.width, std::min(58.F, ratio(296, table.seats_size())));
  for (int seat = 0; seat < table.seats_size(); ++seat) {
    if (table.seats(seat).side() <= 1) draw_seat(ui, row.down(seat), table, seat, remove, client);
  }
  if (table.seats_size() <= 4 && std::ranges::any_of(table.seats(), is_open))
    ui.canvas.text("Waiting for another player. Meanwhile, F8 has cards.",
                   room.at(room.width / 2, room.height - 64), {18, palette::gold, Align::centre});
  const Box foot = room.part(0, room.height - 40, 170, 40);
  if (table.has_your_seat() && table.your_seat() < table.seats_size()) {
    if (changed && ui.has_focus()) ui.focus_next();
    const bool ready = table.seats(table.your_seat()).ready();
    if (ui.button(foot, {.label = ready ? "Not yet" : "Ready", .lit = !ready, .size = 19})) {
      client.send(ready_frame(table.match(), !ready));
    }
  }
  const Button invite{"Copy an invite",
                      table.invite().empty() ? "Only players can invite." : "",
                      false,
                      Key::Unknown,
                      "",
                      "A friend pastes it where the menu asks for an address.",
                      19};
  if (ui.button(foot.across(1, 11), invite)) client.copy_invite(table, false);
  if (ui.button(foot.across(2, 11), {.label = "Leave", .size = 19})) client.leave(table.match());
}

void draw_terms(Ui& ui, Box box, const wire::Table& table, const Lore& lore, Client& client) {
  Box room = titled_panel(ui.canvas, box, table.title());
  const wire::Terms& terms = table.terms();
  ledger_row(ui.canvas, room.take(28), "Match", table.match());
  const Box access = room.take(28);
  ledger_row(ui.canvas, access, "Open to",
             terms.invite_only() ? "Those with an invite" : "Everyone");
  if (is_maker(table)) draw_access_button(ui, access.part(270, 1, 210, 25), table, client);
  ledger_row(ui.canvas, room.take(28), "Clock",
             terms.turn_seconds() == 0
                 ? "None"
                 : time_in_words(static_cast<int>(terms.turn_seconds())) + " a turn");
  ledger_row(ui.canvas, room.take(28),
             terms.invite_only() ? "Invited spectators see" : "Spectators see",
             terms.broadcast() ? "Either side's secrets, after a delay. Being ready agrees to this"
                               : "Only what both sides know");
  paint_options(ui, room, table, lore);
}

}  // namespace othismos
