#include "client/modules/match/replay_bar.h"

#include <fmt/format.h>

#include "client/modules/match/words.h"

namespace othismos {

void draw_replay_bar(Ui& ui, Projector& projector) {
  ui.canvas.fill(replay_bar, palette::glaze);
  const wire::Table& table = projector.feed().table;
  const Box first = replay_bar.part(2, 3, 84, 27);
  const auto pressed = [&](int place, const std::string& label, Key key, const std::string& tip,
                           const char* closed = "") {
    return ui.button(first.across(place, 4), {label, closed, false, key, name_of(key), tip, 16});
  };
  if (pressed(0, projector.playing ? "Pause" : "Play", Key::P, ""))
    projector.playing = !projector.playing;
  const int step =
      (pressed(1, "Back", Key::Comma, "One step. Home and End go to either end.") ? -1 : 0) +
      (pressed(2, "Step", Key::Period, "") ? 1 : 0);
  if (step != 0) {
    projector.playing = false;
    projector.seek(projector.position() + step);
  }
  if (pressed(3, fmt::format("×{}", projector.speed), Key::S, "The speed."))
    projector.speed = projector.speed == 8 ? 1 : 2 * projector.speed;
  if (pressed(4, "View", Key::V,
              "As " + side_name(table, table.viewing_side()) + " saw it. Press for the other side.",
              projector.replay().tracks_size() > 1 ? "" : "It had only one side of players."))
    projector.change_sides();
  if (ui.pressed(Key::Home)) projector.seek(0);
  if (ui.pressed(Key::End)) projector.seek(projector.last());

  const Box track = replay_bar.part(456, 13, 350, 7);
  if (ui.over(track.inset(-12)) && (ui.input().click || (ui.input().held && ui.input().moved)))
    projector.seek(static_cast<int>(std::lround((ui.input().pointer.x - track.x) / track.width *
                                                static_cast<float>(projector.last()))));
  const float played = track.width * ratio(projector.position(), projector.last());
  ui.canvas.fill(track, palette::umber);
  ui.canvas.fill(track.part(0, 0, played, track.height), palette::clay);
  for (const int battle : projector.battles())
    ui.canvas.draw("diamond",
                   Box::around(track.at(track.width * ratio(battle, projector.last()), 3.5F), 12),
                   {palette::cream});
  ui.canvas.draw("dot", Box::around(track.at(played, 3.5F), 18), {palette::gold});
  ui.canvas.text(fmt::format("{} / {}", projector.position(), projector.last()),
                 replay_bar.at(906, 16), {15, palette::cream, Align::right});
}

}  // namespace othismos
