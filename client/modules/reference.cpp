#include "client/modules/reference.h"

#include "client/ui/ornament.h"
#include "shared/text.h"

namespace othismos {
namespace {

using Shelved = wire::Glossary;

constexpr std::array<std::pair<Shelved::Kind, const char*>, 10> book_shelves{
    {{Shelved::RULE, "Rules"},
     {Shelved::CREATURE, "Creatures"},
     {Shelved::SPELL, "Spells"},
     {Shelved::WARE, "Gear and items"},
     {Shelved::CONDITION, "Conditions"},
     {Shelved::TERRAIN, "Ground"},
     {Shelved::TRAP, "Traps"},
     {Shelved::TRAIT, "Hoplites' traits"},
     {Shelved::ANCILLARY, "Ancillaries"},
     {Shelved::BOND, "Bonds"}}};

void paint_picture(Canvas& canvas, const Lore::Entry& entry, Box box) {
  if (entry.art().starts_with("figures/") || (entry.art().empty() && entry.floor().empty()))
    return medallion(canvas, entry.art().empty() ? "figures/hoplite-rest" : entry.art(),
                     Livery::ours, box);
  canvas.draw(entry.floor(), box.inset(2));
  canvas.draw(entry.art(), box.inset(2));
}

void paint_article(Canvas& canvas, Box box, const Lore::Entry& entry) {
  panel(canvas, box);
  if (entry.art().starts_with("figures/")) {
    portrait(canvas, entry.art(), Livery::ours, box.part(2, 2, box.width - 4, 210));
  } else {
    portrait(canvas, "", Livery::ours, box.part(2, 2, box.width - 4, 210));
    paint_picture(canvas, entry, Box::around(box.at(box.width / 2, 100), 96));
  }
  Box room = box.part(28, 230, box.width - 56, box.height - 240);
  room.take(8 + canvas.paragraph(entry.name(), room, {28, palette::gold, Align::left, true}));
  room.take(10 + canvas.paragraph(entry.figures(), room, {18, palette::clay}));
  canvas.paragraph(entry.text(), room, {20});
}

}  // namespace

std::optional<Screen> Reference::draw(Ui& ui) {
  const Lore& lore = *client_.home_lore();
  masthead(ui.canvas, "Reference", "As this server has it");
  std::vector<const Lore::Entry*> entries;
  const std::string sought = capitals(trimmed(sought_));
  for (int index = 0; index < std::ssize(book_shelves); ++index) {
    const auto& [kind, name] = book_shelves[index];
    if (ui.button(Box(16, 150, 220, 42).down(index, 8),
                  {.label = name, .lit = index == shelf_ && sought.empty(), .size = 18})) {
      shelf_ = index;
      chosen_ = first_ = 0;
      sought_.clear();
    }
    for (const Lore::Entry* entry : index == shelf_ || !sought.empty()
                                        ? lore.all_of(kind)
                                        : std::vector<const Lore::Entry*>()) {
      if (capitals(entry->name() + " " + entry->text()).find(sought) != std::string::npos)
        entries.push_back(entry);
    }
  }
  ui.field({16, 100, 220, 40}, sought_, "Search", longest_name);
  const Lore::Entry* entry =
      draw_index(ui,
                 titled_panel(ui.canvas, {248, 100, 360, 606},
                              sought.empty() ? book_shelves[shelf_].second : "Found"),
                 entries);
  if (entry) paint_article(ui.canvas, {620, 100, 644, 606}, *entry);
  return ui.button({16, 670, 220, 36}, {"Done", "", false, Key::Escape, "Esc"})
             ? std::optional(Screen::back)
             : std::nullopt;
}

const Lore::Entry* Reference::draw_index(Ui& ui, Box box,
                                         const std::vector<const Lore::Entry*>& entries) {
  constexpr int rows = 13;
  const int total = static_cast<int>(entries.size());
  if (total == 0) {
    ui.canvas.text("Nothing of that name.", box.at(box.width / 2, 60),
                   {18, palette::dust, Align::centre});
    return nullptr;
  }
  const int step = ui.has_focus() ? 0 : ui.pressed(Key::Down) ? 1 : ui.pressed(Key::Up) ? -1 : 0;
  chosen_ = std::clamp(chosen_ + step, 0, total - 1);
  if (step != 0) first_ = std::clamp(first_, chosen_ - rows + 1, chosen_);
  ui.scroll(box.part(0, 0, box.width + 10, box.height), first_, rows, total);
  for (int index = first_; index < std::min(total, first_ + rows); ++index) {
    const Box row = box.part(-4, 0, box.width + 4, 42).down(index - first_, 1);
    if (ui.clicked(row)) chosen_ = index;
    if (index == chosen_ || ui.over(row)) ui.canvas.fill(row, palette::umber);
    paint_picture(ui.canvas, *entries[index], row.part(2, 1, 40, 40));
    ui.canvas.text(entries[index]->name(), row.at(52, 21),
                   {.size = 18, .bold = index == chosen_, .fit = row.width - 60});
  }
  return entries[chosen_];
}

}  // namespace othismos
