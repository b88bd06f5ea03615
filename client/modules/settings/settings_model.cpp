#include "client/modules/settings/settings_model.h"

namespace othismos {

std::string PercentSetting::shown(const Preferences& chosen) const {
  return chosen.*value == 0 ? none : std::to_string(chosen.*value) + "%";
}

void PercentSetting::step(Preferences& chosen, int way) const {
  int& now = chosen.*value;
  if (way > 0) {
    now = now >= steps.back() ? steps.front() : *std::ranges::upper_bound(steps, now);
  } else {
    now = now <= steps.front() ? steps.back() : *std::prev(std::ranges::lower_bound(steps, now));
  }
}

const std::vector<PercentSetting>& percent_settings() {
  static const std::vector volumes{0, 10, 20, 40, 60, 80, 100};
  static const std::vector<PercentSetting> settings{
      {"text-scale",
       "Text size",
       "Every screen makes room for it.",
       &Preferences::text_scale,
       {100, 125, 150, 175, 200},
       ""},
      {"effects", "Effects", "Blows, spells, and the chime for your turn.", &Preferences::effects,
       volumes, "Off"},
      {"music", "Music", "The lyre.", &Preferences::music, volumes, "Off"},
      {"pace",
       "Animation speed",
       "It can be skipped at any speed.",
       &Preferences::pace,
       {50, 75, 100, 150, 200, 400},
       ""},
      {"scale",
       "Largest scale",
       "The most that the game is enlarged on a big screen. Less gives more room.",
       &Preferences::scale,
       {0, 100, 125, 150, 200, 250, 300},
       "No limit"}};
  return settings;
}

const std::vector<FlagSetting>& flag_settings() {
  static const std::vector<FlagSetting> settings{
      {"motion", "Motion", "Reduced: nothing slides, shakes or pulses.", &Preferences::still,
       "Full", "Reduced"},
      {"window", "Window", "", &Preferences::full_screen, "In a window", "Full screen"}};
  return settings;
}

}  // namespace othismos
