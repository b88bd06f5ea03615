#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "server/net/admin/commands.h"
#include "server/net/metrics.h"
#include "server/net/typed_text.h"
#include "server/store/integrity.h"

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
  for (const wire::Sanction& ban : tables.sanctions.in_force(INT_MAX)) {
    if (!ban.network().empty()) lines.push_back("banned " + ban.network());
  }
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

void check_database(const AdminCommand& command) {
  command.shard.read(
      [&store = command.shard.node().store()](Tables& tables) { return faults_in(tables, store); },
      [command](Attempt<Words>& faults) {
        command.step([&] {
          command.reply(
              {faults.get().empty(), faults.get().empty() ? "ok" : as_lines(faults.get())});
        });
      },
      Labour::replay);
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
