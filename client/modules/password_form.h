#pragma once

#include "client/state/client.h"
#include "client/ui/ui.h"

namespace othismos {

// Changes a password that the account already has.
class PasswordForm {
 public:
  explicit PasswordForm(std::string proposed) : new_(std::move(proposed)) {}

  void hear(const wire::ServerFrame& frame);
  // Returns whether it stays up: it does until it is cancelled, or the server has agreed.
  bool draw(Ui& ui, Box box, Client& client);

 private:
  std::string old_;
  std::string new_;
  bool fresh_ = true;
  bool changed_ = false;
};

inline constexpr int longest_password = 128;

}  // namespace othismos
