// What a client remembers of the servers it has met: each one's key, and every token that it has
// used there, by name. No token is ever taken out.
#pragma once

#include <filesystem>

#include "client/link/login.h"

namespace othismos {

// The match that a player was last in, to be offered before there is any server to ask.
struct Bookmark {
  std::string name;     // The player's.
  std::string address;  // Empty for the client's own server.
  std::string match;
  std::string title;

  bool operator==(const Bookmark&) const = default;
};

// What the front door shows of earlier runs. None of it is secret.
struct Visits {
  std::vector<std::string> servers;  // Their addresses, the latest added first.
  std::optional<Bookmark> bookmark;
  bool has_played = false;  // Some match to its end.

  bool operator==(const Visits&) const = default;
};

// Each call reads the file afresh, since several clients may share it. A damaged file throws
// std::runtime_error and is left as it is.
class Keyring {
 public:
  explicit Keyring(std::filesystem::path file) : file_(std::move(file)) {}

  // Empty if there is none.
  std::string last_name() const;
  std::string pin_for(const Address& address) const;
  bool has_server_password(const Address& address, bool plaintext) const;

  Visits visits() const;
  // Changes them as they stand in the file, and returns the result.
  Visits change_visits(const std::function<void(Visits&)>& change) const;

  // Before connecting: gives the settings their address's pin, and the means to find their secrets.
  void prepare(Login::Settings& settings) const;
  // Those that the settings lack, of the pinned key and of any that it has replaced.
  void fill_in_secrets(Login::Settings& settings) const;

  // After a welcome. The secrets of a replaced key are filed under the new one too.
  void remember(const Login::Settings& settings) const;

 private:
  std::filesystem::path file_;
};

}  // namespace othismos
