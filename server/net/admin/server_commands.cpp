#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "server/net/admin/commands.h"
#include "server/net/metrics.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

std::string describe_match(const MatchRow& match) {
  const stored::Match& record = match.record;
  std::string line =
      fmt::format("match {} {} {:?}", record.id(),
                  match.attendance.halted() ? "HALTED" : wire::Table::Status_Name(record.status()),
                  record.title());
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

std::string describe_all(Tables& tables) {
  constexpr int most_sleepers = 1000;
  Words lines;
  for (const cluster::Presence& one : tables.presences.all())
    lines.push_back(
        fmt::format("account {} {} {:?}", one.account(), one.address(), one.shown_name()));
  for (const MatchRow& match : tables.matches.awake()) lines.push_back(describe_match(match));
  for (const MatchRow& match : tables.matches.asleep(most_sleepers))
    lines.push_back(describe_match(match));
  if (const int more = tables.matches.count_asleep() - most_sleepers; more > 0)
    lines.push_back(fmt::format("and {} more matches asleep", more));
  for (const std::string& network : tables.bans.list()) lines.push_back("banned " + network);
  return as_lines(lines);
}

// The other nodes' shares are as of their last heartbeats.
std::string describe_figures(Node& node, const std::vector<NodeRow>& nodes) {
  Words lines;
  for (Metric metric : metrics_of(node)) {
    for (const NodeRow& other : nodes) {
      const auto& theirs = other.report.metrics();
      if (other.id != node.id() && theirs.count(metric.name) > 0)
        metric.value += theirs.at(metric.name);
    }
    lines.push_back(fmt::format("{} {}", metric.name, metric.value));
  }
  return as_lines(lines);
}

}  // namespace

void show_status(const AdminCommand& command) {
  Node& node = command.shard.node();
  const auto tell = [command, &node](const std::vector<NodeRow>& nodes) {
    command.done(describe_figures(node, nodes));
  };
  // It must answer while the database does not.
  if (node.stalled()) return tell({});
  command.read(
      [&node](Tables& tables) {
        node.census().asleep = tables.matches.count_asleep();
        return tables.nodes.all();
      },
      tell);
}

void list_all(const AdminCommand& command) { command.read(&describe_all, command.finish()); }

void ban_address(const AdminCommand& command) {
  const Network network = the_network(command);
  const auto count_covered = [network](Tables& tables) {
    return std::ranges::count_if(tables.presences.all(), [&](const cluster::Presence& one) {
      const auto own = Network::parse(one.address());
      return own && network.contains(*own);
    });
  };
  command.read(count_covered, [command, network](std::ptrdiff_t covered) {
    const auto ban = [=](Tables& tables) {
      cluster::Edict edict;
      *edict.mutable_dismissal()->mutable_reason() =
          refuse(Refusal::BANNED, "Your address is banned from this server.");
      edict.mutable_dismissal()->set_network(network.text());
      tables.bans.add(network);
      tables.nodes.proclaim(edict);
      return fmt::format("{} is banned; {} disconnected", network.text(), covered);
    };
    command.change(ban, command.finish());
  });
}

void unban_address(const AdminCommand& command) {
  const auto lift = [network = the_network(command)](Tables& tables) {
    if (tables.bans.lift(network)) return network.text() + " is no longer banned";
    throw std::invalid_argument("There is no ban of " + network.text() +
                                ". `list` shows them all.");
  };
  command.change(lift, command.finish());
}

void announce_to_all(const AdminCommand& command) {
  if (const auto refusal = check_line("announcement", command.object, longest_chat))
    throw std::invalid_argument(refusal->reason());
  const auto announce = [text = command.object](Tables& tables) {
    cluster::Edict edict;
    edict.set_announcement(text);
    tables.nodes.proclaim(edict);
    return fmt::format("told {}", tables.presences.count());
  };
  command.change(announce, command.finish());
}

void end_match(const AdminCommand& command) {
  cluster::Visit errand;
  errand.set_end(true);
  command.shard.send_errand({command.object}, errand, [command](const cluster::Receipt& receipt) {
    if (receipt.refusal().code() == Refusal::SERVER_FAULT)
      return command.reply({false, receipt.refusal().reason()});
    if (receipt.has_refusal()) return command.reply({false, "There is no such unfinished match."});
    command.done("ended " + command.object);
  });
}

void name_data_folder(const AdminCommand& command) {
  const Store& store = command.shard.node().store();
  if (store.shared()) throw std::invalid_argument("To back up a cluster, give --database.");
  if (!store.durable()) throw std::invalid_argument("This server stores nothing.");
  spdlog::info("the operator asks for a backup in {:?}", command.object);
  command.done(
      fmt::format("{} {}", command.shard.policy().min_free_mib, absolute(store.folder()).string()));
}

}  // namespace othismos
