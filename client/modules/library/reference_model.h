// What is open in the reference: a shelf or a search, and one entry of it.
#pragma once

#include "client/state/lore.h"

namespace othismos {

class ReferenceModel {
 public:
  struct Shelf {
    wire::Glossary::Kind kind;
    const char* name;
  };

  static constexpr std::array<Shelf, 14> shelves{{{wire::Glossary::RULE, "Rules"},
                                                  {wire::Glossary::CREATURE, "Creatures"},
                                                  {wire::Glossary::SPELL, "Spells"},
                                                  {wire::Glossary::TALENT, "Talents"},
                                                  {wire::Glossary::WARE, "Gear and items"},
                                                  {wire::Glossary::CONDITION, "Conditions"},
                                                  {wire::Glossary::TERRAIN, "Ground"},
                                                  {wire::Glossary::TRAP, "Traps"},
                                                  {wire::Glossary::FEATURE, "Ground of a file"},
                                                  {wire::Glossary::CITY, "Cities"},
                                                  {wire::Glossary::GRADE, "Hoplites' grades"},
                                                  {wire::Glossary::TRAIT, "Hoplites' traits"},
                                                  {wire::Glossary::ANCILLARY, "Ancillaries"},
                                                  {wire::Glossary::BOND, "Bonds"}}};

  // Nothing during a search, which looks on every shelf.
  std::optional<int> shelf() const;
  const char* heading() const;
  // These two end any search. The second goes round.
  void open_shelf(int index);
  void step_shelf(int by);

  std::vector<const Lore::Entry*> entries(const Lore& lore) const;
  void choose(const Lore::Entry& entry) { chosen_ = {entry.kind(), entry.id()}; }
  // The first, unless the one that was chosen is among them. Null if there are none.
  const Lore::Entry* chosen(const std::vector<const Lore::Entry*>& entries) const;

  std::string sought;

 private:
  int shelf_ = 0;
  std::pair<wire::Glossary::Kind, std::string> chosen_;
};

}  // namespace othismos
