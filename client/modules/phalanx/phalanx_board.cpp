#include "client/modules/phalanx/phalanx_board.h"

#include "client/modules/phalanx/scenery.h"
#include "client/modules/phalanx/walls.h"

namespace othismos {
namespace {

// The ground that a man stands on, which ends at his feet.
Box standing_room(const PhalanxStage& stage, Point place) {
  return stage.scale.to_screen(cell_around(place + Point(0, 0.06F))).inset(stage.length(0.04F));
}

void paint_bench(const PhalanxStage& stage, const Arrangement& arrangement) {
  const ReserveBench& bench = arrangement.bench();
  const char* spare = arrangement.prompt().reserves_may_join() ? "RESERVE" : "NOT TILL NIGHT";
  for (const bool reserve : {false, true}) {
    const Box box = stage.scale.to_screen(bench.part(reserve));
    if (box.height <= 0) continue;
    const Box label = box.part(0, 0, box.width, stage.length(ReserveBench::label_height - 0.05F));
    const std::string words = reserve ? spare : "QUEUE";
    const Type type{std::min(stage.canvas.theme.size(TextSize::small), label.height * 0.8F),
                    palette::clay, Align::centre, true};
    stage.canvas.fill(box, palette::terracotta);
    stage.canvas.fill(label, palette::glaze);
    stage.canvas.frame(box, palette::glaze);
    stage.canvas.text(words, label.centre(), stage.fitted(words, type, label.width * 0.92F));
  }
}

void paint_places(const PhalanxStage& stage, const Arrangement& arrangement,
                  std::optional<Point> cursor) {
  paint_bench(stage, arrangement);
  for (const Arrangement::Slot& slot : arrangement.slots()) {
    const Colour lit = arrangement.lifted() ? palette::gold : palette::cream.faded(0.8F);
    stage.canvas.fill(standing_room(stage, slot.place),
                      cursor == slot.place ? lit : palette::cream.faded(0.25F));
  }
}

void paint_bandages(const PhalanxStage& stage, const Arrangement& arrangement) {
  for (const int man : arrangement.patients()) {
    const Point centre =
        stage.scale.to_screen(Arrangement::bandage_box(stage.march.spot(man)).centre());
    const bool tended = arrangement.tends(man);
    stage.canvas.draw("dot", stage.square(centre, 0.44F),
                      {tended ? palette::laurel : palette::glaze.faded(0.6F)});
    stage.canvas.draw("bandage", stage.square(centre, tended ? 0.35F : 0.25F),
                      {Colour{}.faded(tended ? 1 : 0.7F)});
  }
}

void paint_ready_men(const PhalanxStage& stage, const PhalanxTurn& turn, bool aiming) {
  for (const int man : turn.ready_men()) {
    const bool lit = aiming && !turn.committed() && man == turn.pointed_man();
    stage.canvas.fill(
        standing_room(stage, stage.march.spot(man)),
        man == turn.chosen() ? palette::gold : palette::cream.faded(lit ? 0.8F : 0.3F));
  }
}

void paint_tags(const PhalanxStage& stage, const PhalanxTurn& turn, bool aiming) {
  if (!aiming && !turn.committed()) return;
  const std::optional<DeedTag> pointed = aiming ? turn.pointed_tag(stage.lines) : std::nullopt;
  for (const DeedTag& tag : turn.tags(stage.lines)) {
    const bool lit = pointed && pointed->name == tag.name;
    const Box box = stage.scale.to_screen(tag.box);
    const float size =
        std::clamp(stage.canvas.theme.size(TextSize::small), box.height * 0.7F, box.height * 1.05F);
    const Type type{size, lit ? palette::glaze : palette::cream, Align::centre, true};
    const Colour unlit = tag.hostile() ? palette::wine : palette::sea;
    stage.canvas.fill(box, lit ? palette::gold : unlit);
    stage.canvas.frame(box, lit ? palette::glaze : palette::cream, 1);
    stage.canvas.text(tag.label, box.centre(), stage.fitted(tag.label, type, box.width * 0.94F));
  }
}

// A dark line and a light one, so that it shows on either side's ground.
void paint_cursor(const PhalanxStage& stage, Point place) {
  const Box box = standing_room(stage, place).inset(-stage.length(0.05F));
  stage.canvas.frame(box.inset(-1), palette::glaze, 5);
  stage.canvas.frame(box, palette::gold, 3);
}

void paint_hidden_line(const PhalanxStage& stage) {
  const float left = stage.scale.to_screen(Point(0.4F, 0)).x;
  const Setting setting{.size = stage.canvas.theme.size(TextSize::small),
                        .align = Align::centre,
                        .width = stage.scale.to_screen(Point(3.9F, 0)).x - left};
  const SetText& words =
      stage.canvas.typesetter().set("Their line is hidden until both are drawn up.", setting);
  const Point corner(left, stage.box.centre().y - words.size.y / 2);
  stage.canvas.fill({left, corner.y, setting.width, words.size.y}, palette::glaze);
  stage.canvas.write(words, corner, palette::clay);
}

void paint_phalanx(const PhalanxStage& stage, const PhalanxBoard& board, bool by_mouse) {
  const PhalanxModel& model = board.model;
  const std::optional<Point> cursor = model.cursor(by_mouse);
  const wire::Clash::Phase phase = stage.lines.view.clash.phase();
  paint_pitch(stage);
  if (phase == wire::Clash::DEPLOYMENT) paint_hidden_line(stage);
  paint_ready_men(stage, model.turn, cursor.has_value());
  if (model.arrangement) paint_places(stage, *model.arrangement, cursor);
  paint_men(stage, board.beat);
  if (phase == wire::Clash::CAMP) stage.canvas.fill(stage.box, palette::sea.faded(0.28F));
  if (model.scene.caught_up()) {
    const bool singled_out = cursor && !model.turn.committed();
    paint_bonds(stage, model.arrangement.has_value(),
                singled_out ? model.subject(by_mouse) : std::nullopt);
    if (cursor && !by_mouse && !model.turn.committed()) paint_cursor(stage, *cursor);
  }
  if (model.arrangement) paint_bandages(stage, *model.arrangement);
  paint_tags(stage, model.turn, cursor.has_value());
  if (board.beat) paint_spectacle(stage, *board.beat);
  board.labels.paint(stage.canvas, [&](int man) { return stage.spot(man); });
}

std::string slot_name(const Arrangement::Slot& slot) {
  if (slot.list >= 0) return fmt::format("place:{}:{}", slot.list, slot.index);
  return fmt::format("{}:{}", slot.list == Arrangement::queue ? "queue" : "reserve", slot.index);
}

std::vector<Spot> phalanx_spots(const PhalanxModel& model, Box box) {
  const CellScale scale(model.march().extent(), box);
  const LineUp lines = model.lines();
  std::vector<Spot> spots;
  const auto add = [&](std::string name, Box cells) {
    spots.push_back({std::move(name), scale.to_screen(cells)});
  };
  for (const auto& [man, place] : lines.footholds(model.bench())) {
    add(fmt::format("man:{}", man), cell_around(place));
    if (model.arrangement && model.arrangement->patients().contains(man))
      add(fmt::format("bandage:{}", man), Arrangement::bandage_box(place));
  }
  for (int file = 0; file < lines.files(); ++file)
    add(fmt::format("file:{}", file), cell_around(lines.seam(file)));
  if (model.turn.committed()) {
    for (const DeedTag& tag : model.turn.tags(lines)) add("tag:" + tag.name, tag.box);
  }
  if (!model.arrangement) return spots;
  for (const Arrangement::Slot& slot : model.arrangement->slots())
    add(slot_name(slot), cell_around(slot.place));
  return spots;
}

void follow_mouse(const PhalanxBoard& board, const Pointer& pointer) {
  PhalanxModel& model = board.model;
  if (pointer.kind == Pointer::Kind::leave) return model.hover(std::nullopt);
  model.hover(CellScale(model.march().extent(), pointer.box).to_cells(pointer.at));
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
  Element element = painted([board, by_mouse](Canvas& canvas, Box box) {
    paint_phalanx({canvas, box, board.model.lines(), board.model.march(), board.lore}, board,
                  by_mouse);
  });
  element.name("board").board([&model](Box box) { return phalanx_spots(model, box); });
  element.on_pointer([board, by_mouse](const Pointer& pointer) {
    // A mouse that is only lying there does not take the cursor from the keys.
    const bool idle = pointer.kind == Pointer::Kind::rest || pointer.kind == Pointer::Kind::leave;
    if (by_mouse || !idle) follow_mouse(board, pointer);
  });
  for (const auto& [action, way] : ways)
    element.while_focused(action, [&model, towards = way] { model.step(towards); });
  if (model.can_cancel()) element.on(Action::back, [&model] { model.cancel(); });
  if (!model.arrangement && !model.turn.prompt()) return element;
  return element.while_focused(Action::confirm, [board] { board.give(board.model.confirm()); })
      .while_focused(Action::next, [&model] { model.cycle(1); })
      .while_focused(Action::previous, [&model] { model.cycle(-1); });
}

}  // namespace othismos
