#pragma once

#include <string>

namespace othismos {

// Who the server takes the player to be.
struct Identity {
  std::string name;
  std::string shown_name;  // As other players are sent it.
  std::string account;
  bool has_password = false;

  bool marked() const { return shown_name != name; }
  std::string why_marked() const {
    return "Another account has claimed this name, so others see you as " + shown_name +
           ". If it is yours, log in with its latest password.";
  }
};

}  // namespace othismos
