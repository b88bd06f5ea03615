#include "client/modules/party/looks_dialog.h"

#include "client/modules/common/likeness.h"
#include "client/modules/common/wardrobe.h"
#include "client/modules/party/hero_page.h"
#include "client/modules/party/looks_choice.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

Element feature_choosers(wire::Looks& looks, const Lore& lore) {
  Element all = column().gap(Space::tight);
  for (const Feature& feature : chosen_by_name()) {
    if (options_for(feature, looks, lore).size() < 2) continue;
    Element control =
        chooser(std::string("feature:") + feature.name, option_label((looks.*feature.in)()),
                [&](int way) { step_feature(looks, feature, way, lore); });
    if (&feature == chosen_by_name().data()) control.first_focus();
    all.add(row({text(feature.label, style::label).width(3.5_em), control.grow()}));
  }
  return all;
}

Element blazon_choices(wire::Outfit& outfit, const Lore& lore) {
  wire::Looks& looks = *outfit.mutable_looks();
  Element all = grid(2.6_em, 12).gap(Space::hair);
  for (const std::string& name : options_for(blazon_feature(), looks, lore)) {
    all.add(picture(wardrobe::blazons + name, 2.2_em)
                .name("blazon:" + name)
                .lit(name == looks.blazon())
                .border(name == looks.blazon() ? palette::gold : Colour{.opacity = 0}, 3)
                .highlight(palette::umber)
                .on_press([&looks, name] { looks.set_blazon(name); }));
  }
  return column({text(outfit.shield().empty() ? "The blazon, for when there is a shield"
                                              : "The blazon",
                      style::label),
                 all})
      .gap(Space::tight);
}

}  // namespace

Element looks_dialog(const View& view, PartyModel& model, const Lore& lore) {
  if (!model.fitting) return {};
  wire::Outfit& outfit = *model.fitting;
  Element likeness =
      standing_portrait(view, figure_of(costume_of(outfit, lore, Held::melee), lore), Livery::ours)
          .width(view.cramped() ? 8_em : 17_em)
          .least_height(view.cramped() ? 9_em : 15.5_em);
  const Element body =
      column({row({likeness, feature_choosers(*outfit.mutable_looks(), lore).grow()})
                  .align(Anchor::stretch),
              blazon_choices(outfit, lore)});
  const Callback cancel = [&model] { model.fitting.reset(); };
  return dialog(
      "looks", "Looks", body,
      {button("looks-by-lot", {.label = "By lot"}, [&] { model.draw_looks_by_lot(lore); }),
       button("looks-cancel", {.label = "Cancel"}, cancel),
       button("looks-keep", {.label = "Keep", .lit = true}, [&model] { model.keep_looks(); })},
      cancel, 38_em);
}

}  // namespace othismos
