// The requests whose answers are large.
#include "server/match/terms.h"
#include "server/net/handlers/handlers.h"

namespace othismos {
namespace {

Verdict send_replay(Request& request, const std::optional<stored::Match>& record) {
  if (!record) return no_such_match();
  if (auto refusal =
          check_entry(*record, request.session.account(), request.frame.get_replay().invite(),
                      request.session.is_in({record->id()})))
    return refusal;
  if (!request.shard.keeps_journals())
    return refuse(Refusal::NOT_FOUND, "This server stores nothing, so it has no replays.");
  if (record->status() != wire::Table::OVER)
    return refuse(Refusal::WRONG_TIME, "A match has a replay once it is over.");
  if (auto refusal = request.queue_for(Labour::replay)) return refusal;
  const auto make = [kept = *record, &node = request.shard.node()](Tables& tables) {
    const auto edition = node.editions().of(tables.journal, kept);
    return node.replay_cache().frame_for(edition, kept, tables.journal);
  };
  const auto send = [&request](const FrameBytes& frame) -> Verdict {
    if (!frame) return refuse(Refusal::NOT_FOUND, "The match was too long to have a replay.");
    request.reply_in_bulk(frame);
    return {};
  };
  return request.read(make, send, Labour::replay);
}

}  // namespace

Verdict handle_get_library(Request& request) {
  return request.read(
      [&digest = request.frame.get_library().content(),
       &editions = request.shard.node().editions()](Tables& tables) {
        const auto edition = editions.find(tables.journal, digest);
        return edition ? &editions.library_frames(*edition) : nullptr;
      },
      [&request](const std::vector<FrameBytes>* frames) -> Verdict {
        if (!frames) return refuse(Refusal::NOT_FOUND, "There is no such content.");
        for (const FrameBytes& frame : *frames) request.reply_in_bulk(frame);
        return {};
      });
}

Verdict handle_get_replay(Request& request) {
  return request.read([&order = request.frame.get_replay()](
                          Tables& tables) { return tables.matches.record({order.match()}); },
                      [&request](const auto& record) { return send_replay(request, record); });
}

}  // namespace othismos
