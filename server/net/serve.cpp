#include "server/net/serve.h"

#include <spdlog/spdlog.h>

#include <iostream>

#include "server/net/server.h"
#include "server/store/postgres/postgres.h"
#include "shared/reading/words.h"
#include "shared/system/process.h"

namespace othismos {
namespace {

constexpr Milliseconds time_between_signals(100);

// A node that the cluster has given up for dead holds nothing that is still true. So all of it is
// thrown away, and the process joins again as a new one.
class Lives {
 public:
  Lives(const ServerSettings& settings, Stock stock) : stock_(std::move(stock)) {
    const ServerSettings& actual = server_.emplace(settings, stock_, NodeId{}).settings();
    std::cout << "listening on " << server_->address().text() << '\n';
    if (actual.metrics) std::cout << "metrics on " << actual.metrics->text() << '\n';
    std::cout << std::flush;
  }

  Server* server() { return server_ ? &*server_ : nullptr; }

  void go_on() {
    if (!server_) return rejoin();
    try {
      server_->run_for(time_between_signals);
    } catch (const Ousted& cause) {
      spdlog::warn("node {} starts afresh, since {}", server_->id().text, cause.what());
      former_ = server_->id();
      settings_ = server_->settings();
      server_.reset();
    } catch (const std::exception& error) {
      throw std::runtime_error(std::string("stopped, with nothing unstored acknowledged: ") +
                               error.what());
    }
  }

 private:
  void rejoin() {
    try {
      server_.emplace(settings_, stock_, former_);
    } catch (const Postgres::Interrupted& trouble) {
      spdlog::warn("{}; trying again", trouble.what());
      std::this_thread::sleep_for(std::chrono::seconds(1));
    }
  }

  Stock stock_;
  std::optional<Server> server_;
  ServerSettings settings_;
  NodeId former_;
};

}  // namespace

void serve(const ServerSettings& settings, const std::function<ServerSettings()>& reread) {
  EventLoop signals;
  bool stopping = false;
  std::optional<Lives> lives;
  // First of all, since process 1 ignores a signal that it has no handler for.
  signals.on_signal([&] { stopping = true; });
  signals.on_hangup([&] {
    if (Server* server = lives.value().server()) server->reload(reread);
  });
  raise_open_file_limit();
  const Stock stock = take_stock(settings.sources);
  for (const std::string& warning : stock.warnings) spdlog::warn("{}", warning);
  for (const auto& [name, faults] : stock.rejects) {
    for (const std::string& fault : split(faults, "\n"))
      spdlog::error("the mod {:?} is left out: {}", name, fault);
  }
  for (const auto& [id, mod] : stock.mods)
    spdlog::info("offering the mod {} {}", id, mod->manifest.version.text);
  lives.emplace(settings, stock);
  while (!stopping) {
    lives->go_on();
    signals.poll();
  }
  spdlog::info("stopping");
  if (Server* server = lives->server()) server->stop();
}

}  // namespace othismos
