#include "server/net/metrics.h"

#include <fmt/format.h>
#include <httplib.h>

#include "server/net/node/node.h"
#include "shared/system/process.h"

namespace othismos {

std::vector<Metric> metrics_of(Node& node) {
  Census& census = node.census();
  const Committer::Totals& totals = node.committer().totals();
  const auto figure = [](const auto& number) { return static_cast<double>(number); };
  const auto sum = [&](auto count) { return figure(census.sum(count)); };
  std::vector<Metric> metrics{
      {"othismos_connections", "Open connections", figure(census.connections)},
      {"othismos_matches", "Matches that are unfinished, or being looked at",
       sum(&ShardCounts::rooms) + figure(census.asleep + census.awake_elsewhere), false},
      {"othismos_matches_awake", "Unfinished ones that this node has", figure(census.awake())},
      {"othismos_matches_in_memory", "Those whose state is loaded", sum(&ShardCounts::loaded)},
      {"othismos_matches_asleep", "Those in the store alone", figure(census.asleep), false},
      {"othismos_matches_halted", "Those stopped by a fault", sum(&ShardCounts::halted)},
      {"othismos_thoughts", "AI moves under way or waiting",
       figure(census.in_hand(Labour::thought))},
      {"othismos_commands_total", "Commands received", sum(&ShardCounts::commands)},
      {"othismos_refusals_total", "Requests refused", sum(&ShardCounts::refusals)},
      {"othismos_faults_total", "Faults that halted a match", sum(&ShardCounts::faults)},
      {"othismos_commits_total", "Commits to the store", figure(totals.commits)},
      {"othismos_commit_seconds_total", "The time that they took",
       figure(totals.microseconds) / 1e6},
      {"othismos_slow_commits_total", "Those that took over 0.1 s", figure(totals.slow_commits)},
      {"othismos_stalled", "1 while play waits for the database", node.stalled() ? 1.0 : 0.0},
      {"othismos_links_silent", "Ways to other nodes' shards on which nothing comes",
       sum(&ShardCounts::silent_routes)},
      {"othismos_nodes", "Nodes in the cluster", figure(census.nodes), false},
      {"othismos_shards", "Threads that run matches", figure(node.self().shards)},
      {"othismos_store_bytes", "The size of the database", figure(census.stored_bytes), false},
      {"process_cpu_seconds_total", "Processor time", figure(std::clock()) / CLOCKS_PER_SEC},
      {"process_resident_memory_bytes", "Resident memory", figure(usage_of().resident_kib * 1024)}};
  if (const auto free = node.store().free_bytes())
    metrics.push_back(
        {"othismos_disk_free_bytes", "Room on the data folder's disk", figure(*free), false});
  return metrics;
}

cluster::Report report_of(Node& node) {
  cluster::Report report;
  report.set_players(node.census().players);
  report.set_awake(node.census().awake());
  report.set_draining(node.draining());
  if (!node.store().shared()) return report;
  for (const Metric& metric : metrics_of(node)) {
    if (metric.of_the_node) (*report.mutable_metrics())[metric.name] = metric.value;
  }
  return report;
}

struct MetricsServer::Parts {
  Address address;
  std::mutex mutex;
  std::string page;
  std::optional<std::string> trouble;
  std::chrono::steady_clock::time_point published = std::chrono::steady_clock::now();
  httplib::Server server;
  std::jthread thread;
};

MetricsServer::MetricsServer(const Address& address) : parts_(new Parts{address}) {
  Parts& parts = *parts_;
  httplib::Server& server = parts.server;
  server.new_task_queue = [] { return new httplib::ThreadPool(2); };
  // Short, so that no reader can hold up a stop.
  server.set_keep_alive_max_count(1)
      .set_keep_alive_timeout(1)
      .set_read_timeout(1)
      .set_write_timeout(1)
      .set_payload_max_length(0);
  server.set_socket_options([](int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
  });
  server.Get("/metrics", [&parts](const auto&, httplib::Response& response) {
    const std::scoped_lock lock(parts.mutex);
    response.set_content(parts.page, "text/plain; version=0.0.4");
  });
  server.Get("/health", [&parts](const auto&, httplib::Response& response) {
    const std::scoped_lock lock(parts.mutex);
    const bool stuck =
        std::chrono::steady_clock::now() - parts.published > std::chrono::seconds(10);
    const auto trouble = stuck ? "stalled" : parts.trouble;
    response.status = trouble ? 503 : 200;
    response.set_content(trouble.value_or("ok") + "\n", "text/plain");
  });
  const int port = address.port == 0 ? server.bind_to_any_port(address.host)
                   : server.bind_to_port(address.host, address.port) ? address.port
                                                                     : -1;
  if (port < 0)
    throw std::runtime_error("can't serve metrics on " + address.text() + ": is it in use?");
  parts.address.port = static_cast<std::uint16_t>(port);
  parts.thread = std::jthread([&server] { server.listen_after_bind(); });
  // A stop that came before it ran would be lost.
  while (!server.is_running()) std::this_thread::yield();
}

MetricsServer::~MetricsServer() { parts_->server.stop(); }

Address MetricsServer::address() const { return parts_->address; }

void MetricsServer::publish(const std::vector<Metric>& metrics,
                            const std::optional<std::string>& trouble) {
  std::string page;
  for (const auto& [name, meaning, value, of_the_node] : metrics) {
    page += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n{0} {3}\n", name, meaning,
                        std::string_view(name).ends_with("_total") ? "counter" : "gauge", value);
  }
  const std::scoped_lock lock(parts_->mutex);
  parts_->page = std::move(page);
  parts_->trouble = trouble;
  parts_->published = std::chrono::steady_clock::now();
}

}  // namespace othismos
