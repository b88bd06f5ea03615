// The list of servers: which are on it, what is said of each, and when each is asked again.
#pragma once

#include "client/link/status_probe.h"
#include "client/state/client.h"

namespace othismos {

struct ServerRow {
  enum class Kind : std::uint8_t { own, saved, nearby };

  Kind kind = Kind::own;
  std::string address;  // Empty for the client's own while it does not run.
  std::string title;
  std::string note;
  std::string players;  // These two are in words, and empty if they are not known.
  std::string ping;
  std::string trouble;
  bool unreachable = false;
  bool needs_password = false;
  bool current = false;
};

struct ServerFacts {
  Client::Venue venue;
  bool connected = false;
  // By which the client's own server is reached while it runs: from here first.
  std::vector<std::string> own_addresses;
  std::vector<std::string> saved;
  std::vector<Lookout::Sighting> nearby;
  std::map<std::string, ServerReading> readings;
};

// The client's own first, then the saved, then the rest of those nearby.
std::vector<ServerRow> server_rows(const ServerFacts& facts);

// Spaces out the questions, so that a long list is no burst and no server is pestered.
class ProbeSchedule {
 public:
  using Time = std::chrono::steady_clock::time_point;
  static constexpr int most_at_once = 4;
  static constexpr std::chrono::seconds interval{10};

  // Those of them to ask now, the longest unasked first. Each is then awaited until answered().
  std::vector<std::string> take_due(std::vector<std::string> addresses, Time now);
  void answered(const std::string& address) { awaited_.erase(address); }

 private:
  std::map<std::string, Time> asked_;
  std::set<std::string> awaited_;
};

}  // namespace othismos
