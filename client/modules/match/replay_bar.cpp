#include "client/modules/match/replay_bar.h"

#include <fmt/format.h>

#include "client/modules/common/words.h"
#include "client/modules/match/tide_graph.h"
#include "client/modules/match/ways_on.h"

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
  if (const Feed& feed = projector.feed(); !feed.tide.points().empty()) {
    const auto& steps = projector.replay().tracks(0).updates();
    paint_tide(canvas, Box(rail.x, box.y, rail.width, box.height), feed.tide, our_side(feed.table),
               steps.begin()->sequence(), steps.rbegin()->sequence());
    return canvas.fill(Box(knob.x - 1.5F, box.y, 3, box.height), palette::gold);
  }
  canvas.fill(rail, palette::umber);
  canvas.fill(rail.part(0, 0, knob.x - rail.x, rail.height), palette::clay);
  for (const int battle : projector.battles())
    canvas.draw("diamond", Box::around(at(battle), box.height / 2), {palette::cream});
  canvas.draw("dot", Box::around(knob, 0.75F * box.height), {palette::gold});
}

Em graph_height(const View& view) { return view.taller_than(36_em) ? 3_em : 1.5_em; }

Element track(const View& view, Projector& projector) {
  constexpr int leaps = 20;
  const auto leap = [&projector](int way) {
    return [&projector, way] { projector.seek_by(way * std::max(1, projector.last() / leaps)); };
  };
  return painted([&projector](Canvas& canvas, Box box) { paint_track(canvas, box, projector); })
      .name("seek")
      .height(projector.feed().tide.points().empty() ? 1.5_em : graph_height(view))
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

Element side_button(JoinedMatch& joined, Navigation& navigation) {
  Projector& projector = *joined.projector();
  if (projector.trails()) {
    return bar_button("to-now",
                      {.label = "Now",
                       .action = Action::to_end,
                       .lit = true,
                       .tip = "Back to the match as it is."},
                      [&joined, &navigation] { leave_replay(joined, navigation); });
  }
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

// The public view, each side's, and both at once, in turn.
Element sight_button(JoinedMatch& joined) {
  const wire::Table& table = joined.feed()->table;
  if (!table.terms().broadcast() && !joined.feed()->over) return {};
  wire::ClientFrame frame = watch_frame(table.match());
  std::string now = "what both sides know";
  if (table.viewing_both()) {
    now = "the secrets of both sides";
  } else if (!table.has_viewing_side()) {
    table.duel() ? frame.mutable_watch_match()->set_both_sides(true)
                 : frame.mutable_watch_match()->set_side(0);
  } else {
    now = "all that " + side_name(table, table.viewing_side()) + " knows";
    if (table.viewing_side() == 0) frame.mutable_watch_match()->set_side(1);
  }
  if (table.viewing_both()) frame.mutable_watch_match()->set_side(0);
  return bar_button("other-side",
                    {.label = "View",
                     .action = Action::other_side,
                     .tip = "You see " + now + ". Press for another view."},
                    [&joined, frame] { joined.client().send(frame); });
}

Callback rewinding(JoinedMatch& joined, Navigation& navigation, int steps) {
  return [&joined, &navigation, steps] {
    joined.client().rewind(joined.match(), steps);
    navigation.resume();
  };
}

Element live_graph(const View& view, const Feed& feed) {
  if (feed.tide.points().empty()) return spacer();
  return painted([&feed](Canvas& canvas, Box box) {
           paint_tide(canvas, box, feed.tide, our_side(feed.table), feed.tide.points(0).sequence(),
                      feed.view.sequence());
         })
      .name("tide")
      .tip("Who was ahead, by the AI's estimate of what both sides know.")
      .height(graph_height(view))
      .least_width(4_em)
      .grow();
}

}  // namespace

Element clean_bar(const View& view, JoinedMatch& joined, Navigation& navigation) {
  Projector* projector = joined.projector();
  if (!projector)
    return row({live_graph(view, *joined.feed())})
        .on(Action::pause, rewinding(joined, navigation, 0));
  return row({track(view, *projector)})
      .on(Action::pause, [projector] { projector->playing = !projector->playing; })
      .on(Action::to_end, [&joined, &navigation, projector] {
        projector->trails() ? leave_replay(joined, navigation) : projector->seek(projector->last());
      });
}

Element live_bar(const View& view, JoinedMatch& joined, Navigation& navigation) {
  constexpr int steps_back = 10;
  return row({bar_button("pause",
                         {.label = "Pause", .action = Action::pause, .tip = "For you alone."},
                         rewinding(joined, navigation, 0)),
              bar_button("rewind", {"Rewind", Action::step_back},
                         rewinding(joined, navigation, steps_back)),
              sight_button(joined), live_graph(view, *joined.feed())})
      .gap(Space::tight);
}

Elements review_buttons(JoinedMatch& joined) {
  Projector& projector = *joined.projector();
  const Feed& feed = projector.feed();
  if (projector.trails() || !feed.table.duel()) return {};
  Elements buttons;
  if (const auto next = next_turning_point(feed.tide, feed.view.sequence())) {
    buttons.push_back(
        bar_button("turning-point",
                   {.label = "Turning point", .tip = "To just before one of the greatest swings."},
                   [&projector, next] {
                     projector.playing = false;
                     projector.seek(projector.position_of(*next));
                   }));
  }
  wire::ClientFrame frame;
  frame.mutable_try_from()->set_match(projector.replay().table().match());
  frame.mutable_try_from()->set_sequence(feed.view.sequence());
  frame.mutable_try_from()->set_side(feed.table.viewing_side());
  const Button look{
      .label = "Try from here",
      .closed = joined.client().ready() ? "" : "It needs the server that it was played on.",
      .tip = "Play on as " + side_name(feed.table, feed.table.viewing_side()) +
             ", against the AI and with new dice. It is not rated.",
      .size = TextSize::small};
  if (feed.over) return buttons;
  buttons.push_back(button("try-from-here", look, [&joined, &projector, frame] {
    projector.playing = false;
    joined.client().enter(frame);
  }));
  return buttons;
}

Element replay_bar(const View& view, JoinedMatch& joined, Navigation& navigation) {
  Projector& projector = *joined.projector();
  constexpr int fastest = 8;
  const std::string ends = view.hint(Action::to_start, "goes to the start") + " " +
                           view.hint(Action::to_end, "goes to the end");
  // These have widths of their own, so that the track does not shift as their words change.
  Element play = bar_button("play",
                            {projector.playing ? "Pause" : "Play", Action::pause,
                             projector.position() == projector.last() && !projector.trails()
                                 ? "This is the end."
                                 : ""},
                            [&projector] { projector.playing = !projector.playing; })
                     .least_width(5.5_em);
  const Em count_width{0.5F * static_cast<float>(2 * std::to_string(projector.last()).size() + 2)};
  Element count = text(fmt::format("{} / {}", projector.position(), projector.last()),
                       {.size = TextSize::small, .align = Align::right})
                      .name("position")
                      .least_width(count_width);
  Element bar =
      row({play,
           step_button("step-back",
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
           side_button(joined, navigation), track(view, projector), count})
          .gap(Space::tight)
          .on(Action::to_start, [&projector] { projector.seek(0); });
  return projector.trails()
             ? bar
             : bar.on(Action::to_end, [&projector] { projector.seek(projector.last()); });
}

}  // namespace othismos
