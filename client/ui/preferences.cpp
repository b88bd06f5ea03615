#include "client/ui/preferences.h"

namespace othismos {

std::string name_of(Key key) {
  if (key >= Key::A && key <= Key::Z) return {static_cast<char>('A' + (key - Key::A))};
  if (key >= Key::Num0 && key <= Key::Num9) return std::to_string(key - Key::Num0);
  if (key >= Key::Numpad0 && key <= Key::Numpad9) return "Pad" + std::to_string(key - Key::Numpad0);
  if (key >= Key::F1 && key <= Key::F12) return "F" + std::to_string(key - Key::F1 + 1);
  static const std::map<Key, const char*> others{
      {Key::Space, "Space"}, {Key::Up, "Up"},     {Key::Down, "Down"}, {Key::Left, "Left"},
      {Key::Right, "Right"}, {Key::Comma, ","},   {Key::Period, "."},  {Key::Equal, "="},
      {Key::Hyphen, "-"},    {Key::Home, "Home"}, {Key::End, "End"},   {Key::Insert, "Ins"},
      {Key::Delete, "Del"}};
  return others.contains(key) ? others.at(key) : "";
}

std::optional<Key> key_named(const std::string& name) {
  for (int key = 0; key < Key::KeyCount && !name.empty(); ++key) {
    if (name_of(static_cast<Key>(key)) == name) return static_cast<Key>(key);
  }
  return std::nullopt;
}

void Preferences::bind(Key usual, Key key) {
  Key displaced = key;
  for (const auto& [other, its] : keys) {
    if (its == key) displaced = other;
  }
  const Key given_up = bound(usual);
  keys[displaced] = given_up;
  keys[usual] = key;
  std::erase_if(keys, [](const auto& pair) { return pair.first == pair.second; });
}

}  // namespace othismos
