#include "client/ui/screen_keyboard.h"

#include <memory>

#include "client/ui/widgets.h"

namespace othismos {
namespace {

constexpr int keys_in_row = 11;

struct KeyPage {
  const char* name;
  const char* label;
  const char* plain;
  const char* shifted;
};

// clang-format off
constexpr std::array<KeyPage, 4> key_pages{{
    {"latin", "abc",
     "1234567890-" "qwertyuiop'" "asdfghjkl:/" "zxcvbnm,.?!",
     "1234567890_" "QWERTYUIOP\"" "ASDFGHJKL;@" "ZXCVBNM,.?!"},
    {"accents", "àéñ",
     "áàâäãåæçéèê" "ëíìîïñóòôöõ" "øœßúùûüýÿčš" "žłńśźżğşıőű",
     "ÁÀÂÄÃÅÆÇÉÈÊ" "ËÍÌÎÏÑÓÒÔÖÕ" "ØŒẞÚÙÛÜÝŸČŠ" "ŽŁŃŚŹŻĞŞİŐŰ"},
    {"greek", "αβγ",
     "άέήίόύώϊϋΐΰ" "ςερτυθιοπ«»" "ασδφγηξκλ·;" "ζχψωβνμ,.!-",
     "ΆΈΉΊΌΎΏΪΫΪΫ" "ΣΕΡΤΥΘΙΟΠ«»" "ΑΣΔΦΓΗΞΚΛ·;" "ΖΧΨΩΒΝΜ,.!-"},
    {"symbols", "1#@",
     "1234567890=" "!?.,:;'\"-_/" "@#$%&*+\\|~^" "()[]{}<>`€£",
     "1234567890=" "!?.,:;'\"-_/" "@#$%&*+\\|~^" "()[]{}<>`€£"},
}};
// clang-format on

std::vector<std::string> keys_of(const std::string& characters) {
  std::vector<std::string> keys;
  for (const char byte : characters) {
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) keys.emplace_back();
    keys.back() += byte;
  }
  return keys;
}

Element keyboard_key(const std::string& name, Elements face, Callback press, bool lit = false) {
  return row(std::move(face))
      .align(Anchor::centre, Anchor::centre)
      .gap(Space::tight)
      .pad(Space::tight)
      .least_height(1.6_em)
      .fill(lit ? palette::wine : palette::umber)
      .highlight(palette::terracotta)
      .name("key:" + name)
      .lit(lit)
      .repeats()
      .on_press(std::move(press));
}

Element command_key(const std::string& name, const std::string& label, Action action,
                    Callback press, bool lit = false) {
  return keyboard_key(name, {key_cap(action, palette::cream), text(label, style::small)},
                      std::move(press), lit)
      .pressed_by(action)
      .grow();
}

}  // namespace

void ScreenKeyboard::open() {
  open_ = true;
  shift_ = Shift::off;
}

Element ScreenKeyboard::element(const View& view, const Line& line) {
  const auto caret_key = [&](const std::string& name, const std::string& arrow, Key key) {
    return keyboard_key(name, {text(arrow)}, [press = line.press, key] { press({key}); })
        .least_width(2_em);
  };
  Element written = row({painted(line.paint).grow().height(1.4_em)})
                        .pad(Space::normal, Space::tight)
                        .fill(palette::glaze)
                        .border(palette::clay)
                        .name("keyboard:text")
                        .grow();
  Element all =
      column({row({written, caret_key("left", "←", Key::Left), caret_key("right", "→", Key::Right)})
                  .gap(Space::tight),
              tabs(), letters(line), commands(line)});
  return modal("keyboard", panel(all).width(view.cramped() ? 31_em : 36_em),
               [this] { open_ = false; })
      .on(Action::previous, [this] { turn_page(-1); })
      .on(Action::next, [this] { turn_page(1); });
}

Element ScreenKeyboard::tabs() {
  Element all = row({key_cap(Action::previous)}).gap(Space::tight);
  for (int page = 0; page < std::ssize(key_pages); ++page) {
    const KeyPage& keys = key_pages.at(page);
    const Callback show = [this, page] { page_ = page; };
    all.add(keyboard_key(keys.name, {text(keys.label, style::small)}, show, page == page_).grow());
  }
  return all.add(key_cap(Action::next));
}

Element ScreenKeyboard::letters(const Line& line) {
  const KeyPage& page = key_pages.at(page_);
  const auto names = keys_of(page.plain);
  const auto faces = keys_of(shift_ == Shift::off ? page.plain : page.shifted);
  // Shared, or each key would copy the field.
  const auto type = std::make_shared<decltype(line.type)>(line.type);
  Element all = grid(1_em, keys_in_row).gap(Space::tight);
  for (std::size_t at = 0; at < names.size(); ++at) {
    Element key = keyboard_key(names[at], {text(faces.at(at), {.size = TextSize::heading})},
                               [this, type, face = faces.at(at)] {
                                 (*type)(face);
                                 if (shift_ == Shift::once) shift_ = Shift::off;
                               });
    // In the middle, no key is far.
    if (at == 2 * keys_in_row + 4) key.first_focus();
    all.add(key);
  }
  return all;
}

Element ScreenKeyboard::commands(const Line& line) {
  const Callback shift = [this] {
    shift_ = static_cast<Shift>((static_cast<int>(shift_) + 1) % 3);
  };
  const Callback done = [this, enter = line.enter] {
    open_ = false;
    if (enter) enter();
  };
  const auto pressing = [&](Chord chord) { return [press = line.press, chord] { press(chord); }; };
  return row({command_key("shift", shift_ == Shift::locked ? "CAPS" : "Shift", Action::page_up,
                          shift, shift_ != Shift::off),
              command_key("paste", "Paste", Action::page_down, pressing({Key::V, false, true})),
              command_key("space", "Space", Action::buttons, [type = line.type] { type(" "); })
                  .grow(3),
              command_key("delete", "Delete", Action::end_turn, pressing({Key::Backspace})),
              command_key("done", "Done", Action::menu, done)})
      .gap(Space::tight);
}

void ScreenKeyboard::turn_page(int by) {
  const auto count = static_cast<int>(key_pages.size());
  page_ = (page_ + by + count) % count;
}

}  // namespace othismos
