// The latest word on one match.
#pragma once

#include <chrono>
#include <map>

#include "proto/wire.h"
#include "shared/view.h"

namespace othismos {

struct Feed {
  wire::Table table;
  MatchView view;
  std::optional<wire::Prompt> prompt;    // Withdrawn while an answer to it is on its way.
  std::optional<wire::Prompt> ahead;     // Likewise: of a turn that can be planned meanwhile.
  std::optional<wire::Command> pending;  // Sent, and neither applied nor refused.
  std::vector<int> awaited;
  std::uint64_t last_command = 0;
  bool over = false;
  bool resend = false;
  bool resyncing = false;

  // The clocks of the awaited seats, as they stood at `clocks_read`.
  std::map<int, int> clocks;
  std::chrono::steady_clock::time_point clocks_read;
  std::chrono::steady_clock::time_point table_read;
  std::vector<int> banks;  // Every seat's, in a rated match.
  wire::Tide tide;         // For a spectator who has asked.
  // What this client saw and gave before the start, to hold the server to at the end.
  std::string commitment;
  std::string contribution;

  void read_clocks();  // The table's.
  void read_clocks(const wire::Update& update);
  void extend_tide(const wire::Tide& news);

  // Nothing if the seat has no clock running.
  std::optional<int> seconds_left(int seat) const;
  // Running or not. Nothing unless the match is rated and under way.
  std::optional<int> bank_of(int seat) const;
  // Whether the revealed secret, and the dice's key, agree with those two.
  bool dice_kept_faith() const;
};

}  // namespace othismos
