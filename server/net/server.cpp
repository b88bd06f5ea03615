#include "server/net/server.h"

#include <spdlog/spdlog.h>

#include "server/net/identity.h"
#include "server/net/secrets.h"
#include "server/net/shard.h"
#include "shared/beacon.h"
#include "shared/system/process.h"

namespace othismos {
namespace {

// Or its players would each be handed a new, empty account.
void refuse_unmigrated_folder(const ServerSettings& settings, Store& store) {
  if (!settings.data_was_given || !exists(settings.data / "othismos.db")) return;
  if (store.fetch([](Tables& tables) { return tables.holds_a_server(); })) return;
  throw std::runtime_error(
      fmt::format("The database is empty, and {} holds a server's data. Move that across with "
                  "`othismos-server migrate`; or, for a new server, leave out --data.",
                  settings.data.string()));
}

std::unique_ptr<Store> open_store(const ServerSettings& settings) {
  if (settings.memory) return open_memory_store();
  if (settings.database.empty()) return open_sqlite_store(settings.data);
  auto store = open_postgres_store(settings.database);
  refuse_unmigrated_folder(settings, *store);
  return store;
}

std::string identity_without_a_file(Store& store) {
  if (store.shared()) return identity_in(store, identity_fact);
  return store.durable() ? "" : make_identity();
}

std::optional<LinkKey> link_key_in(Store& store) {
  return store.shared() ? std::optional(LinkKey(identity_in(store, link_identity_fact)))
                        : std::nullopt;
}

ServerSettings with_threads(ServerSettings settings) {
  if (settings.threads == 0) settings.threads = cores_available();
  return settings;
}

// What takes effect only at a start. A port of 0 stands for the one that was picked.
bool needs_a_restart(const ServerSettings& now, const ServerSettings& fresh) {
  const auto fixed = [](const ServerSettings& one) {
    return std::tie(one.data, one.database, one.sources, one.admin_socket, one.threads,
                    one.batch_ms, one.memory, one.plaintext);
  };
  const auto moved = [](const std::optional<Address>& from, const std::optional<Address>& to) {
    return to && (!from || from->host != to->host || (to->port != 0 && to->port != from->port));
  };
  return fixed(now) != fixed(with_threads(fresh)) || moved(now.listen, fresh.listen) ||
         moved(now.metrics, fresh.metrics) ||
         now.metrics.has_value() != fresh.metrics.has_value() ||
         moved(now.node_listen, fresh.node_listen) || moved(now.node_address, fresh.node_address);
}

}  // namespace

// It joins last but for the admin socket, so that a server which can't listen leaves no trace.
Server::Server(const ServerSettings& settings, Stock stock, const NodeId& former)
    : settings_(with_threads(settings)),
      store_(open_store(settings)),
      own_identity_(identity_without_a_file(*store_)),
      link_key_(link_key_in(*store_)),
      crew_(settings_.threads, link_key_),
      loop_(crew_.loop(0)),
      clock_(loop_) {
  const auto accept_on = [this](int shard) -> Listener::Accept {
    return [this, shard](const auto& connection) {
      return node_->shard(shard).sessions().accept(connection);
    };
  };
  listener_.emplace(loop_, settings.listen, identity_for(settings), Milliseconds(settings.batch_ms),
                    accept_on(0));
  listener_->trust_proxies(Proxies(settings.trusted_proxies));
  for (int shard = 1; shard < settings_.threads; ++shard)
    listener_->share_with(crew_.loop(shard), accept_on(shard));
  settings_.listen.port = listener_->address().port;
  if (settings.metrics) settings_.metrics = metrics_.emplace(*settings.metrics).address();
  const std::string address = link_key_ ? listen_for_links() : "";
  node_.emplace(NodeAddress{{random_id()}, address, settings_.threads}, *store_, std::move(stock),
                settings.policy, crew_, former);
  if (link_key_) spdlog::info("this is node {}, which the others reach at {}", id().text, address);
  if (!settings.admin_socket.empty())
    admin_socket_.emplace(loop_, settings.admin_socket, node_->shard(0));
  // A proxy then tries another node at once, for the players who come back.
  node_->on_draining([this] { listener_->close(); });
  // For the database, the operator and the health check.
  constexpr long spare_files = 32;
  files_reserved_ = files_open() + spare_files;
  crew_.set_ai_pace(Milliseconds(settings.ai_pace_ms));
  tick();
  crew_.start([this](std::exception_ptr cause) { node_->committer().fail(std::move(cause)); });
}

Server::~Server() {
  store_->cut_short();
  crew_.stop();
}

void Server::run_for(Milliseconds time) {
  loop_.run_for(time);
  const std::exception_ptr failure = node_->committer().failure();
  if (!failure) return;
  turn_everyone_away("The server can't store anything more, and has stopped. Your match is safe.",
                     [](Shard&) {});
  loop_.run_for(Milliseconds(50));
  std::rethrow_exception(failure);
}

void Server::stop() {
  const auto drained = std::make_shared<std::atomic<int>>(0);
  turn_everyone_away("The server is stopping. Your match is safe, and goes on when it is back.",
                     [drained](Shard& shard) { shard.outbox().then([drained] { ++*drained; }); });
  run_until([&] { return *drained == settings_.threads; });
  const auto left = std::make_shared<bool>(false);
  node_->heartbeat().leave([left] { *left = true; });
  run_until([&] { return *left; });
  // For the last words to get out.
  loop_.run_for(Milliseconds(50));
}

void Server::reload(const std::function<ServerSettings()>& reread) try {
  const ServerSettings fresh = reread();
  ServerSettings next = settings_;
  std::tie(next.certificate, next.key, next.name, next.unlisted, next.policy, next.ai_pace_ms,
           next.trusted_proxies) =
      std::tie(fresh.certificate, fresh.key, fresh.name, fresh.unlisted, fresh.policy,
               fresh.ai_pace_ms, fresh.trusted_proxies);
  Proxies proxies(fresh.trusted_proxies);
  if (const auto identity = identity_for(next)) listener_->set_identity(*identity);
  listener_->trust_proxies(std::move(proxies));
  crew_.set_ai_pace(Milliseconds(next.ai_pace_ms));
  node_->on_every_shard([policy = next.policy](Shard& shard) { shard.set_policy(policy); });
  settings_ = next;
  spdlog::info("reloaded the certificate and the settings");
  if (needs_a_restart(settings_, fresh))
    spdlog::warn(
        "a new address, folder, mod, database, threads, batch-ms, memory or plaintext needs a "
        "restart");
} catch (const std::exception& error) {
  spdlog::error("nothing is reloaded: {}", error.what());
}

std::optional<std::string> Server::identity_for(const ServerSettings& settings) const {
  if (settings.plaintext) return std::nullopt;
  if (!settings.certificate.empty())
    return read_file(settings.certificate) + "\n" + read_file(settings.key);
  return own_identity_.empty() ? identity_in(settings.data) : own_identity_;
}

// Returns where the other nodes are to dial.
std::string Server::listen_for_links() {
  const auto accept_on = [this](int shard) -> Listener::Accept {
    return [this, shard](const auto& link) {
      return accept_link(crew_.loop(shard), node_->shard(shard), link);
    };
  };
  Address own = settings_.node_listen.value_or(Address{settings_.listen.host, 0});
  link_listener_.emplace(loop_, own, link_key_.value(), accept_on(0));
  for (int shard = 1; shard < settings_.threads; ++shard)
    link_listener_->share_with(crew_.loop(shard), accept_on(shard));
  own.port = link_listener_->address().port;
  settings_.node_listen = own;
  if (own.host == "::" || own.host == "0.0.0.0") own.host = store_->own_host();
  Address told = settings_.node_address.value_or(own);
  if (told.port == 0) told.port = own.port;
  return told.text();
}

void Server::tick() {
  Census& census = node_->census();
  const std::int64_t links = 2 * (census.nodes - 1) * settings_.threads;
  census.capacity = sysconf(_SC_OPEN_MAX) - files_reserved_ - links;
  node_->tick();
  auto shortage = listener_->failure();
  if (!shortage && census.connections >= census.capacity)
    shortage = "the limit on open files (ulimit -n) is reached";
  if (shortage && !short_of_files_) spdlog::error("newcomers are turned away: {}", *shortage);
  if (!shortage && short_of_files_) spdlog::info("newcomers are let in again");
  short_of_files_ = shortage.has_value();
  const auto trouble = node_->trouble();
  if (metrics_) metrics_->publish(metrics_of(*node_), trouble ? trouble : shortage);
  if (!settings_.unlisted && !node_->draining() && ++ticks_ % 2 == 1) call_out();
  clock_.start(Milliseconds(1000), [this] { tick(); });
}

void Server::call_out() {
  wire::Beacon beacon;
  beacon.set_name(settings_.name);
  beacon.set_plaintext(settings_.plaintext);
  beacon.set_players(node_->census().all_players());
  send_beacon(loop_, listener_->address(), beacon);
}

void Server::turn_everyone_away(const std::string& words, const std::function<void(Shard&)>& then) {
  node_->mark_draining();
  node_->on_every_shard([=](Shard& shard) {
    shard.drain(words);
    then(shard);
  });
}

void Server::run_until(const std::function<bool()>& done) {
  const Moment deadline = crew_.uptime() + std::chrono::seconds(2);
  while (!done() && crew_.uptime() < deadline && !node_->committer().failure())
    loop_.run_for(Milliseconds(2));
}

}  // namespace othismos
