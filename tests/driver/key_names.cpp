#include "tests/driver/key_names.h"

#include <stdexcept>

namespace othismos {
namespace {

struct XKey {
  Key key;
  std::string name;
  std::string writes;  // Without Shift, and with it.
};

std::vector<XKey> list_x_keys() {
  std::vector<XKey> keys{{Key::Escape, "Escape"},
                         {Key::Enter, "Return"},
                         {Key::Backspace, "BackSpace"},
                         {Key::Tab, "Tab"},
                         {Key::PageUp, "Prior"},
                         {Key::PageDown, "Next"},
                         {Key::Home, "Home"},
                         {Key::End, "End"},
                         {Key::Insert, "Insert"},
                         {Key::Delete, "Delete"},
                         {Key::Left, "Left"},
                         {Key::Right, "Right"},
                         {Key::Up, "Up"},
                         {Key::Down, "Down"},
                         {Key::Space, "space", "  "},
                         {Key::LBracket, "bracketleft", "[{"},
                         {Key::RBracket, "bracketright", "]}"},
                         {Key::Semicolon, "semicolon", ";:"},
                         {Key::Comma, "comma", ",<"},
                         {Key::Period, "period", ".>"},
                         {Key::Quote, "apostrophe", "'\""},
                         {Key::Slash, "slash", "/?"},
                         {Key::Backslash, "backslash", "\\|"},
                         {Key::Tilde, "grave", "`~"},
                         {Key::Equal, "equal", "=+"},
                         {Key::Hyphen, "minus", "-_"}};
  const auto after = [](Key first, int steps) { return static_cast<Key>(first + steps); };
  for (int letter = 0; letter < 26; ++letter) {
    const auto lower = static_cast<char>('a' + letter);
    keys.push_back({after(Key::A, letter), {lower}, {lower, static_cast<char>('A' + letter)}});
  }
  for (int digit = 0; digit < 10; ++digit) {
    const std::string name = std::to_string(digit);
    keys.push_back({after(Key::Num0, digit), name, name + ")!@#$%^&*("[digit]});
  }
  for (int number = 1; number <= 12; ++number)
    keys.push_back({after(Key::F1, number - 1), "F" + std::to_string(number)});
  return keys;
}

const std::vector<XKey>& x_keys() {
  static const std::vector<XKey> keys = list_x_keys();
  return keys;
}

const XKey& x_key(Key key) {
  const auto found = std::ranges::find(x_keys(), key, &XKey::key);
  if (found == x_keys().end())
    throw std::invalid_argument("no name for key " + std::to_string(key));
  return *found;
}

bool take_prefix(std::string& name, std::string_view prefix) {
  if (!name.starts_with(prefix)) return false;
  name.erase(0, prefix.size());
  return true;
}

}  // namespace

std::string x_name_of(Chord chord) {
  return std::string(chord.control ? "ctrl+" : "") + (chord.shift ? "shift+" : "") +
         x_key(chord.key).name;
}

Chord chord_with_x_name(std::string name) {
  const bool control = take_prefix(name, "ctrl+");
  const bool shift = take_prefix(name, "shift+");
  const auto found = std::ranges::find(x_keys(), name, &XKey::name);
  if (found == x_keys().end()) throw std::invalid_argument("no key is named " + name);
  return {found->key, shift, control};
}

std::string written_by(Chord chord) {
  const std::string& writes = x_key(chord.key).writes;
  return chord.control || writes.empty() ? "" : writes.substr(chord.shift ? 1 : 0, 1);
}

std::optional<Chord> chord_that_writes(const std::string& letter) {
  if (letter == "\n") return Chord{Key::Enter};
  for (const XKey& key : x_keys()) {
    if (const auto at = key.writes.find(letter); at != std::string::npos)
      return Chord{key.key, at == 1};
  }
  return std::nullopt;
}

std::vector<std::string> characters_in(const std::string& text) {
  std::vector<std::string> characters;
  for (const char byte : text) {
    const bool continues = (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
    if (!continues || characters.empty()) characters.emplace_back();
    characters.back() += byte;
  }
  return characters;
}

}  // namespace othismos
