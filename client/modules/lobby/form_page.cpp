#include "client/modules/lobby/lobby_parts.h"
#include "client/modules/lobby/posters.h"

namespace othismos {

Element new_match_form(const View& view, MatchForm& form, const Lore& lore, Client& client,
                       const Element& levy_picker, const Element& mods) {
  constexpr const char* groundless = "This server has no ground for that.";
  // In one column, since left and right step a chooser and so can't lead to another beside it.
  Element lines = column({mods}).gap(Space::tight);
  for (const MatchForm::Line& line : form.lines(lore)) {
    const auto step = [&form, line](int by) { form.step(line, by); };
    lines.add(row({text(line.label, {TextSize::small, palette::clay}).width(3.4_em),
                   chooser(line.name, form.value_of(line), step).tip(line.tip).grow()})
                  .gap(Space::tight));
    if (line.name == "levies" && form.takes_levy()) lines.add(levy_picker);
    if (line.name == "deaths")
      lines.add(row({text("Seed", {TextSize::small, palette::clay}).width(3.4_em),
                     field("seed", form.seed, {.hint = "A new one", .longest = 12}).grow()})
                    .gap(Space::tight));
  }
  const std::optional<wire::MatchOptions> options = form.options(lore);
  const std::string& clash = client.mods().fault();
  std::string closed = options ? form.seed_fault() : groundless;
  if (!client.modded_lore()) closed = clash.empty() ? "The mods are on their way." : clash;
  const Element create = button("create",
                                {.label = form.alone() ? "Fight" : "Open the table",
                                 .closed = closed,
                                 .lit = true,
                                 .size = view.cramped() ? TextSize::body : TextSize::heading},
                                [&form, &lore, &client] {
                                  if (const auto request = form.request(lore))
                                    client.enter_with_mods(*request);
                                });
  const Element poster = options && clash.empty() ? match_poster(*options, lore)
                                                  : text(closed, style::warning).name("no-poster");
  return row({column({scroll("form", lines).grow(), create}).width(19_em),
              scroll("poster-lines", poster).grow()})
      .align(Anchor::stretch);
}

}  // namespace othismos
