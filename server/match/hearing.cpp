#include "server/match/hearing.h"

#include "server/match/seats.h"

namespace othismos {

stored::Line line_at(const stored::Match& match, const Peer& speaker, const wire::Said& said) {
  const auto own = seat_of(match, speaker.account());
  stored::Line line;
  *line.mutable_said() = said;
  // The seat's name, since a player can greet again under any other.
  line.mutable_said()->set_name(own ? match.seats(own->value).name()
                                    : distinct_name(match, speaker.account(), speaker.name()));
  line.mutable_said()->set_spectator(!own);
  for (const stored::Seat& seat : match.seats()) {
    if (seat.account().empty()) continue;
    // A spectator may know what the players must not.
    if (!own && match.status() == wire::Table::PLAYING) line.add_kept_from(seat.account());
    if (own && said.team() && seat.side() == match.seats(own->value).side())
      line.add_only_to(seat.account());
  }
  return line;
}

bool may_hear(const stored::Line& line, const AccountId& account) {
  return !has(line.kept_from(), account.text) &&
         (line.only_to().empty() || has(line.only_to(), account.text));
}

}  // namespace othismos
