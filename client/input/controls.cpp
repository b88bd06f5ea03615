#include "client/input/controls.h"

#include <strings.h>

#include <map>
#include <vector>

namespace othismos {
namespace {

struct ButtonNames {
  const char* id;
  std::array<const char*, 3> labels;  // By lettering.
};

constexpr std::array<ButtonNames, 20> pad_names{{{"south", {"A", "✕", "B"}},
                                                 {"east", {"B", "○", "A"}},
                                                 {"west", {"X", "□", "Y"}},
                                                 {"north", {"Y", "△", "X"}},
                                                 {"select", {"View", "Share", "−"}},
                                                 {"start", {"Start", "Options", "+"}},
                                                 {"left_shoulder", {"LB", "L1", "L"}},
                                                 {"right_shoulder", {"RB", "R1", "R"}},
                                                 {"left_trigger", {"LT", "L2", "ZL"}},
                                                 {"right_trigger", {"RT", "R2", "ZR"}},
                                                 {"left_stick", {"LS", "L3", "LS"}},
                                                 {"right_stick", {"RS", "R3", "RS"}},
                                                 {"up", {"↑", "↑", "↑"}},
                                                 {"down", {"↓", "↓", "↓"}},
                                                 {"left", {"←", "←", "←"}},
                                                 {"right", {"→", "→", "→"}},
                                                 {"right_stick_up", {"RS↑", "R↑", "RS↑"}},
                                                 {"right_stick_down", {"RS↓", "R↓", "RS↓"}},
                                                 {"right_stick_left", {"RS←", "R←", "RS←"}},
                                                 {"right_stick_right", {"RS→", "R→", "RS→"}}}};
static_assert(pad_names.size() == static_cast<std::size_t>(PadButton::right_stick_right) + 1);

constexpr std::array<ButtonNames, 4> mouse_names{{{"right", {"Right click"}},
                                                  {"middle", {"Middle click"}},
                                                  {"back", {"Mouse 4"}},
                                                  {"forward", {"Mouse 5"}}}};

std::string key_label(Key key) {
  if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + (key - Key::A))};
  if (key >= Key::Num0 && key <= Key::Num9) return std::to_string(key - Key::Num0);
  if (key >= Key::Numpad0 && key <= Key::Numpad9) return "Pad" + std::to_string(key - Key::Numpad0);
  if (key >= Key::F1 && key <= Key::F15) return "F" + std::to_string(key - Key::F1 + 1);
  static const std::map<Key, const char*> others{{Key::Space, "Space"},
                                                 {Key::Up, "Up"},
                                                 {Key::Down, "Down"},
                                                 {Key::Left, "Left"},
                                                 {Key::Right, "Right"},
                                                 {Key::Comma, ","},
                                                 {Key::Period, "."},
                                                 {Key::Equal, "="},
                                                 {Key::Hyphen, "-"},
                                                 {Key::Home, "Home"},
                                                 {Key::End, "End"},
                                                 {Key::Insert, "Ins"},
                                                 {Key::Delete, "Del"},
                                                 {Key::Enter, "Enter"},
                                                 {Key::Escape, "Esc"},
                                                 {Key::Tab, "Tab"},
                                                 {Key::Backspace, "Backspace"},
                                                 {Key::PageUp, "PgUp"},
                                                 {Key::PageDown, "PgDn"},
                                                 {Key::LBracket, "["},
                                                 {Key::RBracket, "]"},
                                                 {Key::Semicolon, ";"},
                                                 {Key::Quote, "'"},
                                                 {Key::Slash, "/"},
                                                 {Key::Backslash, "\\"},
                                                 {Key::Tilde, "`"},
                                                 {Key::Add, "Pad+"},
                                                 {Key::Subtract, "Pad-"},
                                                 {Key::Multiply, "Pad*"},
                                                 {Key::Divide, "Pad/"},
                                                 {Key::Pause, "Pause"}};
  return others.contains(key) ? others.at(key) : "";
}

std::vector<Control> controls_of(Device device) {
  std::vector<Control> all;
  if (device == Device::keyboard) {
    for (int key = 0; key < Key::KeyCount; ++key) {
      for (const int held : {0, 1, 2, 3})
        all.emplace_back(Chord{static_cast<Key>(key), held % 2 == 1, held >= 2});
    }
  } else if (device == Device::mouse) {
    for (std::size_t index = 0; index < mouse_names.size(); ++index)
      all.emplace_back(static_cast<MouseButton>(index));
  } else {
    for (std::size_t index = 0; index < pad_names.size(); ++index)
      all.emplace_back(static_cast<PadButton>(index));
  }
  return all;
}

const ButtonNames& names_of_button(const Control& control) {
  if (const auto* pad = std::get_if<PadButton>(&control))
    return pad_names.at(static_cast<std::size_t>(*pad));
  return mouse_names.at(static_cast<std::size_t>(std::get<MouseButton>(control)));
}

}  // namespace

Device device_of(const Control& control) {
  if (std::holds_alternative<Chord>(control)) return Device::keyboard;
  return std::holds_alternative<PadButton>(control) ? Device::gamepad : Device::mouse;
}

bool writes(Chord chord) {
  const std::string label = key_label(chord.key);
  return !chord.control && (label.size() == 1 || label == "Space" || label.starts_with("Pad"));
}

std::string label_of(const Control& control, PadLettering lettering) {
  const auto* chord = std::get_if<Chord>(&control);
  if (!chord) {
    const bool pad = device_of(control) == Device::gamepad;
    return names_of_button(control).labels.at(pad ? static_cast<std::size_t>(lettering) : 0);
  }
  const std::string key = key_label(chord->key);
  if (key.empty()) return "";
  return std::string(chord->control ? "Ctrl+" : "") + (chord->shift ? "Shift+" : "") + key;
}

std::string id_of(const Control& control) {
  return device_of(control) == Device::keyboard ? label_of(control) : names_of_button(control).id;
}

std::optional<Control> control_named(Device device, const std::string& id) {
  for (const Control& control : controls_of(device)) {
    if (!id.empty() && strcasecmp(id_of(control).c_str(), id.c_str()) == 0) return control;
  }
  return std::nullopt;
}

}  // namespace othismos
