#include "server/net/vitals.h"

#include <httplib.h>

#include <fstream>

namespace othismos {
namespace {

double resident_bytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

}  // namespace

std::vector<Vital> vitals_of(Lobby& lobby, const Porch& porch) {
  const auto figure = [](auto number) { return static_cast<double>(number); };
  const auto rooms = [&](auto quality) {
    return figure(std::ranges::count_if(
        lobby.rooms(), [&](auto& one) { return std::invoke(quality, *one.second); }));
  };
  const Counters& counters = lobby.counters();
  return {{"othismos_connections", "Open connections", figure(porch.sessions().size())},
          {"othismos_matches", "Matches that are unfinished, or being looked at",
           figure(lobby.rooms().size())},
          {"othismos_matches_in_memory", "Those whose state is loaded", rooms(&Room::awake)},
          {"othismos_matches_halted", "Those stopped by a fault", rooms(&Room::halted)},
          {"othismos_thoughts", "AI moves under way or waiting", figure(counters.thoughts)},
          {"othismos_commands_total", "Commands received", figure(counters.commands)},
          {"othismos_refusals_total", "Requests refused", figure(counters.refusals)},
          {"othismos_faults_total", "Faults that halted a match", figure(counters.faults)},
          {"othismos_commits_total", "Commits to the store", figure(lobby.outbox().commits())},
          {"process_cpu_seconds_total", "Processor time", figure(std::clock()) / CLOCKS_PER_SEC},
          {"process_resident_memory_bytes", "Resident memory", resident_bytes()}};
}

struct Metrics::Parts {
  Address address;
  std::mutex mutex;
  std::string page;
  std::chrono::steady_clock::time_point last_well = std::chrono::steady_clock::now();
  httplib::Server server;
  std::jthread thread;
};

Metrics::Metrics(const Address& address) : parts_(new Parts{address}) {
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
    const bool well = std::chrono::steady_clock::now() - parts.last_well < std::chrono::seconds(10);
    response.status = well ? 200 : 503;
    response.set_content(well ? "ok\n" : "stalled\n", "text/plain");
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

Metrics::~Metrics() { parts_->server.stop(); }

Address Metrics::address() const { return parts_->address; }

void Metrics::publish(const std::vector<Vital>& vitals, bool committing) {
  std::string page;
  for (const auto& [name, meaning, value] : vitals) {
    page += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n{0} {3}\n", name, meaning,
                        std::string_view(name).ends_with("_total") ? "counter" : "gauge", value);
  }
  const std::scoped_lock lock(parts_->mutex);
  parts_->page = std::move(page);
  if (committing) parts_->last_well = std::chrono::steady_clock::now();
}

}  // namespace othismos
