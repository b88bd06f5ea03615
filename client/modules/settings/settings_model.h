// The values that each setting goes through.
#pragma once

#include <vector>

#include "client/state/preferences.h"

namespace othismos {

struct PercentSetting {
  const char* name;
  const char* label;
  const char* tip;
  int Preferences::* value;
  std::vector<int> steps;  // Rising.
  const char* none;        // What 0 is called.

  std::string shown(const Preferences& chosen) const;
  // It goes round. From a value that the file gave between two steps, it goes to the next that way.
  void step(Preferences& chosen, int way) const;
};

struct FlagSetting {
  const char* name;
  const char* label;
  const char* tip;
  bool Preferences::* value;
  const char* off;
  const char* on;
};

const std::vector<PercentSetting>& percent_settings();
const std::vector<FlagSetting>& flag_settings();

}  // namespace othismos
