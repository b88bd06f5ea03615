#include <fmt/format.h>

#include "server/net/admin/commands.h"

namespace othismos {
namespace {

std::string describe_nodes(Tables& tables) {
  Words lines;
  for (const NodeRow& node : tables.nodes.all()) {
    const char* const unless_silent = node.draining ? "draining" : "up";
    lines.push_back(fmt::format("node {} {} {}, {} threads, {} players, {} matches", node.id.text,
                                node.address.empty() ? "alone" : node.address,
                                node.lapsed && !node.address.empty() ? "silent" : unless_silent,
                                node.shards, node.report.players(),
                                tables.matches.count_owned_by(node.id)));
  }
  return as_lines(lines);
}

// By its id, or the address of its links.
NodeId begin_draining(Tables& tables, const std::string& words) {
  // Or two that are drained at one moment might each count on the other.
  tables.facts.hold("draining");
  const std::vector<NodeRow> nodes = tables.nodes.all();
  auto node = std::ranges::find_if(nodes, [&](const NodeRow& one) {
    return one.id.text == words || (one.address == words && !one.lapsed);
  });
  if (node == nodes.end())
    throw std::invalid_argument(fmt::format("There is no node {:?}. `nodes` lists them.", words));
  const auto can_take_over = [&](const NodeRow& one) {
    return one.id != node->id && !one.draining && !one.lapsed;
  };
  if (std::ranges::none_of(nodes, can_take_over))
    throw std::invalid_argument("No other node is up to take its matches.");
  cluster::Edict edict;
  edict.set_drained_node(node->id.text);
  tables.nodes.mark_draining(node->id);
  tables.nodes.proclaim(edict);
  return node->id;
}

bool is_drained(Tables& tables, const NodeId& id) {
  const std::vector<NodeRow> nodes = tables.nodes.all();
  const auto node = std::ranges::find(nodes, id, &NodeRow::id);
  return node == nodes.end() || (node->report.draining() && tables.matches.count_owned_by(id) == 0);
}

void await_drain(const AdminCommand& command, const NodeId& id, int ticks_left) {
  command.read(
      [id](Tables& tables) { return is_drained(tables, id); },
      [=](bool drained) {
        if (drained) return command.done("node " + id.text + " is drained, and can be stopped");
        if (ticks_left == 0)
          throw std::invalid_argument("It is still draining. `nodes` shows how far it has got.");
        command.shard.at_next_tick([=] { await_drain(command, id, ticks_left - 1); });
      });
}

}  // namespace

void list_nodes(const AdminCommand& command) { command.read(&describe_nodes, command.finish()); }

void drain_node(const AdminCommand& command) {
  constexpr int most_ticks = 20;
  command.change([words = command.object](Tables& tables) { return begin_draining(tables, words); },
                 [command](const NodeId& id) { await_drain(command, id, most_ticks); });
}

}  // namespace othismos
