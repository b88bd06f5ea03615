// An event: the vote on what to do about it, and what came of it, until that has been read.
#pragma once

#include <deque>

#include "client/link/link.h"
#include "client/link/world_view.h"
#include "client/modules/common/speech.h"

namespace othismos {

// A vote as one player sees it.
struct Ballot {
  const wire::Dilemma& dilemma;
  const WorldView& world;
  const Feed& feed;

  // With no choice, it leaves the matter to the others. Nothing if that can't be cast now.
  std::optional<wire::CampaignCommand> vote_for(std::optional<int> choice) const;
  // The players who have voted for it.
  std::vector<std::string> backers(int choice) const;
  // How the vote is settled. Empty if there is one voter.
  std::string tie_rule() const;
  // Who has yet to vote, once the player has. Empty until then.
  std::string waiting_for() const;
  std::string player_of(int company) const;
};

// Who tries and what is at stake; or why it is closed.
std::string small_print_of(const wire::Dilemma::Choice& choice);

class TaleModel {
 public:
  // It keeps the outcomes of the events at which that company was present.
  void hear(const wire::ServerFrame& frame, std::optional<int> company);
  // The earliest that is yet to be read. Null if there is none.
  const wire::CampaignCue* outcome() const { return unread_.empty() ? nullptr : &unread_.front(); }
  void go_on();

  Speech speech;  // Of whoever is in the medallion.

 private:
  std::deque<wire::CampaignCue> unread_;
};

}  // namespace othismos
