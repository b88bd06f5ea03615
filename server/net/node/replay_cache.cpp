#include "server/net/node/replay_cache.h"

#include "server/match/replay.h"
#include "shared/framing.h"

namespace othismos {
namespace {

FrameBytes replay_frame_of(const Match::EditionPointer& edition, const stored::Match& record,
                           Journal& journal) {
  auto file = replay_file_of(edition, record, journal);
  if (!file) return nullptr;
  wire::ServerFrame frame;
  frame.mutable_replay()->set_match(record.id());
  frame.mutable_replay()->set_bytes(std::move(*file));
  constexpr std::size_t room_for_an_id = 16;
  return frame.ByteSizeLong() + room_for_an_id <= largest_server_frame ? serialise(frame) : nullptr;
}

}  // namespace

FrameBytes ReplayCache::frame_for(const Match::EditionPointer& edition, const stored::Match& record,
                                  Journal& journal) {
  constexpr std::size_t most_bytes = 16 << 20;
  const std::string key = record.SerializeAsString();
  const auto known = std::ranges::find(latest_first_, key, [](auto& entry) { return entry.first; });
  if (known == latest_first_.end()) {
    latest_first_.emplace_front(key, replay_frame_of(edition, record, journal));
  } else {
    latest_first_.splice(latest_first_.begin(), latest_first_, known);
  }
  std::size_t bytes = 0;
  latest_first_.remove_if([&](const auto& entry) {
    const bool past_the_bound = bytes > most_bytes;
    bytes += entry.first.size() + (entry.second ? entry.second->size() : 0);
    return past_the_bound;
  });
  return latest_first_.front().second;
}

}  // namespace othismos
