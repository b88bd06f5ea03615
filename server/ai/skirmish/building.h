// Choosing heroes: making a versus party, and drafting one.
#pragma once

#include "server/rules/skirmish/state.h"

namespace othismos::skirmish {

// With the versus scores, a talent for each level by lot, and nothing bought.
Hero raw_hero(const Content& content, const Class& trade, Dice& dice);

// One change, by lot, that leaves a versus hero legal. Some change nothing.
void swap_scores(Hero& hero, Dice& dice);
void change_gear(const Content& content, Hero& hero, Dice& dice);
void change_talent(const Content& content, Hero& hero, int level, Dice& dice);
// False if the rules or the purse forbid it.
bool add_item(const Content& content, Hero& hero, const Ware& item);
std::vector<const Ware*> items_for_sale(const Content& content);

// The scores and gear that suit the class at that level, and items with the money that is left.
Hero build_hero(const Content& content, const Class& trade, int level, Dice& dice);

// Of mixed classes, with someone to hold the line. They have the names and looks of ready-made
// ones.
std::vector<Hero> build_party(const Content& content, int heroes, int level, Dice& dice);

// The party at that level, with any talents that it lacks drawn by lot.
std::vector<Hero> muster_party(const Content& content, const ProvenParty& party, int level,
                               Dice& dice);

// One of the content's proven parties, by lot; or, if none is of that size, one that it builds.
std::vector<Hero> choose_party(const Content& content, int heroes, int level, Dice& dice);

std::string choose_in_draft(const State& state, Dice& whim);

}  // namespace othismos::skirmish
