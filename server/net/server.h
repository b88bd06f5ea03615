// One life of a node: its store, its threads and its sockets.
#pragma once

#include "server/net/admin/socket.h"
#include "server/net/crew.h"
#include "server/net/metrics.h"
#include "server/net/node/node.h"
#include "server/net/serve.h"

namespace othismos {

class Server {
 public:
  // `former` is the id of this process's last life, if it had one. Throws std::runtime_error if it
  // can't start.
  Server(const ServerSettings& settings, Stock stock, const NodeId& former);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  const NodeId& id() const { return node_->id(); }
  Address address() const { return listener_->address(); }
  // With the ports that were picked.
  const ServerSettings& settings() const { return settings_; }

  // Throws what made a commit fail, once the players have been told.
  void run_for(Milliseconds time);
  // Hands its matches on, and tells the players.
  void stop();
  // Takes all of it or, if anything is wrong with it, none.
  void reload(const std::function<ServerSettings()>& reread);

 private:
  std::optional<std::string> identity_for(const ServerSettings& settings) const;
  std::string listen_for_links();
  void tick();
  void call_out();
  void turn_everyone_away(const std::string& words, const std::function<void(Shard&)>& then);
  // For two seconds at most, since the database may be away.
  void run_until(const std::function<bool()>& done);

  ServerSettings settings_;
  std::unique_ptr<Store> store_;
  std::string own_identity_;  // If it is kept in no file.
  std::optional<LinkKey> link_key_;
  Crew crew_;
  EventLoop& loop_;
  std::optional<Listener> listener_;
  std::optional<Listener> link_listener_;
  std::optional<MetricsServer> metrics_;
  std::optional<Node> node_;
  std::optional<AdminSocket> admin_socket_;
  Timer clock_;
  long files_reserved_ = 0;
  bool short_of_files_ = false;
  std::int64_t ticks_ = 0;
};

}  // namespace othismos
