// What a client remembers of the servers it has met: each one's certificate, and a token for each
// name used there.
#pragma once

#include <filesystem>

#include "client/link/link.h"

namespace othismos {

// Each call reads the file afresh, since several clients may share it. A damaged file throws
// std::runtime_error and is left as it is.
class Keyring {
 public:
  explicit Keyring(std::filesystem::path file) : file_(std::move(file)) {}

  // Empty if there is none.
  std::string last_name() const;
  std::string last_address() const;

  std::string pin_for(const Address& address) const;
  // Those that the settings lack: the token, and the server's password.
  void fill_in_secrets(Link::Settings& settings) const;
  // The latest first.
  std::vector<std::string> recent_addresses() const;

  void remember(const Link::Settings& settings) const;

  // Drops the pin. The tokens stay, for if the old server comes back.
  void forget(const Address& address) const;

 private:
  std::filesystem::path file_;
};

}  // namespace othismos
