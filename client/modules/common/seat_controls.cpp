#include "client/modules/common/seat_controls.h"

#include "client/modules/common/words.h"

namespace othismos {
namespace {

constexpr const char* removal_warning =
    "Their account can't come back. To keep out a new one too, make the match private.";

Question removal(Client& client, const std::string& match, int seat, const std::string& player) {
  return {"Remove " + player + "?", removal_warning, "Remove", [&client, match, seat, player] {
            // Someone else may have sat down while the question stood.
            const Feed* feed = client.feed(match);
            if (!feed || seat_name(feed->table, seat) != player)
              return client.tell(player + " no longer has that seat.");
            wire::ClientFrame frame;
            frame.mutable_remove_player()->set_match(match);
            frame.mutable_remove_player()->set_seat(seat);
            client.send(frame);
          }};
}

}  // namespace

Element access_button(const wire::Table& table, Client& client) {
  const bool is_private = table.terms().invite_only();
  Button look{.label = "Open it to everyone",
              .tip = "It will be listed, for anyone to watch, or to join if there is room."};
  if (!is_private)
    look = {.label = "Make it private", .tip = "It will need an invite. Whoever is in it stays."};
  if (!is_private && table.terms().rated())
    look = {.label = "Keep the seats for invites", .tip = "Once it has begun, anyone may watch."};
  return button("access", look, [&client, match = table.match(), is_private] {
    wire::ClientFrame frame;
    frame.mutable_set_invite_only()->set_match(match);
    frame.mutable_set_invite_only()->set_invite_only(!is_private);
    client.send(frame);
  });
}

Element remove_button(const wire::Table& table, int seat, Client& client, Navigation& navigation) {
  return button(
      "remove:" + std::to_string(seat),
      {.label = "Remove", .tip = removal_warning, .size = TextSize::small},
      [&client, &navigation, match = table.match(), seat, player = seat_name(table, seat)] {
        navigation.ask(removal(client, match, seat, player));
      });
}

}  // namespace othismos
