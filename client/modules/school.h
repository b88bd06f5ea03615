#pragma once

#include "client/modules/module.h"
#include "client/state/client.h"

namespace othismos {

// Offers the server's lessons.
class School : public Module {
 public:
  explicit School(Client& client) : client_(client) {}

  std::optional<Screen> draw(Ui& ui) override;

 private:
  Client& client_;
  int first_ = 0;
};

}  // namespace othismos
