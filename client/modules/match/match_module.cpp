#include "client/modules/match/match_module.h"

#include "client/link/plans.h"
#include "client/modules/chat.h"

namespace othismos {

void MatchModule::hear(const wire::ServerFrame& frame) {
  // A table with no view yet is a battle just entered.
  if (!feed() || feed()->view.sequence() == 0) {
    now_ = {};
    reset();
  }
  if (frame.has_said() && frame.said().match() == attendance_.match()) {
    now_.chronicle.add({.text = line_for(frame.said()), .colour = palette::foam});
  }
  if (feed() && (!frame.has_update() || frame.update().match() == feed()->table.match()))
    take(frame);
}

void MatchModule::appear() {
  // What happened while the player was elsewhere is in the chronicle; it is not acted out.
  if (!std::exchange(now_.seen, true)) return;
  catching_up_ = true;
  advance(1e5F);
  catching_up_ = false;
  now_.cries = {};
}

void MatchModule::update(float seconds) {
  constexpr float hurry = 8;
  const float played = now_.hurrying ? seconds * hurry : seconds;
  advance(played);
  now_.cries.update(played);
  if (caught_up()) now_.hurrying = false;
}

std::optional<Screen> MatchModule::draw(Ui& ui) {
  ui.set_deaf(now_.overlay != Overlay::none);
  if (!caught_up() && ui.pressed(Key::Space)) now_.hurrying = !now_.hurrying;
  ui.canvas.frame(board_window.inset(-6), palette::terracotta);
  now_.chronicle.draw(ui, {935, 528, 330, 154});
  draw_match(ui, feed()->table);
  if (next_) return std::exchange(next_, std::nullopt);
  if (const auto back = over() ? draw_way_back(ui) : std::nullopt) return back;
  return draw_corner(ui);
}

std::optional<Screen> MatchModule::draw_way_back(Ui& ui) {
  const bool nested = feed() != attendance_.feed();
  const bool others = attendance_.client().matches().size() > 1;
  const char* label = nested ? "Go on" : others ? "Back to your other match" : "Back to the lobby";
  if (!ui.button(result_box.part(228, 490, 260, 38), {label, "", true, Key::Enter}))
    return std::nullopt;
  nested ? attendance_.leave_battle() : attendance_.leave();
  return Screen::resume;
}

void MatchModule::play(Sounds::Noise noise) const {
  if (!now_.hurrying && !catching_up_) sounds_.play(noise);
}

void MatchModule::record(const Tellings& tellings, const std::function<int(int)>& side_of) {
  for (const Telling& told : tellings) {
    Chronicle::Line line{told.text, told.roll};
    if (told.unit) {
      const bool ours = side_of(*told.unit) == our_side(feed()->table);
      line.livery = ours ? Livery::ours : Livery::theirs;
      if (!told.cry.empty())
        now_.cries.add(told.cry_unit.value_or(*told.unit), told.cry, told.cry_colour);
    }
    if (!line.text.empty()) now_.chronicle.add(std::move(line));
  }
}

std::string MatchModule::waiting_hint() const {
  const Feed& feed = *this->feed();
  if (!caught_up())
    return feed.table.has_your_seat() ? "Space hurries things along."
                                      : "You are watching. Space hurries.";
  if (feed.table.status() == wire::Table::HALTED)
    return "The server met a fault. The match is kept.";
  if (feed.awaited.empty() || feed.pending) return "";
  const int seat = feed.awaited.front();
  const bool away = seat < feed.table.seats_size() && !feed.table.seats(seat).present();
  return "Waiting for " + seat_name(feed.table, seat) + (away ? ", who is away." : ".");
}

std::string MatchModule::status(std::optional<int> seat, const char* otherwise) const {
  const wire::Table& table = feed()->table;
  if (over()) return "The end";
  if (table.status() == wire::Table::HALTED) return "Halted";
  if (!seat) return otherwise;
  return table.has_your_seat() && seat == table.your_seat() ? "Your turn"
                                                            : seat_name(table, *seat) + "'s turn";
}

std::optional<Screen> MatchModule::draw_corner(Ui& ui) {
  const Box corner(935, 688, 162, 27);
  if (ui.button(corner, {"Talk", "", false, Key::T, "T", "", 16})) now_.overlay = Overlay::chat;
  if (ui.button(corner.across(1, 6), {"Leave", "", false, Key::Escape, "Esc", "", 16})) {
    now_.overlay = Overlay::leaving;
  }
  ui.set_deaf(false);
  if (now_.overlay == Overlay::chat || (now_.overlay == Overlay::leaving && !ui.has_focus()))
    ui.focus_next();
  if (now_.overlay == Overlay::leaving) return draw_leaving(ui);
  if (now_.overlay == Overlay::chat &&
      (say_field(ui, {15, 686, 906, 31}, draft_, attendance_.client(), attendance_.match()) ||
       !ui.has_focus())) {
    now_.overlay = Overlay::none;
    ui.drop_focus();
  }
  return std::nullopt;
}

std::optional<Screen> MatchModule::draw_leaving(Ui& ui) {
  ui.canvas.fill(whole_screen, palette::glaze.faded(0.6F));
  const Box room =
      titled_panel(ui.canvas, {440, 230, 400, 246},
                   attendance_.in_campaign() ? "Leave the campaign?" : "Leave the match?");
  const Box row = room.part(0, 6, room.width, 40);
  const bool playing = attendance_.feed()->table.has_your_seat() && !attendance_.feed()->over;
  const bool on_tour = feed() != attendance_.feed();
  std::optional<Screen> next;
  bool done = ui.button(row, {"Stay", "", true, Key::Escape});
  if (ui.button(row.down(1, 10), {.label = on_tour ? "Look at the map" : "Look at the menu",
                                  .tip = on_tour ? "F4 comes back." : "F9 comes back."})) {
    next = on_tour ? Screen::world : Screen::menu;
  }
  if (ui.button(row.down(2, 10), {playing ? "Leave it for later" : "Back to the lobby"})) {
    attendance_.leave();
    next = Screen::lobby;
  }
  if (ui.button(row.down(3, 10), {now_.conceding ? "For good? Press again" : "Concede",
                                  playing ? "" : "You have nothing to concede."}) &&
      std::exchange(now_.conceding, true)) {
    attendance_.command(concession());
    done = true;
  }
  if (done || next) {
    now_.conceding = false;
    now_.overlay = Overlay::none;
    ui.drop_focus();
  }
  return next;
}

Box paint_verdict(Canvas& canvas, const wire::Table& table, std::optional<int> winner,
                  const std::string& cause) {
  const std::string verdict = !winner                     ? "A draw"
                              : !table.has_your_seat()    ? side_name(table, *winner) + " won"
                              : winner == our_side(table) ? "Victory"
                                                          : "Defeat";
  canvas.fill(board_window, palette::glaze.faded(0.5F));
  panel(canvas, result_box);
  for (const float x : {90.F, result_box.width - 90}) {
    const bool crowned = winner && verdict != "Defeat";
    canvas.draw(crowned ? "wreath" : "palmette",
                Box::around(result_box.at(x, 84), crowned ? 128 : 64));
  }
  canvas.text(capitals(verdict), result_box.at(358, 68),
              {50, palette::gold, Align::centre, true, 4, 400});
  canvas.text(cause, result_box.at(358, 116), {18, palette::cream, Align::centre, false, 0, 400});
  meander(canvas, result_box.part(2, 160, result_box.width - 4, 20), palette::terracotta);
  return result_box.part(28, 196, 310, 290);
}

void paint_status(Canvas& canvas, const std::string& status, const std::string& score) {
  canvas.text(capitals(status), {1260, 25}, {25, palette::glaze, Align::right, true, 1, 280});
  canvas.text(score, {1260, 52}, {16, palette::glaze, Align::right, false, 0, 280});
}

bool confirmed(Ui& ui) {
  return ui.clicked(board_window) || (!ui.has_focus() && ui.pressed(Key::Enter));
}

}  // namespace othismos
