// The dialog in which a moderator mutes, kicks or bans.
#pragma once

#include "client/state/client.h"
#include "client/ui/widgets.h"

namespace othismos {

class SanctionForm {
 public:
  struct Target {
    wire::Person person;  // With no account, an address is asked for.
    std::string address;
    std::string report;  // To close with it.
    std::string reason;
  };

  void open(Target target);
  // A modal layer named "sanction-form", or nothing while it is closed.
  Element layer(Client& client);

 private:
  std::optional<Target> target_;
  int deed_ = 0;
  int term_ = 1;
};

}  // namespace othismos
