// What the player types on the servers' screen. Each fault is why it can't be sent yet, or empty.
#pragma once

#include <string>

#include "client/link/invite.h"

namespace othismos {

inline constexpr int longest_password = 128;
inline constexpr int longest_address = 400;

struct JoinForm {
  std::string typed;  // An address, or an invite.
  std::string server_password;
  std::string password;
  bool listed = false;  // It was opened from the list, which gave it its address.

  std::string fault() const;
  // With its port. There must be no fault.
  std::string address() const;
};

struct PlayerForm {
  std::string name;
  std::string password;
  bool logs_in = false;

  std::string fault() const;
};

struct PasswordForm {
  bool changes = false;  // The account has one already.
  std::string old;
  std::string chosen;
  std::string again;

  std::string fault() const;
};

}  // namespace othismos
