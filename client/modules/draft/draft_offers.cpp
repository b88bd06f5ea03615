// The maps and the heroes that are laid out to be chosen from.
#include "client/modules/draft/draft_parts.h"
#include "client/modules/ground/ground.h"

namespace othismos {
namespace {

// What is taken can still be marked, to be read about.
Element offer_item(const DraftProps& props, const std::string& kind, const std::string& id,
                   Element content) {
  DraftModel& model = props.model;
  const bool marked = model.marked() == id;
  Element item = list_item(kind + id, content.grow(), marked, [&model, id] { model.mark(id); });
  if (marked) item.border(palette::gold, 2);
  return item.pad(Space::tight).on_highlight([&model, id] { model.study(id); });
}

// So that two rows of heroes fill what the rest of the screen leaves.
Em likeness_height(const View& view) {
  const float rest = view.taller_than(44_em) ? 28.4F : 27;
  return {std::max(3.5F, (view.size.y / view.theme.length(1_em) - rest) / 2)};
}

Element map_offer(const DraftProps& props, const wire::MapView& map) {
  const bool struck = props.model.view().fate_of_map(map.id()) != nullptr;
  const wire::Ground ground = ground_as_played(map, true);
  Element picture = painted([ground, struck, &lore = props.lore](Canvas& canvas, Box box) {
    paint_map_picture(canvas, box, ground, lore);
    if (struck) canvas.fill(box, palette::glaze.faded(0.7F));
    if (struck) paint_cross(canvas, box.inset(std::min(box.width, box.height) / 4));
    canvas.frame(box, palette::terracotta);
  });
  const Colour ink = struck ? palette::dust : palette::cream;
  return offer_item(props, "map:", map.id(),
                    column({picture.aspect(1.05F),
                            text(ground.name(), {TextSize::heading, ink, true, Align::centre}),
                            text(ground.text(), {TextSize::small, ink, false, Align::centre}),
                            text(struck ? "Struck out" : objective_of(ground),
                                 {TextSize::small, struck ? palette::ember : palette::gold, false,
                                  Align::centre})})
                        .gap(Space::tight));
}

// One who is still free stands on a pale ground, and one who is picked on its side's.
void paint_candidate(Canvas& canvas, Box box, const Figure& figure, const Posture& posture,
                     std::optional<Livery> picker, bool banned) {
  constexpr Colour white_ground{0xE8CE9C};
  const Canvas::Clip clip(canvas, box);
  canvas.fill(box, !picker                  ? white_ground
                   : picker == Livery::ours ? palette::clay
                                            : palette::glaze);
  const float border = canvas.theme.length(0.5_em);
  const Box floor = box.part(0, box.height - border, box.width, border);
  canvas.fill(floor, picker ? palette::gold : palette::terracotta);
  meander(canvas, floor.inset(1), palette::glaze);
  // A view box has room for a lunge, which one who only stands does not need.
  const float stature = std::floor(std::min(0.72F * box.height, 1.15F * box.width));
  paint_figure(canvas, figure, posture,
               {.feet = {box.centre().x, floor.y},
                .stature = stature,
                .ink = ink_of(picker.value_or(Livery::ours))});
  if (!banned) return;
  canvas.fill(box, palette::glaze.faded(0.7F));
  paint_cross(canvas, box.inset(box.width / 5));
}

Element talent_icons(const wire::Sheet& sheet, const Lore& lore) {
  return painted([&sheet, &lore](Canvas& canvas, Box box) {
           const float side =
               std::floor(std::min(box.height, ratio(box.width, sheet.talents_size())));
           float across = (box.width - side * ratio(sheet.talents_size() - 1, 1)) / 2;
           for (const std::string& id : sheet.talents()) {
             canvas.draw(lore.talent(id).art(), Box::around(box.at(across, box.height / 2), side));
             across += side;
           }
         })
      .height(1.5_em);
}

Element hero_offer(const DraftProps& props, const wire::Candidate& hero) {
  const wire::Sheet& sheet = hero.sheet();
  const wire::Draft::Step* fate = props.model.view().fate_of_hero(hero.id());
  const bool banned = fate && fate->kind() == wire::Draft::BAN;
  const auto picker = fate && !banned ? std::optional(props.livery(fate->side())) : std::nullopt;
  const FigurePointer figure = figure_of(sheet, props.lore);
  const float time = &hero == props.model.studied() ? props.view.time : 0;
  Element likeness = painted([=](Canvas& canvas, Box box) {
    paint_candidate(canvas, box, *figure, looping(figure->clip("idle"), time), picker, banned);
  });
  const auto line = [](std::string words, Colour ink, bool bold) {
    return text(std::move(words), {TextSize::small, ink, bold, Align::centre, false, true});
  };
  // All are of one level, which the card tells.
  const std::string calling = sheet.title().substr(0, sheet.title().find(','));
  const Element note = banned ? line("Banned", palette::ember, false)
                       : fate ? line(side_name(props.table, fate->side()), palette::gold, false)
                              : line(calling, palette::clay, false);
  return offer_item(props, "hero:", hero.id(),
                    column({likeness.height(likeness_height(props.view)),
                            line(sheet.name(), fate ? palette::dust : palette::cream, true), note,
                            talent_icons(sheet, props.lore)})
                        .gap(Space::none));
}

}  // namespace

Element draft_maps(const DraftProps& props) {
  const auto& dealt = props.model.view().draft.maps();
  Elements offers;
  for (const std::string& id : dealt) {
    const auto map = std::ranges::find(props.lore.maps(), id, &wire::MapView::id);
    if (map != props.lore.maps().end()) offers.push_back(map_offer(props, *map));
  }
  if (!offers.empty()) offers.front().first_focus();
  return grid(10_em, std::clamp(dealt.size(), 1, 4), std::move(offers));
}

Element draft_heroes(const DraftProps& props) {
  Elements offers;
  for (const wire::Candidate& hero : props.model.view().candidates)
    offers.push_back(hero_offer(props, hero));
  if (!offers.empty()) offers.front().takes_focus();
  return grid(5.6_em, 8, std::move(offers)).gap(Space::tight);
}

}  // namespace othismos
