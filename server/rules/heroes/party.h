// Making and outfitting an account's heroes.
#pragma once

#include "server/rules/content.h"
#include "server/rules/refusal.h"

namespace othismos {

using wire::PartyKind;

constexpr int largest_party = 6;

// Scores that have been dealt and not yet assigned. They stay until used, so asking again is no
// way to roll again.
struct Draft {
  Scores scores{};
  int percentile = 0;
  bool operator==(const Draft&) const = default;
};

struct Party {
  std::vector<Hero> heroes;
  std::optional<Draft> draft;
  HeroId last_id;
  bool operator==(const Party&) const = default;
};

// What the hero pays the outfitter, and gets back for returning it. Nothing if it is not sold.
std::optional<Money> price_for(const Content& content, PartyKind kind, const Hero& hero,
                               const Ware& ware);

Verdict check_vacancy(const Party& party);
Verdict check_purchase(const Content& content, PartyKind kind, const Hero& hero, const Ware& ware);

// A refused command leaves the party as it was.
Verdict change_party(const Content& content, Party& party, const wire::PartyCommand& command,
                     Dice& dice);

// Without the outfitter's offers.
wire::HeroView view_hero(const Content& content, PartyKind kind, const Hero& hero);
wire::PartyView view_party(const Content& content, PartyKind kind, const Party& party);

}  // namespace othismos
