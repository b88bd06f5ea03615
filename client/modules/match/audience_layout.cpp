#include "client/modules/match/audience_layout.h"

#include "client/ui/over_stage.h"

namespace othismos {
namespace {

Element caption_row(const MatchHeading& heading, MatchParts& parts, const AudienceParts& sides) {
  const auto brief = [](const std::string& words, Colour ink, bool bold) {
    return text(words, {TextSize::small, ink, bold, Align::left, false, true});
  };
  Element line =
      row({brief(heading.title, palette::cream, true).name("title").most_width(12_em),
           brief(heading.status, palette::gold, true).name("status").most_width(12_em),
           brief(heading.subtitle, palette::clay, false).name("subtitle").grow(), heading.clock,
           brief(sides.lead, palette::cream, false).name("lead").most_width(10_em)});
  if (sides.clean) return line;
  Element buttons = row(parts.extras).gap(Space::tight);
  return line.add(buttons.add(parts.log_button).add(slot(Slot::screens)).add(parts.menu_button));
}

Element in_a_corner(std::string name, const Element& content) {
  return content ? raised(scroll(std::move(name), content)).gives_way_first() : Element();
}

}  // namespace

Element lay_out_for_audience(const View& view, const MatchHeading& heading, MatchParts parts,
                             const AudienceParts& sides) {
  const Em flank = view.wider_than(70_em) ? 18_em : 15_em;
  Element left = column({sides.plates[0], sides.rosters[0]}).gap(Space::tight).width(flank);
  Element right = column({sides.plates[1], sides.rosters[1]}).gap(Space::tight).width(flank);
  Element middle = column({heading.middle, parts.pause}).gap(Space::tight).grow();
  if (!sides.clean) {
    left.add(spacer()).add(in_a_corner("side", parts.card));
    right.add(slot(Slot::summons)).add(spacer()).add(slot(Slot::hints)).add(parts.chronicle);
    middle.add(slot(Slot::notices));
  }
  const Element foot = floating_panel(
      column({caption_row(heading, parts, sides), parts.replay_bar}).gap(Space::tight));
  if (!sides.stage_floats) middle.add(parts.stage.grow());
  Element panels = column({row({left, middle, right}).align(Anchor::stretch).grow(), foot})
                       .pad(Space::loose, Space::normal);
  return sides.stage_floats ? layers({parts.stage, panels}) : panels.fill(palette::glaze);
}

}  // namespace othismos
