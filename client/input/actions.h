// Everything that a player can ask for by a key or a button. Screens speak only of these.
#pragma once

#include <cstdint>

namespace othismos {

// Where one control is bound to several, they are offered to the screen in this order.
enum class Action : std::uint8_t {
  // Anywhere.
  up,
  down,
  left,
  right,
  confirm,
  back,
  menu,
  // Another target, tile, page or pane.
  next,
  previous,
  next_widget,
  previous_widget,
  // Takes the focus from a board to the buttons, and back.
  buttons,
  page_up,
  page_down,
  scroll_up,
  scroll_down,
  talk,
  mute,
  full_screen,
  // The numbered things of a screen: cards in a hand, answers in a tale, lessons.
  choice_1,
  choice_2,
  choice_3,
  choice_4,
  choice_5,
  choice_6,
  choice_7,
  abstain,

  // Between screens.
  screens,
  show_menu,
  show_lobby,
  show_party,
  show_battle,
  show_map,
  show_town,
  show_journal,
  show_cards,
  next_match,
  reference,
  settings,

  // In any match.
  skip,
  autoplay,
  point_out,
  zoom_in,
  zoom_out,
  next_step,

  // A skirmish.
  move,
  attack,
  defend,
  spells,
  deeds,
  bag,
  run,
  search,
  undo,
  end_turn,
  danger,

  // A phalanx.
  othismos,
  close_ranks,
  strike,
  bash,
  cover,
  push,
  steady,
  swap,
  manoeuvre,
  heal,
  hold,
  hold_all,
  two_rows,
  square,
  bandage,
  advance,
  withdraw,
  hint,
  start_over,

  // The map.
  look_up,
  look_down,
  look_left,
  look_right,
  march_north,
  march_north_east,
  march_east,
  march_south_east,
  march_south,
  march_south_west,
  march_west,
  march_north_west,
  rest,
  wander,
  recruit,
  follow,
  camp,
  watch,
  enter_town,
  scheme,
  go_down,
  recall,
  wait,

  // A town.
  walk_north,
  walk_east,
  walk_south,
  walk_west,
  leave_town,
  town_camp,
  explore,
  search_walls,
  climb_out,
  buy,
  sell,

  // A replay, or a match that is watched.
  pause,
  step_back,
  step_on,
  speed,
  other_side,
  clean_view,
  to_start,
  to_end,
};

inline constexpr int action_count = static_cast<int>(Action::to_end) + 1;
inline constexpr int numbered_choices = 7;

// `index` is from 0, and under numbered_choices.
constexpr Action choice(int index) {
  return static_cast<Action>(static_cast<int>(Action::choice_1) + index);
}

}  // namespace othismos
