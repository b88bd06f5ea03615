#include "client/bots/testimony.h"

#include <fmt/ostream.h>

#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {

std::string digest_of(const MatchView& view) {
  std::string bytes;
  for (const auto& [id, entity] : view.entities()) entity.AppendToString(&bytes);
  return to_hex(sha256(bytes).substr(0, 8));
}

void note_view(std::ostream& lines, const Feed& feed) {
  const wire::Table& table = feed.table;
  fmt::print(lines, "shown {} {} {} {}\n", table.match(), feed.view.sequence(),
             table.has_your_seat() ? std::to_string(table.seats(table.your_seat()).side()) : "-",
             digest_of(feed.view));
}

void note_acknowledgement(std::ostream& lines, const Feed& feed, const wire::Command& command) {
  fmt::print(lines, "acked {} {} {}\n", feed.table.match(), feed.table.your_seat(),
             to_hex(command.SerializeAsString()));
}

}  // namespace othismos
