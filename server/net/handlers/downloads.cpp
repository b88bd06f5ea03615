// The requests whose answers are large.
#include <future>

#include "server/net/handlers/handlers.h"

namespace othismos {

Verdict handle_get_library(const Request& request) {
  Editions& editions = request.shard.editions();
  const auto edition = editions.find(request.frame.get_library().content());
  if (!edition) return refuse(Refusal::NOT_FOUND, "There is no such content.");
  for (const FrameBytes& bytes : editions.library_frames(*edition))
    request.shard.outbox().send(request.session.shared_from_this(), bytes, {}, Pace::bulk);
  return {};
}

Verdict handle_get_replay(const Request& request) {
  Shard& shard = request.shard;
  const stored::Match& record = request.room->record();
  if (!shard.outbox().durable())
    return refuse(Refusal::NOT_FOUND, "This server stores nothing, so it has no replays.");
  if (!request.room->over() || record.founders() == 0)
    return refuse(Refusal::WRONG_TIME, "A match has a replay once it is over.");
  const auto task = std::make_shared<std::packaged_task<FrameBytes()>>(
      [cache = shard.replay_cache(), edition = shard.edition(record.content()), record,
       &journal = shard.journal()] { return cache->frame_for(edition, record, journal); });
  const auto send = [&session = request.session, task]() -> Verdict {
    const FrameBytes frame = task->get_future().get();
    if (!frame) return refuse(Refusal::NOT_FOUND, "The match was too long to have a replay.");
    session.shard().outbox().send(session.shared_from_this(), frame, {}, Pace::bulk);
    return {};
  };
  return request.session.answer_later(
      request.frame, shard.replays(), [task] { (*task)(); }, send);
}

}  // namespace othismos
