#pragma once

#include "client/modules/module.h"

namespace othismos {

// The title, over two shield walls that close. Any press skips it.
class Overture : public Module {
 public:
  void update(float seconds) override { seconds_ += seconds; }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  float seconds_ = 0;
};

// The overture's last picture, on which the menu opens.
void paint_title(Canvas& canvas, float opacity);
constexpr float title_frieze_top = 132;

}  // namespace othismos
