// What a hero may carry and wear.
#pragma once

#include "server/rules/content.h"
#include "server/rules/refusal.h"

namespace othismos {

// Null if the bag holds no such ware.
const Ware* in_bag(const Hero& hero, std::string_view id);

// The slot that a ware is chiefly for.
GearSlot shelf_of(const Ware& ware);

// Worn and carried.
std::vector<const Ware*> wares_of(const Hero& hero);

// Whether the hero has one that is not on loan.
bool owns(const Hero& hero, const Ware& ware);
Verdict check_owned(const Hero& hero, const Ware& ware);

// Takes one out of the bag for good: one that is on loan, if any is.
void use_up(Hero& hero, const Ware& ware);

Verdict check_carried(const Hero& hero, std::string_view id);
Verdict check_room(const Content& content, const Hero& hero);
Verdict check_class(const Content& content, const Hero& hero, const Ware& ware);
// Whether the hero may take that as well into versus.
Verdict check_versus_item(const Content& content, const Hero& hero, const Ware& ware);
// Without the items that it may not.
Hero packed_for_versus(const Content& content, Hero hero);

Verdict check_equip(const Content& content, const Hero& hero, const Ware& ware, GearSlot slot);
std::vector<GearSlot> slots_for(const Content& content, const Hero& hero, const Ware& ware);

// Swaps a ware in the bag with whatever is in the slot.
void equip(Hero& hero, const Ware& ware, GearSlot slot);

// Moves to the bag whatever the content has stopped the hero wearing, even if the bag is full.
void stow_misfits(const Content& content, Hero& hero);

Money worth_of_gear(const Hero& hero);

}  // namespace othismos
