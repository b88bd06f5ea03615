#pragma once

#include "client/modules/module.h"
#include "client/state/preferences_file.h"
#include "client/ui/sounds.h"

namespace othismos {

class Settings : public Module {
 public:
  Settings(PreferencesFile& file, Sounds& sounds) : file_(file), sounds_(sounds) {}

  void appear() override { binding_.reset(); }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  void draw_choices(Ui& ui, Box room);
  void draw_keys(Ui& ui, Box room);

  PreferencesFile& file_;
  Sounds& sounds_;
  std::optional<Key> binding_;  // The usual key whose new one is awaited.
};

}  // namespace othismos
