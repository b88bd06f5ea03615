// The panels of the levy's screen, and the small things that they share.
#pragma once

#include "client/modules/common/figures.h"
#include "client/modules/common/module.h"
#include "client/modules/levy/levy_model.h"

namespace othismos {

// With less, the panels are under tabs.
inline constexpr Em three_panes = 70_em;

struct LevyProps {
  const View& view;
  LevyModel& model;
  const Lore& lore;
  Navigation& navigation;
};

// Its rows are "levy:lot", "levy:ID" and "ready-made:CITY". Under them are "raise" and "done".
Element levy_list(const LevyProps& props);
// The cities, as "city:ID", while the lot is on show.
Element cities_page(const LevyProps& props);
// Its men are "man:N", and "enlist:GRADE" adds one.
Element muster_page(const LevyProps& props, const wire::LevyView& levy);
// Its shelves are "shelf:N", and hold "offer:ID".
Element recruit_page(const LevyProps& props, const wire::LevyView& levy);
Element levy_dialog(const LevyProps& props);

// "bring", for whatever is on show.
Element bring_button(const LevyProps& props);
Element muster_purse(const LevyProps& props, const wire::LevyView& levy);

// With no city, or an unknown one, it is a plain shield.
Element city_emblem(const Lore& lore, const std::string& city, Em side);
// With a coin.
Element levy_price(int cost, Colour ink = palette::cream);
// The dearer his grade, the better he is armed.
FigurePointer recruit_figure(const LevyProps& props, const wire::Levy& levy, int place);
// The id itself, if the content no longer has it.
std::string name_or_id(const Lore& lore, wire::Glossary::Kind kind, const std::string& id);

}  // namespace othismos
