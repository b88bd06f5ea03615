#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "server/net/admin/commands.h"
#include "server/net/metrics.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

std::string describe_match(const Room& room) {
  const stored::Match& record = room.record();
  std::string line = fmt::format(
      "match {} {} {:?}", record.id(),
      room.halted() ? "HALTED" : wire::Table::Status_Name(record.status()), record.title());
  for (const stored::Seat& seat : record.seats()) {
    if (!seat.account().empty()) line += fmt::format(" {}={:?}", seat.account(), seat.name());
  }
  return line;
}

Network the_network(const AdminCommand& command) {
  if (const auto network = Network::parse(command.object)) return *network;
  throw std::invalid_argument(fmt::format(
      "{:?} is no address or range. Give one such as 192.0.2.7, 192.0.2.0/24 or 2001:db8::/48, and "
      "no wider than /8, or /16 for IPv6.",
      command.object));
}

}  // namespace

void show_status(const AdminCommand& command) {
  Words lines;
  for (const auto& [name, meaning, value] : metrics_of(command.sessions))
    lines.push_back(fmt::format("{} {}", name, value));
  command.done(fmt::to_string(fmt::join(lines, "\n")));
}

void list_all(const AdminCommand& command) {
  constexpr int most_sleepers = 1000;
  Words lines;
  for (const auto& session : command.sessions.people()) {
    lines.push_back(fmt::format("account {} {} {:?}", session->account().text,
                                session->origin().address, session->name()));
  }
  Rooms& rooms = command.shard.rooms();
  for (const auto& [id, room] : rooms.in_memory()) lines.push_back(describe_match(*room));
  for (const MatchId& id : command.shard.directory().due(no_deadline, most_sleepers)) {
    const RoomPointer room = rooms.in_memory().contains(id) ? nullptr : rooms.peek(id);
    if (room) lines.push_back(describe_match(*room));
  }
  if (rooms.asleep() > most_sleepers)
    lines.push_back(fmt::format("and {} more matches asleep", rooms.asleep() - most_sleepers));
  for (const std::string& network : command.shard.bans().list())
    lines.push_back("banned " + network);
  command.done(fmt::to_string(fmt::join(lines, "\n")));
}

void ban_address(const AdminCommand& command) {
  const Network network = the_network(command);
  Bans& bans = command.shard.bans();
  bans.add(network);
  const int thrown_out = command.sessions.dismiss(
      refuse(Refusal::BANNED, "Your address is banned from this server."),
      [&](const Session& session) { return bans.cover(session.origin().address); });
  command.done(fmt::format("{} is banned; {} disconnected", network.text(), thrown_out));
}

void unban_address(const AdminCommand& command) {
  const Network network = the_network(command);
  if (!command.shard.bans().lift(network))
    throw std::invalid_argument("There is no ban of " + network.text() +
                                ". `list` shows them all.");
  command.done(network.text() + " is no longer banned");
}

void announce_to_all(const AdminCommand& command) {
  if (const auto refusal = check_line("announcement", command.object, longest_chat))
    throw std::invalid_argument(refusal->reason());
  wire::ServerFrame frame;
  frame.mutable_notice()->set_text(command.object);
  command.done(fmt::format("told {}", command.sessions.tell(frame)));
}

void end_match(const AdminCommand& command) {
  const RoomPointer room = command.shard.rooms().find({command.object});
  if (!room || room->over()) throw std::invalid_argument("There is no such unfinished match.");
  room->abandon();
  command.done("ended " + command.object);
}

void name_data_folder(const AdminCommand& command) {
  if (command.data.empty()) throw std::invalid_argument("This server stores nothing.");
  spdlog::info("the operator asks for a backup in {:?}", command.object);
  command.done(
      fmt::format("{} {}", command.shard.policy().min_free_mib, absolute(command.data).string()));
}

}  // namespace othismos
