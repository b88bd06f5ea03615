// The requests whose answers are large.
#include "server/match/terms.h"
#include "server/net/handlers/handlers.h"
#include "server/net/modding.h"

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
  const std::string& digest = request.frame.get_library().content();
  Editions& editions = request.shard.node().editions();
  const bool loads = !editions.at_hand(digest);
  if (auto refusal = loads ? pay_for_loading(request) : Verdict()) return refusal;
  const auto frames_of = [&digest, &editions](Tables& tables) -> Editions::Frames {
    try {
      const auto edition = editions.find(tables.journal, digest);
      return edition ? editions.library_frames(edition) : nullptr;
    } catch (const ContentError&) {
      // Anyone can name a mod alone, or parts that were never played together.
      return nullptr;
    }
  };
  const auto send = [&request](const Editions::Frames& frames) -> Verdict {
    if (!frames) return refuse(Refusal::NOT_FOUND, "There is no such content.");
    for (const FrameBytes& frame : *frames) request.reply_in_bulk(frame);
    return {};
  };
  return request.read(frames_of, send, loads ? loading_labour : Labour::read);
}

Verdict handle_get_modded_content(Request& request) {
  return with_mods(request, request.frame.get_modded_content().mods(),
                   [&request](const Match::EditionPointer& edition) {
                     wire::ServerFrame frame;
                     frame.mutable_modded_content()->set_content(edition->digest);
                     request.reply(frame);
                     return Verdict();
                   });
}

Verdict handle_get_replay(Request& request) {
  return request.read([&order = request.frame.get_replay()](
                          Tables& tables) { return tables.matches.record({order.match()}); },
                      [&request](const auto& record) { return send_replay(request, record); });
}

}  // namespace othismos
