#include "client/state/stored_bindings.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace othismos {
namespace {

constexpr std::array<std::pair<Device, const char*>, 3> device_sections{
    {{Device::keyboard, "keyboard"}, {Device::mouse, "mouse"}, {Device::gamepad, "gamepad"}}};

// Under "keys", a file says which key does all the work of a usual one. The two change places.
void read_exchanged_keys(const nlohmann::ordered_json& file, Bindings& bindings) {
  std::vector<Key> working(Key::KeyCount);
  for (int key = 0; key < Key::KeyCount; ++key) working[key] = static_cast<Key>(key);
  for (const auto& [usual, key] : file.value("keys", std::map<std::string, std::string>())) {
    const auto from = control_named(Device::keyboard, usual);
    const auto to = control_named(Device::keyboard, key);
    if (!from || !to)
      throw std::runtime_error(fmt::format("{:?} can't be bound to {:?}.", usual, key));
    std::swap(working[std::get<Chord>(*from).key],
              *std::ranges::find(working, std::get<Chord>(*to).key));
  }
  for (const ActionEntry& entry : all_actions()) {
    if (entry.key.key == Key::Unknown) continue;
    bindings.set(entry.action, Device::keyboard, Chord{working[entry.key.key], entry.key.shift});
  }
}

}  // namespace

Bindings read_bindings(const nlohmann::ordered_json& file) {
  Bindings bindings;
  read_exchanged_keys(file, bindings);
  for (const auto& [device, name] : device_sections) {
    const auto section = file.value(name, nlohmann::ordered_json::object());
    for (const ActionEntry& entry : all_actions()) {
      if (!section.contains(entry.id)) continue;
      const auto& id = section.at(entry.id);
      const auto control = id.is_string() ? control_named(device, id) : std::nullopt;
      if (!control && !id.is_null())
        throw std::runtime_error(
            fmt::format("The {} has no {} to bind \"{}\" to.", name, id.dump(), entry.id));
      bindings.set(entry.action, device, control);
    }
  }
  return bindings;
}

void write_bindings(const Bindings& bindings, nlohmann::ordered_json& file) {
  const Bindings usual;
  file.erase("keys");
  for (const auto& [device, name] : device_sections) {
    auto section = file.value(name, nlohmann::ordered_json::object());
    for (const ActionEntry& entry : all_actions()) {
      const auto control = bindings.control_of(entry.action, device);
      section.erase(entry.id);
      if (control == usual.control_of(entry.action, device)) continue;
      section[entry.id] = control ? nlohmann::ordered_json(id_of(*control)) : nullptr;
    }
    file.erase(name);
    if (!section.empty()) file[name] = section;
  }
}

}  // namespace othismos
