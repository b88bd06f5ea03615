#pragma once

#include "client/link/plans.h"
#include "client/modules/module.h"
#include "client/state/client.h"

namespace othismos {

// Offers the server's lessons.
class School : public Module {
 public:
  explicit School(Client& client) : client_(client) {}

  void hear(const wire::ServerFrame& frame) override;
  void appear() override { client_.send(listing_frame(true)); }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  Client& client_;
  std::set<std::string> played_;
  int first_ = 0;
};

}  // namespace othismos
