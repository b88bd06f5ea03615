#include <fmt/format.h>

#include "client/modules/draft/draft_parts.h"

namespace othismos {
namespace {

struct DraftSlot {
  FigurePointer figure;  // Null until it is filled.
  bool ban = false;
  bool next = false;
  int pick = 0;  // Its place among both sides' picks, from 1.
};

void paint_slot(Canvas& canvas, Box box, const DraftSlot& slot, Livery livery, bool mirrored,
                float time) {
  if (slot.next) canvas.draw("ring", box.inset(-box.width * (0.14F + 0.03F * std::sin(4 * time))));
  if (slot.figure) {
    medallion(canvas, *slot.figure, livery, box,
              {Colour{}.faded(slot.ban ? 0.5F : 1), 0, mirrored});
    if (slot.ban) paint_cross(canvas, box.inset(box.width / 5));
    return;
  }
  canvas.draw("dot", box, {slot.next ? palette::gold : palette::umber});
  canvas.draw("dot", box.inset(2), {palette::glaze});
  canvas.text(slot.ban ? "×" : std::to_string(slot.pick), box.centre(),
              {canvas.theme.size(TextSize::small), slot.next ? palette::gold : palette::dust,
               Align::centre, true});
}

// From the side's own edge towards the middle.
void paint_slots(Canvas& canvas, Box box, const std::vector<DraftSlot>& slots, Livery livery,
                 bool from_right, float time) {
  const float pitch = std::min(box.height * 1.08F, ratio(box.width, slots.size()));
  for (float along = pitch / 2; const DraftSlot& slot : slots) {
    const Point middle = box.at(from_right ? box.width - along : along, box.height / 2);
    paint_slot(canvas, Box::around(middle, std::floor(pitch * (slot.ban ? 0.6F : 0.84F))), slot,
               livery, from_right, time);
    along += pitch;
  }
}

Element draft_side(const DraftProps& props, int side, bool on_right) {
  const DraftView& shown = props.model.view();
  std::vector<DraftSlot> slots;
  std::vector<std::string> picked;
  for (int picks = 0; const wire::Draft::Step& step : shown.draft.steps()) {
    if (step.kind() == wire::Draft::PICK) ++picks;
    if (step.kind() == wire::Draft::STRIKE || step.side() != side) continue;
    const wire::Candidate* hero = shown.candidate(step.choice());
    slots.push_back({hero ? figure_of(hero->sheet(), props.lore) : nullptr,
                     step.kind() == wire::Draft::BAN, &step == shown.next(), picks});
    if (hero && !slots.back().ban) picked.push_back(hero->sheet().name());
  }
  const bool acts = shown.next() && shown.next()->side() == side;
  const Element name = text(side_name(props.table, side),
                            {TextSize::body, acts ? palette::gold : palette::cream, true,
                             on_right ? Align::right : Align::left, false, true});
  Element rank = painted(
      [slots, on_right, livery = props.livery(side), time = props.view.time](
          Canvas& canvas, Box box) { paint_slots(canvas, box, slots, livery, on_right, time); });
  rank.height(props.view.taller_than(44_em) ? 4.6_em : props.view.cramped() ? 1.8_em : 3.2_em);
  return column({props.view.cramped() ? Element() : name, rank})
      .gap(Space::none)
      .name(fmt::format("side:{}", side))
      .lit(acts)
      .tip(fmt::to_string(fmt::join(picked, ", ")));
}

}  // namespace

void paint_cross(Canvas& canvas, Box box) {
  const Box square = box.fitted({1, 1});
  for (const auto& [share, ink] : {std::pair(0.15F, palette::glaze), {0.09F, palette::ember}}) {
    const float thickness = square.width * share;
    canvas.line(square.at(0, 0), square.at(square.width, square.height), ink, thickness);
    canvas.line(square.at(square.width, 0), square.at(0, square.height), ink, thickness);
  }
}

Element draft_sides(const DraftProps& props) {
  const int ours = our_side(props.table) == 0 ? 0 : 1;
  return grid(4_em, 2, {draft_side(props, ours, false), draft_side(props, 1 - ours, true)})
      .gap(Space::wide);
}

}  // namespace othismos
