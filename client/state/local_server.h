#pragma once

#include <sys/types.h>

#include <thread>

#include "shared/address.h"

namespace othismos {

// A server process that lasts as long as this object, or this program. What it says is kept in
// server.log, in the user's folder.
class LocalServer {
 public:
  // Returns once it listens. Throws std::runtime_error with the server's own words if it won't.
  LocalServer(const Address& listen, bool plaintext);
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer();

  std::uint16_t port() const { return port_; }

 private:
  void start(const Address& listen, bool plaintext);
  void stop();

  pid_t process_ = 0;
  int output_ = -1;
  std::thread log_copier_;
  std::uint16_t port_ = 0;
};

}  // namespace othismos
