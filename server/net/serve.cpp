#include "server/net/serve.h"

#include <spdlog/spdlog.h>

#include <iostream>
#include <thread>

#include "server/net/admin/socket.h"
#include "server/net/identity.h"
#include "server/net/metrics.h"
#include "server/net/sessions.h"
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

long files_open() {
  return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/fd"));
}

// What takes effect only at a start.
auto fixed_part_of(const ServerSettings& settings) {
  return std::tuple(settings.listen.text(), settings.metrics.value_or(Address()).text(),
                    settings.data, settings.content, settings.admin_socket, settings.batch_ms,
                    settings.memory, settings.plaintext);
}

class Server {
 public:
  Server(EventLoop& loop, const ServerSettings& settings, Match::EditionPointer edition)
      : settings_(settings),
        loop_(loop),
        store_(settings.memory ? open_memory_store() : open_sqlite_store(settings.data)),
        committer_(loop_, 1),
        ai_(loop_, thinking_threads(), true),
        hasher_(loop_, 1, true),
        replayer_(loop_, 1, true),
        listener_(loop_, settings.listen, identity_for(settings), Milliseconds(settings.batch_ms),
                  [this](const auto& connection) { return sessions_.accept(connection); }),
        shard_(*store_, std::move(edition), settings.policy,
               {offload_to(committer_), offload_to(ai_),
                [this](Job work, Job then) { think_slowly(std::move(work), std::move(then)); },
                offload_to(hasher_), offload_to(replayer_),
                [start = Steady::now()] {
                  return std::chrono::duration_cast<Moment>(Steady::now() - start);
                }}),
        sessions_(shard_),
        admin_(sessions_, settings.memory ? "" : settings.data),
        clock_(loop_) {
    listener_.trust_proxies(Proxies(settings.trusted_proxies));
    if (!settings.admin_socket.empty()) admin_socket_.emplace(loop_, settings.admin_socket, admin_);
    if (settings.metrics) metrics_.emplace(*settings.metrics);
    // For the database, the operator and the health check.
    constexpr long spare_files = 24;
    files_reserved_ = files_open() + spare_files;
  }

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() { store_->cut_short(); }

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
    shard_.save_time();
    shard_.outbox().flush();
    say_goodbye("The server is stopping. Your match is safe, and goes on when it is back.");
  }

  // Takes all of it or, if anything is wrong with it, none.
  void reload(const std::function<ServerSettings()>& reread) try {
    const ServerSettings fresh = reread();
    ServerSettings next = settings_;
    std::tie(next.certificate, next.key, next.name, next.unlisted, next.policy, next.ai_pace_ms) =
        std::tie(fresh.certificate, fresh.key, fresh.name, fresh.unlisted, fresh.policy,
                 fresh.ai_pace_ms);
    Proxies proxies(fresh.trusted_proxies);
    // A certificate that is kept nowhere would be made anew.
    if (!next.plaintext && (!next.memory || !next.certificate.empty()))
      listener_.set_identity(identity_for(next).value());
    listener_.trust_proxies(std::move(proxies));
    shard_.set_policy(next.policy);
    settings_ = next;
    spdlog::info("reloaded the certificate and the settings");
    if (fixed_part_of(fresh) != fixed_part_of(settings_))
      spdlog::warn("a new address, folder, batch-ms, memory or plaintext needs a restart");
  } catch (const std::exception& error) {
    spdlog::error("nothing is reloaded: {}", error.what());
  }

 private:
  void think_slowly(Job work, Job then) {
    const auto pause = std::make_shared<Timer>(loop_);
    pause->start(
        Milliseconds(settings_.ai_pace_ms),
        [this, pause, work = std::move(work), then = std::move(then)] { ai_.run(work, then); });
  }

  void tick() {
    sessions_.set_capacity(sysconf(_SC_OPEN_MAX) - files_reserved_);
    sessions_.tick();
    shard_.tick();
    const auto shortage =
        listener_.failure() ? listener_.failure()
        : sessions_.full()
            ? std::optional<std::string>("the limit on open files (ulimit -n) is reached")
            : std::nullopt;
    if (shortage && !short_of_files_) spdlog::error("newcomers are turned away: {}", *shortage);
    if (!shortage && short_of_files_) spdlog::info("newcomers are let in again");
    short_of_files_ = shortage.has_value();
    if (metrics_) metrics_->publish(metrics_of(sessions_), shard_.stalled() ? "stalled" : shortage);
    if (!settings_.unlisted && ++ticks_ % 2 == 1) call_out();
    clock_.start(Milliseconds(1000), [this] { tick(); });
  }

  void call_out() {
    wire::Beacon beacon;
    beacon.set_name(settings_.name);
    beacon.set_plaintext(settings_.plaintext);
    beacon.set_players(count(sessions_.people()));
    send_beacon(loop_, listener_.address(), beacon);
  }

  void say_goodbye(const std::string& words) {
    clock_.cancel();
    store_->cut_short();
    listener_.close();
    sessions_.suspend_all(words);
    loop_.run_for(Milliseconds(50));
  }

  ServerSettings settings_;
  EventLoop& loop_;
  std::unique_ptr<Store> store_;
  Workers committer_;
  Workers ai_;
  Workers hasher_;
  Workers replayer_;
  Listener listener_;
  Shard shard_;
  Sessions sessions_;
  Admin admin_;
  std::optional<AdminSocket> admin_socket_;
  std::optional<MetricsServer> metrics_;
  Timer clock_;
  long files_reserved_ = 0;
  bool short_of_files_ = false;
  std::int64_t ticks_ = 0;
};

}  // namespace

void serve(const ServerSettings& settings, const std::function<ServerSettings()>& reread) {
  EventLoop loop;
  bool stopping = false;
  std::optional<Server> server;
  // First of all, since process 1 ignores a signal that it has no handler for. They run only once
  // the loop does.
  loop.on_signal([&] { stopping = true; });
  loop.on_hangup([&] { server.value().reload(reread); });
  raise_open_file_limit();
  const auto edition = load_edition(read_bundle(settings.content));
  for (const std::string& warning : edition->warnings) spdlog::warn("{}", warning);
  server.emplace(loop, settings, edition).run(stopping);
}

}  // namespace othismos
