// The wire messages, as othismos::wire::Name.
#pragma once

#include "othismos/wire/v1/replay.pb.h"

namespace othismos::wire {

using namespace v1;

// Raised only by a change that an older peer could not ignore.
constexpr std::uint32_t protocol_version = 1;

template <typename Message>
using List = google::protobuf::RepeatedPtrField<Message>;

inline CardsOptions every_card_rule() {
  CardsOptions options;
  options.set_same(true);
  options.set_plus(true);
  options.set_wall(true);
  return options;
}

inline bool is_coop_campaign(const MatchOptions& options) {
  return options.has_campaign() && options.campaign().goal() == CampaignOptions::COOP;
}

inline bool is_coop(const MatchOptions& options) {
  return is_coop_campaign(options) || options.skirmish().monsters();
}

}  // namespace othismos::wire
