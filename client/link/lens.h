// One battle of a campaign, made to look like a match of its own, so that the same screens serve.
#pragma once

#include "client/link/link.h"

namespace othismos {

// Null if the view has none of that number.
const wire::Engagement* engagement_in(const MatchView& view, std::uint32_t battle);

// The unfinished battle in which the feed's own seat fights. 0 if there is none.
std::uint32_t own_battle(const Feed& campaign);
std::vector<std::uint32_t> unfinished_battles(const MatchView& view);

class Lens {
 public:
  // The campaign's view must hold that battle.
  Lens(const Feed& campaign, std::uint32_t battle);

  const Feed& feed() const { return feed_; }
  std::uint32_t battle() const { return battle_; }
  const wire::Engagement& engagement() const { return engagement_; }

  // The battle will have no result to show: it passed in an outage, or the campaign has ended.
  bool cut_short() const { return cut_short_; }

  // The battle's share of an update that the campaign has taken in, if it has any. The first is
  // a snapshot.
  std::optional<wire::Update> filter(const Feed& campaign, const wire::Update& update);

  // Brings over the prompt, and who is present.
  void follow(const Feed& campaign);

 private:
  std::uint32_t battle_;
  wire::Engagement engagement_;
  std::string where_;
  Feed feed_;
  bool cut_short_ = false;
};

}  // namespace othismos
