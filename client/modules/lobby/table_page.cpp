#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/link/seats.h"
#include "client/modules/common/club_tabs.h"
#include "client/modules/common/seat_controls.h"
#include "client/modules/common/words.h"
#include "client/modules/lobby/lobby_parts.h"
#include "client/modules/lobby/posters.h"
#include "client/modules/lobby/table_model.h"

namespace othismos {
namespace {

Element seat_row(const View& view, const wire::Table& table, int index, const Services& services) {
  const wire::SeatView& seat = table.seats(index);
  const ListedSeat listed = listed_seat(table, index);
  Client& client = services.client;
  const auto sends = [&client](const wire::ClientFrame& frame) {
    return [&client, frame] { client.send(frame); };
  };
  const auto paint_face = [livery = seat.side() == 0 ? Livery::ours : Livery::theirs,
                           open = listed.open](Canvas& canvas, Box box) {
    medallion(canvas, "figures/fighter", livery, box, {Colour{}.faded(open ? 0.3F : 1)});
  };
  const Colour ink = listed.open ? palette::dust : palette::cream;
  Element line =
      row({painted(paint_face).size(view.cramped() ? 2_em : 2.8_em),
           column({text(listed.name, {.colour = ink, .bold = true, .one_line = true}),
                   text(listed.details,
                        {TextSize::small, seat.ready() ? palette::laurel : palette::clay})})
               .gap(Space::none)
               .grow()});
  if (!seat.account().empty() && &seat != &own_seat(table) && !view.cramped())
    line.add(button(fmt::format("about:{}", index), {.label = "Profile", .size = TextSize::small},
                    [&services, account = seat.account()] {
                      open_profile(services.client, services.navigation, account);
                    }));
  if (listed.open && (table.challenged().empty() || !table.has_your_seat()))
    line.add(button(fmt::format("sit:{}", index), {.label = "Sit"},
                    sends(sit_frame(table.match(), index))));
  if (seat.can_remove()) line.add(remove_button(table, index, client, services.navigation));
  if (listed.change) {
    line.add(button(fmt::format("player:{}", index),
                    {.label = listed.open ? "Give to the AI" : "Change"}, sends(*listed.change)));
  }
  return line.name(fmt::format("seat:{}", index))
      .pad(Space::normal, Space::tight)
      .fill(palette::glaze.faded(0.45F));
}

// To leave a tournament's table is to lose the bout.
Callback leaving(const wire::Table& table, const Services& services) {
  Callback leave = [&client = services.client, match = table.match()] { client.leave(match); };
  if (table.tournament().empty() || !table.has_your_seat()) return leave;
  return [&services, leave] {
    services.navigation.ask(
        {"Give up this bout?", "You are withdrawn from the tournament.", "Give it up", leave});
  };
}

Element table_buttons(const wire::Table& table, const Services& services) {
  Client& client = services.client;
  const bool ready = own_seat(table).ready();
  Element buttons = flow().gap(Space::tight);
  if (table.has_your_seat()) {
    buttons.add(
        button("ready", {.label = ready ? "Not yet" : "Ready", .lit = !ready},
               [&client, match = table.match(), ready] { client.send(ready_frame(match, !ready)); })
            .first_focus()
            .takes_focus()
            .grow());
  }
  buttons.add(button("invite",
                     {.label = "Copy an invite",
                      .closed = table.invite().empty() ? "Only players can invite." : "",
                      .tip = "A friend pastes it where the list of servers asks for an address."},
                     [&client, table] { client.copy_invite(table, false); })
                  .grow());
  return buttons.add(button("leave", {.label = "Leave"}, leaving(table, services)).grow());
}

}  // namespace

Element table_seats(const View& view, const wire::Table& table, const Services& services,
                    const Element& levy_picker) {
  Element seats = column().gap(Space::tight);
  for (int index = 0; index < table.seats_size(); ++index) {
    if (table.seats(index).side() <= 1) seats.add(seat_row(view, table, index, services));
  }
  if (takes_own_levy(table)) seats.add(levy_picker);
  if (const Feed* feed = services.client.feed(table.match());
      feed && table.has_seconds_to_begin()) {
    const auto gone =
        (std::chrono::steady_clock::now() - feed->table_read) / std::chrono::seconds(1);
    const int left = static_cast<int>(std::max<std::int64_t>(0, table.seconds_to_begin() - gone));
    seats.add(text("Both must be ready within " + time_in_words(left) + ".",
                   {.colour = palette::gold, .align = Align::centre})
                  .name("time-to-begin")
                  .pad(Space::tight));
  }
  if (has_open_seat(table)) {
    const std::string control = view.hint(Action::show_cards);
    seats.add(text(std::string(table.challenged().empty() ? "Waiting for another player."
                                                          : "Waiting for an answer.") +
                       " Meanwhile, " +
                       (control.empty() ? "there are cards." : control + " has cards."),
                   {.colour = palette::gold, .align = Align::centre})
                  .pad(Space::tight));
  }
  return column({scroll("seats", seats).grow(), table_buttons(table, services)});
}

Element table_terms(const View& view, const wire::Table& table, const Lore& lore, Client& client) {
  Element terms = column().gap(Space::hair);
  for (const auto& [name, value] : terms_in_words(table, lore)) terms.add(ledger_row(name, value));
  Element ledger =
      column({terms, is_maker(table) && !table.has_seconds_to_begin() ? access_button(table, client)
                                                                      : Element()});
  Element poster = match_poster(table.options(), lore);
  if (!view.cramped()) return scroll("terms", column({ledger, poster.grow()}));
  return row({scroll("terms", ledger).width(19_em), scroll("poster-lines", poster).grow()})
      .align(Anchor::stretch);
}

}  // namespace othismos
