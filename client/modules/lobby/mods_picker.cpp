// Picking a new match's mods.
#include "client/modules/common/words.h"
#include "client/modules/lobby/lobby_parts.h"
#include "client/paint/unicode.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

Element mod_row(const wire::Mod& mod, ModChoice& choice) {
  if (!mod.fault().empty())
    return row({picture("warning", 1.6_em),
                column({text(isolated(mod.name()), {.colour = palette::dust, .bold = true}),
                        text(mod.fault(), {TextSize::small, palette::gold})})
                    .gap(Space::none)
                    .grow()})
        .pad(Space::normal, Space::tight);
  const bool picked = choice.is_picked(mod.id());
  const Element title =
      row({text(isolated(mod.name()), {.bold = true}).grow(), text(mod.version(), style::faint)});
  const Element words = column(
      {title, mod.text().empty() ? Element() : text(mod.text(), {TextSize::small, palette::clay})});
  return list_item("mod:" + mod.id(),
                   row({text(picked ? "On" : "Off",
                             {.colour = picked ? palette::gold : palette::dust, .bold = true})
                            .width(2_em),
                        Element(words).gap(Space::none).grow()}),
                   picked, [&choice, id = mod.id()] { choice.toggle(id); });
}

}  // namespace

Element mods_line(const Client& client, bool& picking) {
  const ModChoice& choice = client.mods();
  if (choice.offered().empty() && !client.venue().hosting) return {};
  const auto& picked = choice.picked();
  const auto first =
      std::ranges::find(choice.offered(), picked.empty() ? "" : picked[0], &wire::Mod::id);
  const std::string none = choice.offered().empty() ? "None" : "Choose…";
  const std::string label = picked.empty()      ? none
                            : picked.size() > 1 ? std::to_string(picked.size()) + " mods"
                                                : isolated(first->name());
  return row({text("Mods", {TextSize::small, palette::clay}).width(3.4_em),
              list_item(
                  "mods",
                  text(label, {.bold = true, .align = Align::centre, .one_line = true}).grow(),
                  !picked.empty(), [&picking] { picking = true; })
                  .border(palette::terracotta)
                  .grow()})
      .gap(Space::tight);
}

Element mods_dialog(Client& client, bool& picking) {
  if (!picking) return {};
  ModChoice& choice = client.mods();
  const Callback done = [&choice, &picking] {
    choice.settle();
    picking = false;
  };
  Element body = column().gap(Space::tight);
  for (const wire::Mod& mod : choice.offered()) body.add(mod_row(mod, choice));
  body.add(text(choice.offered().empty() ? "You have no mods."
                                         : "Those who join need install nothing. A match with mods "
                                           "is not rated, and heroes bring nothing home from it.",
                style::faint));
  if (client.venue().hosting)
    body.add(text("Put mods in " + mods_folder().string() + ", and start the game again.",
                  style::faint));
  return dialog("mods-dialog", "Mods", body,
                {button("mods-done", {.label = "Done", .lit = true}, done)}, done, 32_em);
}

}  // namespace othismos
