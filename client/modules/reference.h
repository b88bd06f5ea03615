#pragma once

#include "client/modules/module.h"
#include "client/state/client.h"

namespace othismos {

// The rules, creatures, spells and wares, all as the server tells of them.
class Reference : public Module {
 public:
  explicit Reference(const Client& client) : client_(client) {}

  std::optional<Screen> draw(Ui& ui) override;

 private:
  // Returns the one that is chosen, or null if there are none.
  const Lore::Entry* draw_index(Ui& ui, Box box, const std::vector<const Lore::Entry*>& entries);

  const Client& client_;
  int shelf_ = 0;
  int chosen_ = 0;
  int first_ = 0;
  std::string sought_;
};

}  // namespace othismos
