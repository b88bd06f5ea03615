#include "client/modules/phalanx/phalanx_board.h"

#include "client/modules/phalanx/acting.h"
#include "client/modules/phalanx/features.h"
#include "client/modules/phalanx/gauges.h"
#include "client/modules/phalanx/landscape.h"
#include "client/modules/phalanx/lanes.h"
#include "client/modules/phalanx/menaces.h"
#include "client/modules/phalanx/picking.h"
#include "client/modules/phalanx/shields.h"
#include "client/modules/phalanx/spectacle.h"
#include "client/modules/phalanx/walls.h"

namespace othismos {
namespace {

void paint_bench_ground(const PhalanxStage& stage, const ReserveBench& bench) {
  for (const bool reserve : {false, true}) {
    const Box part = bench.part(reserve);
    if (part.height <= 0) continue;
    const Box plot(part.x - 0.2F, part.y + 0.5F, part.width + 0.1F, part.height - 0.5F);
    paint_plot(stage, plot, (reserve ? palette::glaze : palette::wine).faded(0.24F));
  }
}

// The queue's is over the heads of its men, and the reserve's under their feet.
void paint_bench_labels(const PhalanxStage& stage, const Arrangement& arrangement) {
  const char* spare = arrangement.prompt().reserves_may_join() ? "RESERVE" : "NOT TILL NIGHT";
  for (const bool reserve : {false, true}) {
    const Box part = arrangement.bench().part(reserve);
    if (part.height <= 0) continue;
    const std::string words = reserve ? spare : "QUEUE";
    const Type type = stage.fitted(
        words, {stage.canvas.theme.size(TextSize::small), palette::cream, Align::centre, true, 1},
        stage.length(300));
    const Point size = stage.canvas.measure(words, type) + Point(type.size, 4);
    const Point at = reserve ? stage.camera.ground({part.centre().x, part.bottom()})
                             : stage.camera.to_screen({part.centre().x - 0.4F,
                                                       arrangement.bench().place(false, 0).y}) -
                                   stage.offset(0, 132);
    paint_plate(stage.canvas, {at.x - size.x / 2, at.y - size.y / 2, size.x, size.y},
                Livery::theirs, palette::glaze, palette::clay);
    stage.canvas.text(words, at, type);
  }
}

// An empty place shows the ghost of a shield.
void paint_places(const PhalanxStage& stage, const Arrangement& arrangement) {
  const Footholds men = stage.lines.footholds(arrangement.bench());
  for (const Arrangement::Slot& slot : arrangement.slots()) {
    if (man_at(men, slot.place)) continue;
    const Box shield = stage.square(stage.camera.shield(slot.place, true), 2 * shield_radius);
    stage.canvas.draw("dot", shield, {palette::cream.faded(0.4F)});
    stage.canvas.draw("halo", shield, {palette::glaze.faded(0.7F)});
  }
}

void paint_bandages(const PhalanxStage& stage, const Arrangement& arrangement) {
  for (const int man : arrangement.patients()) {
    const Box box = bandage_on_screen(stage.camera, stage.march.spot(man));
    const bool tended = arrangement.tends(man);
    stage.canvas.draw("dot", box, {tended ? palette::glaze : palette::cream});
    stage.canvas.draw("dot", box.inset(box.width / 16),
                      {tended ? palette::laurel : palette::umber});
    stage.canvas.draw("bandage", box.inset(box.width * (tended ? 0.1F : 0.22F)));
  }
}

// From the striker to his target, in chevrons: straight for a blow, and in an arc for a throw.
void paint_aim(const PhalanxStage& stage, const wire::Act& act) {
  const Point from = stage.shield(act.hoplite());
  const Point to = stage.shield(act.target());
  const float span = std::max(1.F, (to - from).length());
  const auto along = [&](float share) {
    return act.deed() == wire::Act::JAVELIN ? javelin_flight(from, to, share)
                                            : between(from, to, share);
  };
  const float margin = stage.length(62);
  const int marks = std::clamp(static_cast<int>((span - 2 * margin) / stage.length(17)), 1, 80);
  for (const auto& [colour, size] : {std::pair{palette::glaze, 40.F}, {palette::gold, 28.F}}) {
    for (int mark = 0; mark <= marks; ++mark) {
      const float share = std::lerp(margin / span, 1 - margin / span, ratio(mark, marks));
      const float angle = (along(share + 0.01F) - along(share)).angle();
      stage.canvas.draw("phalanx/chevron", stage.square(along(share), size),
                        {colour, angle + std::numbers::pi_v<float> / 2});
    }
  }
}

void paint_tags(const PhalanxStage& stage, const PhalanxModel& model, bool by_mouse) {
  const std::optional<DeedTag> pointed = model.aim(by_mouse);
  for (const DeedTag& tag : model.shown_tags(by_mouse)) {
    const bool lit = pointed && pointed->name == tag.name;
    const Box box = tag_on_screen(stage.camera, tag);
    const float size = std::round(
        std::clamp(stage.canvas.theme.size(TextSize::small), box.height * 0.7F, box.height * 0.9F));
    const Type type{size, lit ? palette::glaze : palette::cream, Align::centre, true};
    const Colour unlit = tag.hostile() ? palette::wine : palette::sea;
    paint_plate(stage.canvas, box, tag.hostile() ? Livery::theirs : Livery::ours,
                lit ? palette::gold : unlit, lit ? palette::glaze : palette::cream);
    stage.canvas.text(tag.label, box.centre(), stage.fitted(tag.label, type, box.width * 0.86F));
  }
}

void paint_hidden_line(const PhalanxStage& stage) {
  const float row = std::min(1.F, ratio(stage.lines.files(), 8));
  const Point start = stage.camera.ground({0.9F, row});
  const Setting setting{
      .size = stage.canvas.theme.size(TextSize::small),
      .align = Align::centre,
      .width = std::clamp(stage.box.right() - start.x - 10, 60.F, stage.length(320) + 60)};
  const SetText& words =
      stage.canvas.typesetter().set("Their line is hidden until both are drawn up.", setting);
  stage.canvas.fill({start.x, start.y - words.size.y / 2 - 2, setting.width, words.size.y + 4},
                    palette::glaze);
  stage.canvas.write(words, start - Point(0, words.size.y / 2), palette::clay);
}

WallMarks marks_of(const PhalanxModel& model, bool by_mouse) {
  const LineUp lines = model.lines();
  WallMarks marks{.chosen = model.arrangement ? model.arrangement->lifted() : model.turn.chosen(),
                  .arranging = model.arrangement.has_value()};
  const std::optional<Point> cursor = model.cursor(by_mouse);
  const std::optional<DeedTag> tag = model.aim(by_mouse);
  if (!model.scene.caught_up()) return marks;
  if (!tag) marks.file = model.pointed_file(by_mouse);
  if (marks.file || (!tag && !cursor)) return marks;
  const Point place = tag ? tag->aim : cursor.value_or(Point());
  const std::optional<int> man = man_at(lines.footholds(model.bench()), place);
  if (!tag || !tag->shove) (tag && tag->hostile() ? marks.target : marks.pointed) = man;
  const bool benched = model.bench() && model.bench()->box().holds(place);
  if (!benched) marks.file = static_cast<int>(std::lround(place.y - lines.seam(0).y));
  return marks;
}

// The blows that are foretold: theirs, and the one that is pointed at.
void paint_arrows(const PhalanxStage& stage, const PhalanxModel& model, bool by_mouse) {
  paint_menace_arrows(stage, menaces_in_view(model, by_mouse));
  if (const auto tag = model.aim(by_mouse); tag && tag->act && tag->hostile())
    paint_aim(stage, tag->act->act());
}

void paint_phalanx(const PhalanxStage& stage, const PhalanxBoard& board, bool by_mouse) {
  const PhalanxModel& model = board.model;
  const std::optional<Point> cursor = model.cursor(by_mouse);
  const WallMarks marks = marks_of(model, by_mouse);
  paint_landscape(stage, board.sun_arc, marks.file, model.bench());
  if (model.arrangement) paint_bench_ground(stage, model.arrangement->bench());
  if (stage.lines.view.clash.phase() == wire::Clash::DEPLOYMENT) paint_hidden_line(stage);
  paint_fallen(stage);
  if (board.beat) paint_shove_dust(stage, *board.beat);
  paint_feature_signs(stage, marks.file);
  // A blow crosses the gauges, so they lie under the men while one is acted out.
  const auto gauges = [&] {
    paint_gauges(stage, model.pointed_file(by_mouse), !model.turn.shoving());
  };
  if (board.beat && shove_spotlight(board.beat) == 0) gauges();
  paint_men(stage, board.beat, marks, [&] { paint_arrows(stage, model, by_mouse); });
  if (!board.beat) gauges();
  paint_menace_numbers(stage, menaces_in_view(model, by_mouse));
  if (model.scene.caught_up()) {
    const bool singled_out = cursor && !model.turn.committed() && !model.pointed_file(by_mouse);
    paint_bonds(stage, marks.arranging, singled_out ? model.subject(by_mouse) : std::nullopt);
    if (cursor && singled_out && !by_mouse) {
      const bool ours = marks.arranging || !marks.pointed || stage.lines.ours(*marks.pointed);
      stage.canvas.draw("brackets", stage.square(stage.camera.shield(*cursor, ours), 140));
    }
  }
  if (model.arrangement) {
    paint_places(stage, *model.arrangement);
    paint_bench_labels(stage, *model.arrangement);
    paint_bandages(stage, *model.arrangement);
  }
  paint_tags(stage, model, by_mouse);
  if (board.beat) paint_spectacle(stage, *board.beat);
  board.labels.paint(stage.canvas, [&](int man) { return stage.shield(man); });
}

void follow_mouse(const PhalanxBoard& board, const Pointer& pointer) {
  PhalanxModel& model = board.model;
  if (pointer.kind == Pointer::Kind::leave) return model.hover(std::nullopt);
  if (pointer.kind == Pointer::Kind::press && board.catch_up) board.catch_up();
  model.hover(picked_cell(model, board.camera(pointer.box), pointer.at));
  if (pointer.kind == Pointer::Kind::press) board.give(model.press());
  if (pointer.kind == Pointer::Kind::release && model.arrangement) model.arrangement->release();
}

}  // namespace

Element phalanx_board(const View& view, const PhalanxBoard& board) {
  constexpr std::array<std::pair<Action, Point>, 4> ways{{{Action::up, {0, -1}},
                                                          {Action::down, {0, 1}},
                                                          {Action::left, {-1, 0}},
                                                          {Action::right, {1, 0}}}};
  PhalanxModel& model = board.model;
  const bool by_mouse = view.device == Device::mouse;
  Element element = painted([board, by_mouse, time = view.time](Canvas& canvas, Box box) {
    FieldCamera camera = board.camera(box);
    if (board.beat) camera.jolt(jolt_of(*board.beat) * camera.length(1));
    paint_phalanx({canvas, box, camera, board.model.lines(), board.model.march(), board.lore, time},
                  board, by_mouse);
  });
  element.name("board").board(
      [board](Box box) { return phalanx_spots(board.model, board.camera(box)); });
  element.on_pointer([board, by_mouse](const Pointer& pointer) {
    // A mouse that is only lying there does not take the cursor from the keys.
    const bool idle = pointer.kind == Pointer::Kind::rest || pointer.kind == Pointer::Kind::leave;
    if (by_mouse || !idle) follow_mouse(board, pointer);
  });
  const auto take = [&](Action action, Callback move) {
    element.while_focused(action, [catch_up = board.catch_up, move = std::move(move)] {
      if (catch_up) catch_up();
      move();
    });
  };
  for (const auto& [action, way] : ways)
    take(action, [&model, towards = way] { model.step(towards); });
  if (model.can_cancel()) element.on(Action::back, [&model] { model.cancel(); });
  if (!model.arrangement && !model.turn.prompt() && !board.catch_up) return element;
  take(Action::confirm, [board] { board.give(board.model.confirm()); });
  take(Action::next, [&model] { model.cycle(1); });
  take(Action::previous, [&model] { model.cycle(-1); });
  return element;
}

}  // namespace othismos
