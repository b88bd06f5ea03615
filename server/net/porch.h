// The sessions of a server, and what each address is allowed.
#pragma once

#include <list>

#include "server/net/session.h"

namespace othismos {

class Porch {
 public:
  explicit Porch(Lobby& lobby) : lobby_(lobby) {}
  Porch(const Porch&) = delete;
  Porch& operator=(const Porch&) = delete;
  ~Porch() = default;

  Connection::Handlers accept(const std::shared_ptr<Connection>& connection);
  // Called each second.
  void tick();
  const std::list<std::shared_ptr<Session>>& sessions() const { return sessions_; }

 private:
  Lobby& lobby_;
  std::list<std::shared_ptr<Session>> sessions_;
  std::map<std::string, std::shared_ptr<Origin>> origins_;
};

}  // namespace othismos
