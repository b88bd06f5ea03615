#include "client/modules/front/server_list.h"

#include <fmt/core.h>

#include "client/modules/front/venues.h"

namespace othismos {
namespace {

std::string players_in_words(std::int64_t players) {
  return fmt::format("{} player{}", players, players == 1 ? "" : "s");
}

void add_reading(ServerRow& row, const ServerFacts& facts) {
  const auto found = facts.readings.find(row.address);
  if (found == facts.readings.end()) return;
  const ServerReading& reading = found->second;
  if (reading.players) row.players = players_in_words(*reading.players);
  if (reading.ping) row.ping = fmt::format("{} ms", reading.ping->count());
  row.trouble = reading.trouble;
  row.unreachable = !reading.ping;
  row.needs_password = reading.needs_password;
}

ServerRow own_server_row(const ServerFacts& facts) {
  ServerRow row{.title = "Your own server",
                .note = "On this machine. A second window, under another name, can join.",
                .current = facts.connected && facts.venue.hosting};
  if (facts.own_addresses.empty()) return row;
  row.address = facts.own_addresses.front();
  if (hosts_for_the_network(facts.venue))
    row.note = "Open to your network, at " + facts.own_addresses.back();
  return row;
}

// Anyone can call out any name, so the address is always shown beside it.
void add_sighting(std::vector<ServerRow>& rows, const Lookout::Sighting& sighting) {
  const std::string address = sighting.address.text();
  auto row = std::ranges::find(rows, address, &ServerRow::address);
  if (row == rows.end()) row = rows.insert(row, {ServerRow::Kind::nearby, address, address});
  if (!sighting.beacon.name().empty()) row->title = sighting.beacon.name();
  row->note = "On your network, at " + address;
  row->players = players_in_words(sighting.beacon.players());
}

}  // namespace

std::vector<ServerRow> server_rows(const ServerFacts& facts) {
  const auto is_own = [&](const std::string& address) {
    return std::ranges::count(facts.own_addresses, address) > 0;
  };
  std::vector<ServerRow> rows{own_server_row(facts)};
  for (const std::string& address : facts.saved) {
    if (!is_own(address)) rows.push_back({ServerRow::Kind::saved, address, address, "Saved"});
  }
  // A call is never a reason to do without TLS.
  for (const Lookout::Sighting& sighting : facts.nearby) {
    if (sighting.beacon.plaintext() == facts.venue.plaintext && !is_own(sighting.address.text()))
      add_sighting(rows, sighting);
  }
  const std::string joined =
      facts.connected && !facts.venue.hosting ? parse_address(facts.venue.address).text() : "";
  for (ServerRow& row : rows) {
    add_reading(row, facts);
    if (!joined.empty()) row.current = row.address == joined;
  }
  return rows;
}

std::vector<std::string> ProbeSchedule::take_due(std::vector<std::string> addresses, Time now) {
  std::erase_if(addresses, [&](const std::string& address) {
    return awaited_.contains(address) ||
           (asked_.contains(address) && now - asked_.at(address) < interval);
  });
  std::ranges::stable_sort(addresses, {}, [&](const std::string& address) {
    return asked_.contains(address) ? asked_.at(address) : Time::min();
  });
  addresses.resize(std::min(addresses.size(), most_at_once - awaited_.size()));
  for (const std::string& address : addresses) {
    asked_[address] = now;
    awaited_.insert(address);
  }
  return addresses;
}

}  // namespace othismos
