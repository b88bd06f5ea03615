#include "client/modules/world/roll_call.h"

#include <fmt/format.h>

namespace othismos {
namespace {

Element roll_call_box(const RollCallEntry& entry, const std::function<void(int)>& hand_over) {
  TextStyle style{TextSize::small, palette::glaze, false, Align::centre};
  const Element state = text(entry.state + (entry.can_hand_over ? ": call the AI" : ""), style);
  style.bold = style.one_line = true;
  Element box = column({text(entry.name, style), state})
                    .gap(Space::none)
                    .pad(Space::tight, Space::hair)
                    .fill(entry.awaited ? palette::gold : palette::clay)
                    .border(palette::glaze)
                    .name(fmt::format("roll:{}", entry.seat))
                    .lit(entry.awaited);
  if (!entry.can_hand_over) return box;
  return box.highlight(palette::cream)
      .tip("Let the AI lead " + possessive(entry.name) + " company until they return.")
      .on_press([hand_over, seat = entry.seat] { hand_over(seat); });
}

}  // namespace

Element roll_call_boxes(const View& view, const std::vector<RollCallEntry>& entries, bool& listed,
                        const std::function<void(int seat)>& hand_over) {
  constexpr Em box_width = 8.5_em;
  constexpr Em beside = 36_em;  // For the titles on either side.
  if (view.wider_than({beside.count + box_width.count * ratio(entries.size(), 1)})) {
    Element boxes = row().gap(Space::tight).align(Anchor::centre, Anchor::centre);
    for (const RollCallEntry& entry : entries)
      boxes.add(roll_call_box(entry, hand_over).width(box_width));
    return boxes;
  }
  if (entries.size() < 2) return {};
  const auto awaited = std::ranges::count(entries, true, &RollCallEntry::awaited);
  Element summary = row({button("roll-call",
                                {.label = fmt::format("{} to order", awaited),
                                 .lit = std::ranges::any_of(entries, &RollCallEntry::can_hand_over),
                                 .tip = "Who has yet to order.",
                                 .size = TextSize::small},
                                [&listed] { listed = true; })})
                        .align(Anchor::centre, Anchor::centre);
  if (!listed) return summary;
  Element boxes = grid(10_em, 2);
  for (const RollCallEntry& entry : entries) boxes.add(roll_call_box(entry, hand_over));
  const Callback close = [&listed] { listed = false; };
  return summary.add(dialog("roll-call-list", "Who has yet to order", boxes,
                            {button("close", {"Close", Action::back}, close)}, close));
}

}  // namespace othismos
