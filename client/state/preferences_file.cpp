#include "client/state/preferences_file.h"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "client/state/stored_bindings.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

constexpr int preferences_version = 1;

using Json = nlohmann::ordered_json;

Json read_settings(const std::filesystem::path& path) {
  Json file = exists(path) ? Json::parse(std::ifstream(path)) : Json::object();
  if (file.value("version", preferences_version) > preferences_version)
    throw std::runtime_error("It is from a newer version.");
  return file;
}

Preferences read_preferences(const Json& file) {
  Preferences read;
  const auto number = [&](const char* key, int& value, int least, int most) {
    value = file.value(key, value);
    if (value < least || value > most)
      throw std::runtime_error(fmt::format("\"{}\" must be from {} to {}.", key, least, most));
  };
  number("effects", read.effects, 0, 100);
  number("music", read.music, 0, 100);
  number("pace", read.pace, 25, 800);
  number("text_scale", read.text_scale, 100, 200);
  number("scale", read.scale, 0, 800);
  read.still = file.value("reduced_motion", read.still);
  read.full_screen = file.value("full_screen", read.full_screen);
  read.bindings = read_bindings(file);
  return read;
}

// Keys that this version doesn't know are left as they are.
void write_preferences(const Preferences& chosen, Json& file) {
  const auto& [effects, music, pace, text_scale, scale, still, full_screen, bindings] = chosen;
  file.update(Json{{"version", preferences_version},
                   {"effects", effects},
                   {"music", music},
                   {"pace", pace},
                   {"text_scale", text_scale},
                   {"scale", scale},
                   {"reduced_motion", still},
                   {"full_screen", full_screen}});
  write_bindings(bindings, file);
}

// What is in the file, with only the changes that this window has made since `before`.
Preferences merged(Preferences stored, const Preferences& before, const Preferences& chosen) {
  const auto carry = [&](auto... members) {
    ((stored.*members = chosen.*members == before.*members ? stored.*members : chosen.*members),
     ...);
  };
  carry(&Preferences::effects, &Preferences::music, &Preferences::pace, &Preferences::text_scale,
        &Preferences::scale, &Preferences::still, &Preferences::full_screen);
  for (const ActionEntry& entry : all_actions()) {
    for (const Device device : {Device::keyboard, Device::mouse, Device::gamepad}) {
      const auto control = chosen.bindings.control_of(entry.action, device);
      if (control != before.bindings.control_of(entry.action, device))
        stored.bindings.set(entry.action, device, control);
    }
  }
  return stored;
}

}  // namespace

PreferencesFile::PreferencesFile(std::filesystem::path file) : file_(std::move(file)) {
  try {
    chosen = kept_ = read_preferences(read_settings(file_));
  } catch (const std::exception& error) {
    trouble_ = fmt::format("No setting is kept until {} is mended or moved. {}", file_.string(),
                           error.what());
  }
}

void PreferencesFile::keep() {
  if (!trouble_.empty() || kept_ == chosen) return;
  const Preferences before = std::exchange(kept_, chosen);
  try {
    // Read afresh, as another window or an editor may have changed it since the start.
    Json file = read_settings(file_);
    write_preferences(merged(read_preferences(file), before, chosen), file);
    write_private_file(file_, file.dump(2) + "\n");
  } catch (const std::exception& error) {
    trouble_ = std::string("Settings are not being kept: ") + error.what();
  }
}

}  // namespace othismos
