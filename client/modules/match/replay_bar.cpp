#include "client/modules/match/replay_bar.h"

#include <fmt/format.h>

#include "client/modules/common/words.h"

namespace othismos {
namespace {

// The knob must stay inside the box at either end.
Box rail_in(Box box) {
  const float thickness = box.height / 4;
  return box.part(box.height / 2, (box.height - thickness) / 2, box.width - box.height, thickness);
}

void paint_track(Canvas& canvas, Box box, const Projector& projector) {
  const Box rail = rail_in(box);
  const auto at = [&](int position) {
    return rail.at(rail.width * ratio(position, projector.last()), rail.height / 2);
  };
  const Point knob = at(projector.position());
  canvas.fill(rail, palette::umber);
  canvas.fill(rail.part(0, 0, knob.x - rail.x, rail.height), palette::clay);
  for (const int battle : projector.battles())
    canvas.draw("diamond", Box::around(at(battle), box.height / 2), {palette::cream});
  canvas.draw("dot", Box::around(knob, 0.75F * box.height), {palette::gold});
}

Element track(Projector& projector) {
  constexpr int leaps = 20;
  const auto leap = [&projector](int way) {
    return [&projector, way] { projector.seek_by(way * std::max(1, projector.last() / leaps)); };
  };
  return painted([&projector](Canvas& canvas, Box box) { paint_track(canvas, box, projector); })
      .name("seek")
      .height(1.5_em)
      .least_width(4_em)
      .grow()
      .focusable()
      .while_focused(Action::left, leap(-1))
      .while_focused(Action::right, leap(1))
      .on_pointer([&projector](const Pointer& pointer) {
        using Kind = Pointer::Kind;
        if (pointer.kind == Kind::wheel) projector.seek_by(pointer.wheel);
        if (pointer.kind != Kind::press && (pointer.kind != Kind::move || !pointer.held)) return;
        const Box rail = rail_in(pointer.box);
        const float share = std::clamp((pointer.at.x - rail.x) / rail.width, 0.F, 1.F);
        projector.seek(static_cast<int>(std::lround(share * ratio(projector.last(), 1))));
      });
}

Element bar_button(std::string name, Button look, Callback press) {
  look.size = TextSize::small;
  return button(std::move(name), look, std::move(press)).repeats();
}

Element step_button(std::string name, const Button& look, Projector& projector, int step) {
  return bar_button(std::move(name), look, [&projector, step] {
    projector.playing = false;
    projector.seek_by(step);
  });
}

Element side_button(Projector& projector) {
  const wire::Table& table = projector.feed().table;
  return bar_button(
      "other-side",
      {.label = "View",
       .action = Action::other_side,
       .closed = projector.replay().tracks_size() > 1 ? "" : "It had only one side of players.",
       .tip =
           "As " + side_name(table, table.viewing_side()) + " saw it. Press for the other side."},
      [&projector] { projector.change_sides(); });
}

}  // namespace

Element replay_bar(const View& view, Projector& projector) {
  constexpr int fastest = 8;
  const std::string ends = view.hint(Action::to_start, "goes to the start") + " " +
                           view.hint(Action::to_end, "goes to the end");
  // These have widths of their own, so that the track does not shift as their words change.
  Element play = bar_button("play",
                            {projector.playing ? "Pause" : "Play", Action::pause,
                             projector.position() == projector.last() ? "This is the end." : ""},
                            [&projector] { projector.playing = !projector.playing; })
                     .least_width(5.5_em);
  const Em count_width{0.5F * static_cast<float>(2 * std::to_string(projector.last()).size() + 2)};
  Element count = text(fmt::format("{} / {}", projector.position(), projector.last()),
                       {.size = TextSize::small, .align = Align::right})
                      .name("position")
                      .least_width(count_width);
  return row({play,
              step_button(
                  "step-back",
                  {.label = "Back", .action = Action::step_back, .tip = "One step. " + ends},
                  projector, -1),
              step_button("step-on", {"Step", Action::step_on}, projector, 1),
              bar_button("speed",
                         {.label = fmt::format("×{}", projector.speed),
                          .action = Action::speed,
                          .tip = "The speed."},
                         [&projector] {
                           projector.speed = projector.speed == fastest ? 1 : 2 * projector.speed;
                         }),
              side_button(projector), track(projector), count})
      .gap(Space::tight)
      .on(Action::to_start, [&projector] { projector.seek(0); })
      .on(Action::to_end, [&projector] { projector.seek(projector.last()); });
}

}  // namespace othismos
