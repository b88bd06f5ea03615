#pragma once

#include <iosfwd>
#include <vector>

#include "client/link/link.h"

namespace othismos {

// docs/operators/load-testing.md explains each, by its flag.
struct BotSettings {
  std::vector<Address> addresses;
  bool plaintext = false;
  std::string server_password;
  std::vector<wire::MatchOptions> mix;  // The matches take these in turn.
  std::vector<std::string> mods;
  wire::Player ai = wire::PERSON;  // If not a person, it plays both sides, and one bot watches.
  int matches = 1;
  // With either of these, the bots play rated matches, in place of a load test.
  int entrants = 0;
  int ladder_matches = 0;
  int spectators = 0;
  int slow_readers = 0;
  double seconds = 0;
  double warm_up = 0;
  double ramp = 0;
  double timeout = 3600;
  double drop_every = 0;
  int think_ms = 0;
  int every_ms = 0;
  int server_process = 0;
  bool lockstep = false;
  bool unchecked = false;
  bool brief = false;
  bool progress = false;
  std::ostream* testimony = nullptr;

  int bots_a_match() const { return (ai == wire::PERSON ? 2 : 1) + spectators; }
  // The bots, numbered from 0, take the addresses in turn.
  Link::Settings link_of(int bot, std::string name) const;
};

}  // namespace othismos
