#include "client/modules/phalanx/phalanx.h"

#include "client/modules/phalanx/forecast.h"
#include "client/modules/phalanx/panels.h"
#include "client/modules/phalanx/result.h"
#include "client/modules/phalanx/walls.h"

namespace othismos {

void Phalanx::take(const wire::ServerFrame& frame) {
  if (frame.has_update() && feed()->table.options().has_phalanx()) now_.scene.push(frame.update());
  if (frame.has_previewed() && now_.arrangement) now_.arrangement->hear(frame.previewed());
}

void Phalanx::advance(float seconds) {
  const PhalanxView& view = now_.scene.view();
  now_.scene.advance(seconds, [&](const wire::PhalanxCue& cue) {
    record(narrate(cue, view, feed()->table), [&](int man) { return view.character(man).side(); });
    add_to_saga(now_.saga, cue, view);
    if (!cue.has_struck()) return;
    now_.subject = cue.struck().act().target();
    play(cue.struck().check().passed() ? Sounds::Noise::blow : Sounds::Noise::parry);
  });
  // The shove's sound starts with the run-up, well before its outcome.
  const bool shoving = now_.scene.beat() && now_.scene.beat()->cue.has_shoved();
  if (!std::exchange(now_.roaring, shoving) && shoving) play(Sounds::Noise::shove);
  now_.unwalked += still() ? 10 : seconds;
  follow_prompt();
}

void Phalanx::draw_match(Ui& ui, const wire::Table& table) {
  constexpr std::array pauses{"Deployment", "", "Reprieve", "Camp"};
  PhalanxView view = now_.scene.view();
  const Stage stage{ui, ui.canvas, view, table, *joined().lore(), now_.spots};
  if (now_.arrangement) now_.arrangement->overlay(view, stage.side());
  walk(stage);

  const auto seat = view.clash.has_seat() ? std::optional(view.clash.seat()) : std::nullopt;
  paint_sky(stage, status(seat, name_in(pauses, view.clash.phase())));
  paint_field(stage);
  if (const PhalanxOrder order = take_order(stage)) {
    wire::Command command;
    *command.mutable_phalanx() = *order;
    joined().command(command);
  }
  const auto pointed = now_.actions       ? now_.actions->subject()
                       : now_.arrangement ? now_.arrangement->subject()
                                          : stage.man_under_pointer();
  if (pointed) now_.subject = pointed;
  paint_hoplite_card(stage,
                     now_.subject.value_or(now_.spots.empty() ? 0 : now_.spots.begin()->first));
  if (!over()) return;
  paint_result(stage);
  now_.saga.draw(ui, table);
}

void Phalanx::follow_prompt() {
  const Feed& feed = *this->feed();
  if (!feed.prompt || !caught_up()) {
    now_.actions.reset();
    // An arrangement outlives the update that the enemy's brings, and stays until it is answered.
    if (!feed.pending && !(feed.prompt && feed.prompt->phalanx().has_array()))
      now_.arrangement.reset();
    return;
  }
  const wire::PhalanxPrompt& prompt = feed.prompt->phalanx();
  const bool fresh = std::exchange(now_.prompted, feed.view.sequence()) != feed.view.sequence();
  if (prompt.has_action() && (fresh || !now_.actions)) now_.actions.emplace(prompt.action());
  if (!prompt.has_array()) return now_.arrangement.reset();
  if (!now_.arrangement) {
    const int side = our_side(feed.table) == 0 ? 0 : 1;
    now_.arrangement.emplace(prompt.array(), now_.scene.view().walls[side].order().formation());
  }
  if (const auto question = now_.arrangement->question()) {
    wire::ClientFrame frame;
    *frame.mutable_preview() = *question;
    frame.mutable_preview()->set_match(joined().match());
    joined().client().send(frame);
  }
}

void Phalanx::walk(const Stage& stage) {
  const float stride = 1 - std::exp(-9 * std::exchange(now_.unwalked, 0));
  std::map<int, Point> spots = places_on(stage, now_.arrangement.has_value());
  for (auto& [man, spot] : spots) {
    // Newcomers march on from behind their own line.
    const Point from = now_.spots.contains(man) ? now_.spots.at(man)
                                                : spot + Point(stage.ours(man) ? -300 : 300, 0);
    if ((spot - from).length() > 0.5F) spot = between(from, spot, stride);
  }
  if (const auto man = now_.arrangement ? now_.arrangement->dragged() : std::nullopt)
    spots[*man] = stage.ui.input().pointer;
  now_.spots = std::move(spots);
  now_.seams.resize(std::clamp(stage.view.pitch.files(), 0, 8), board_window.centre().x);
  for (int file = 0; float& seam : now_.seams) seam = std::lerp(seam, stage.seam(file++).x, stride);
}

void Phalanx::paint_field(const Stage& stage) {
  Canvas& canvas = stage.canvas;
  canvas.clip(board_window);
  paint_pitch(stage, now_.seams);
  if (stage.view.clash.phase() == wire::Clash::DEPLOYMENT) {
    canvas.paragraph("Their line is hidden until both are drawn up.",
                     board_window.part(530, 256, 230, 60), {18, palette::clay, Align::centre});
  }
  if (now_.actions) now_.actions->paint_selection(stage);
  if (now_.arrangement) now_.arrangement->paint_places(stage);
  paint_men(stage, motion_in(now_.scene));
  if (stage.view.clash.phase() == wire::Clash::CAMP)
    canvas.fill(board_window, palette::sea.faded(0.28F));
  if (caught_up())
    paint_bonds(stage, now_.arrangement.has_value(),
                now_.arrangement ? now_.arrangement->subject() : stage.man_under_pointer());
  if (const auto beat = motion_in(now_.scene)) paint_spectacle(stage, *beat);
  canvas.clip({0, 60, 930, 624});
  labels().paint(canvas, [&](int man) { return stage.spot(man); });
  canvas.clip(whole_screen);
}

PhalanxOrder Phalanx::take_order(const Stage& stage) {
  if (now_.actions) return now_.actions->draw(stage);
  if (now_.arrangement) return now_.arrangement->draw(stage);
  paint_situation(stage, waiting_hint());
  Actions::draw_closed_bar(
      stage.ui, stage.table.has_your_seat() ? "It is not your turn." : "You are watching.");
  return std::nullopt;
}

}  // namespace othismos
