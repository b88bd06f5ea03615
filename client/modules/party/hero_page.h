// A hero, as the party and the camp both show one.
#pragma once

#include "client/modules/common/figures.h"
#include "client/modules/party/gear_model.h"
#include "client/ui/widgets.h"

namespace othismos {

// The shares of the screen's width. Together they fit the least screen at the least text scale.
inline constexpr Em roster_width = 15_em;
inline constexpr Em sheet_width = 26_em;
inline constexpr Em gear_width = 25_em;
inline constexpr Em beside_roster{sheet_width.count + gear_width.count};

// A panel that goes without its heading when cramped, since its tab then says the same.
Element pane_panel(const View& view, std::string title, Element content);

// For a list: a medallion, the name and a note.
Element hero_badge(const View& view, const wire::Sheet& sheet, const Lore& lore,
                   const std::string& note, bool dead = false);

// Scores, figures and spells, over a button that puts the hero at the head, and any others.
Element hero_page(const View& view, const wire::HeroView& hero, const Lore& lore,
                  const HeroChange& change, Elements other_buttons = {});

// What the hero carries, and the shelves of what is for sale.
Element gear_page(const View& view, GearModel& gear, const wire::HeroView& hero, const Lore& lore,
                  const HeroChange& change);

}  // namespace othismos
