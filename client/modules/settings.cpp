#include "client/modules/settings.h"

#include <fmt/format.h>

#include "client/ui/ornament.h"

namespace othismos {
namespace {

// Steps through the values. Returns whether it changed.
bool choose_percent(Ui& ui, Box box, int& value, const std::vector<int>& values, const char* none) {
  int index = static_cast<int>(std::ranges::lower_bound(values, value) - values.begin());
  if (!ui.chooser(box, value == 0 ? none : fmt::format("{}%", value), index,
                  static_cast<int>(values.size())))
    return false;
  value = values[index];
  return true;
}

void choose_flag(Ui& ui, Box box, bool& flag, const char* no, const char* yes) {
  int index = flag ? 1 : 0;
  ui.chooser(box, flag ? yes : no, index, 2);
  flag = index == 1;
}

}  // namespace

std::optional<Screen> Settings::draw(Ui& ui) {
  if (binding_ && ui.input().key != Key::Unknown) {
    const Key key = ui.take_key();
    if (!name_of(key).empty()) file_.chosen.bind(*binding_, key);
    binding_.reset();
  }
  masthead(ui.canvas, "Settings", "Kept as you change them");
  draw_choices(ui, titled_panel(ui.canvas, {16, 100, 420, 562}, "Sight and sound"));
  draw_keys(ui, titled_panel(ui.canvas, {448, 100, 816, 606}, "Keys"));
  return ui.button({16, 670, 420, 36}, {"Done", "", true, Key::Escape, "Esc"})
             ? std::optional(Screen::back)
             : std::nullopt;
}

void Settings::draw_choices(Ui& ui, Box room) {
  Preferences& chosen = file_.chosen;
  const auto row = [&](const char* name, const char* tip) {
    const Box box = room.take(52);
    ui.canvas.text(name, box.at(0, 24), {18, palette::clay});
    ui.tip(box.part(0, 0, 150, 52), tip);
    return box.part(160, 6, box.width - 160, 38);
  };
  const std::vector volumes{0, 10, 20, 40, 60, 80, 100};
  if (choose_percent(ui, row("Effects", "Blows, spells, and the chime for your turn."),
                     chosen.effects, volumes, "Off"))
    sounds_.play(Sounds::Noise::chime);
  choose_percent(ui, row("Music", "The lyre."), chosen.music, volumes, "Off");
  choose_percent(ui, row("Animation speed", "Space skips ahead at any speed."), chosen.pace,
                 {50, 75, 100, 150, 200, 400}, "");
  choose_flag(ui, row("Motion", "Reduced: nothing slides, shakes or pulses."), chosen.still, "Full",
              "Reduced");
  choose_flag(ui, row("Window", "F11 changes this anywhere."), chosen.full_screen, "In a window",
              "Full screen");
  choose_percent(ui, row("Scale", "The most that the game is enlarged on a big screen."),
                 chosen.scale, {0, 100, 125, 150, 200, 250, 300}, "Fill the window");
  ui.canvas.paragraph(file_.trouble(), room.inset(4), {16, palette::gold});
}

void Settings::draw_keys(Ui& ui, Box room) {
  constexpr std::array<std::pair<Key, const char*>, 45> uses{
      {{Key::Up, "Up"},
       {Key::Down, "Down"},
       {Key::Left, "Left"},
       {Key::Right, "Right"},
       {Key::Space, "Skip ahead"},
       {Key::E, "End turn; north-east"},
       {Key::Z, "Undo; south-west"},
       {Key::D, "Danger; east"},
       {Key::W, "Withdraw; north"},
       {Key::A, "Hold with all; west"},
       {Key::S, "Sell; speed; south in town"},
       {Key::Q, "North-west"},
       {Key::X, "South"},
       {Key::C, "South-east"},
       {Key::O, "Othismos"},
       {Key::H, "Hold"},
       {Key::B, "Bandage; buy"},
       {Key::T, "Talk"},
       {Key::G, "Point out to allies"},
       {Key::P, "Autoplay; pause a replay"},
       {Key::M, "Mute"},
       {Key::V, "The other side's view"},
       {Key::Equal, "Zoom in"},
       {Key::Hyphen, "Zoom out"},
       {Key::N, "A lesson's next step"},
       {Key::Comma, "A step back"},
       {Key::Period, "A step on"},
       {Key::Num1, "First button"},
       {Key::Num2, "Second"},
       {Key::Num3, "Third"},
       {Key::Num4, "Fourth"},
       {Key::Num5, "Fifth"},
       {Key::Num6, "Sixth"},
       {Key::Num7, "Seventh"},
       {Key::Num0, "Abstain"},
       {Key::F1, "Menu"},
       {Key::F2, "Lobby"},
       {Key::F3, "Party"},
       {Key::F4, "Battle"},
       {Key::F5, "Map"},
       {Key::F6, "Town"},
       {Key::F7, "Journal"},
       {Key::F8, "Cards"},
       {Key::F9, "Next match"},
       {Key::F10, "Reference"}}};
  for (int index = 0; const auto& [key, use] : uses) {
    const Box row = room.part(0, 0, 256, 30).down(index % 15, 4).across(index / 15, 10);
    ++index;
    const bool awaited = binding_ == key;
    if (ui.button(row.part(0, 0, 66, 30),
                  {.label = awaited ? "?" : ui.key_name(key), .lit = awaited, .size = 16}))
      binding_ = key;
    ui.canvas.text(use, row.at(76, 15), {.size = 16, .fit = 178});
  }
  const Box foot = room.part(0, room.height - 36, room.width, 36);
  ui.canvas.text(binding_ ? "Press its new key. Esc leaves it as it is."
                          : "Choose a key to change it. Two that clash change places.",
                 foot.at(0, 18), {16, binding_ ? palette::gold : palette::dust});
  if (ui.button(foot.part(foot.width - 200, 0, 200, 36),
                {"The usual keys", file_.chosen.keys.empty() ? "These are the usual keys." : ""}))
    file_.chosen.keys.clear();
}

}  // namespace othismos
