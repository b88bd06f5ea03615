// The talents that a hero may learn, and has.
#pragma once

#include "server/rules/content.h"
#include "server/rules/refusal.h"

namespace othismos {

using Talents = std::vector<const Talent*>;

// A class with none of its own at that level has those of its base.
Talents talents_on_offer(const Content& content, const Hero& hero, int level);

// Null if the hero has yet to choose.
const Talent* talent_at(const Content& content, const Hero& hero, int level);

// Those that count at that level, the lowest first.
Talents talents_of(const Content& content, const Hero& hero, int level);

// The levels that the hero has reached, and has a choice to make at.
std::vector<int> choices_waiting(const Content& content, const Hero& hero);

// A versus hero plans for every level, and may think again. Any other chooses once, on getting
// there.
Verdict check_choice_at(const Content& content, wire::PartyKind kind, const Hero& hero, int level);
Verdict learn(const Content& content, wire::PartyKind kind, Hero& hero, std::string_view id);

// Null for a hero who has not been promoted.
const Promotion* promotion_in(const Talents& talents);

// The spell as a caster with these talents casts it.
Power reshaped(const Spell& spell, const Talents& talents);

}  // namespace othismos
