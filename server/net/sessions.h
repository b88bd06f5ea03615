// A shard's sessions.
#pragma once

#include "server/net/session.h"

namespace othismos {

class Sessions {
 public:
  explicit Sessions(Shard& shard) : shard_(shard) {}

  Connection::Handlers accept(const std::shared_ptr<Connection>& connection);
  // Called each second.
  void tick();

  // These two are for those that have been welcomed.
  void tell(const wire::ServerFrame& frame);
  // `speaker` is the number of a session that has been told already.
  void tell(const cluster::Chat& chat, std::int64_t speaker = 0);
  void obey(const cluster::Edict& edict);
  void suspend_all(const std::string& reason);

 private:
  Shard& shard_;
  std::list<std::shared_ptr<Session>> sessions_;
};

}  // namespace othismos
