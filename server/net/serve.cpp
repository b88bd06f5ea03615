#include "server/net/serve.h"

#include <spdlog/spdlog.h>

#include <iostream>
#include <thread>

#include "server/net/admin_socket.h"
#include "server/net/identity.h"
#include "server/net/vitals.h"
#include "shared/beacon.h"

namespace othismos {
namespace {

using Steady = std::chrono::steady_clock;

std::optional<std::string> identity_for(const ServerSettings& settings) {
  if (settings.plaintext) return std::nullopt;
  if (!settings.certificate.empty())
    return read_file(settings.certificate) + "\n" + read_file(settings.key);
  return settings.memory ? make_identity() : identity_in(settings.data);
}

int thinking_threads() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
}

Offload offload_to(Workers& workers) {
  return [&workers](Job work, Job then) { workers.run(std::move(work), std::move(then)); };
}

class Server {
 public:
  Server(EventLoop& loop, const ServerSettings& settings, Match::EditionPointer edition)
      : settings_(settings),
        loop_(loop),
        store_(settings.memory ? open_memory_store() : open_sqlite_store(settings.data)),
        scribe_(loop_, 1),
        thinkers_(loop_, thinking_threads(), true),
        servants_(loop_, 1, true),
        listener_(loop_, settings.listen, identity_for(settings), Milliseconds(settings.batch_ms),
                  [this](const auto& connection) { return porch_.accept(connection); }),
        lobby_(*store_, std::move(edition), settings.customs,
               {offload_to(scribe_), offload_to(thinkers_), offload_to(servants_),
                [start = Steady::now()] {
                  return std::chrono::duration_cast<Moment>(Steady::now() - start);
                }}),
        porch_(lobby_),
        admin_(lobby_, porch_, settings.data),
        clock_(loop_) {
    if (!settings.admin_socket.empty()) admin_socket_.emplace(loop_, settings.admin_socket, admin_);
    if (settings.metrics) metrics_.emplace(*settings.metrics);
  }

  void run(const bool& stopping) {
    std::cout << "listening on " << listener_.address().text() << '\n';
    if (metrics_) std::cout << "metrics on " << metrics_->address().text() << '\n';
    std::cout << std::flush;
    try {
      tick();
      while (!stopping) loop_.run_for(Milliseconds(200));
    } catch (const std::runtime_error& error) {
      say_goodbye("The server can't store anything more, and has stopped. Your match is safe.");
      throw std::runtime_error(std::string("stopped, with nothing unstored acknowledged: ") +
                               error.what());
    }
    spdlog::info("stopping");
    lobby_.save_time();
    lobby_.outbox().flush();
    say_goodbye("The server is stopping. Your match is safe, and goes on when it is back.");
  }

 private:
  void tick() {
    porch_.tick();
    lobby_.tick();
    // A busy server may be in a commit at every tick, and is well so long as they finish.
    const std::int64_t commits = lobby_.outbox().commits();
    if (metrics_)
      metrics_->publish(vitals_of(lobby_, porch_),
                        std::exchange(commits_, commits) != commits || !lobby_.outbox().busy());
    if (!settings_.unlisted && ++ticks_ % 2 == 1) {
      wire::Beacon beacon;
      beacon.set_name(settings_.name);
      beacon.set_plaintext(settings_.plaintext);
      beacon.set_players(lobby_.people());
      send_beacon(loop_, listener_.address(), beacon);
    }
    clock_.start(Milliseconds(1000), [this] { tick(); });
  }

  void say_goodbye(const std::string& words) {
    clock_.cancel();
    store_->cut_short();
    listener_.close();
    for (const auto& session : porch_.sessions()) session->adjourn(words);
    loop_.run_for(Milliseconds(50));
  }

  const ServerSettings& settings_;
  EventLoop& loop_;
  std::unique_ptr<Store> store_;
  Workers scribe_;
  Workers thinkers_;
  Workers servants_;
  Listener listener_;
  Lobby lobby_;
  Porch porch_;
  Admin admin_;
  std::optional<AdminSocket> admin_socket_;
  std::optional<Metrics> metrics_;
  Timer clock_;
  std::int64_t ticks_ = 0;
  std::int64_t commits_ = 0;
};

}  // namespace

void serve(const ServerSettings& settings) {
  EventLoop loop;
  bool stopping = false;
  // First of all, since process 1 ignores a signal that it has no handler for.
  loop.on_signal([&] { stopping = true; });
  raise_open_file_limit();
  Server(loop, settings, load_edition(read_bundle(settings.content))).run(stopping);
}

}  // namespace othismos
