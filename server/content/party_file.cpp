#include "server/content/party_file.h"

#include <fmt/format.h>

#include <sstream>

#include "server/content/readers.h"
#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"

namespace othismos {
namespace {

Hero read_member(const Content& content, const Value& table) {
  Fields fields(table);
  if (const Value id = fields.maybe("ready_made")) {
    fields.check_keys();
    return id.definition(content.heroes, "hero").hero;
  }
  Hero hero;
  read_build({fields, content, {}}, hero);
  hero.name = content.class_of(hero).name;
  hero.art = content.class_of(hero).art;
  const Hero packed = packed_for_versus(content, hero);
  if (const auto left = std::ranges::mismatch(hero.bag, packed.bag).in1; left != hero.bag.end())
    fields["bag"].where().fail("{}", check_versus_item(content, packed, **left).value().reason());
  return hero;
}

toml::table table_of(const Content& content, const Hero& hero) {
  toml::array scores;
  toml::array bag;
  toml::array talents;
  for (const int score : hero.scores) scores.push_back(score);
  for (const Ware* ware : hero.bag) bag.push_back(ware->id);
  for (const std::string& id : hero.talents) talents.push_back(id);
  toml::table table{
      {"class", content.class_of(hero).id}, {"scores", scores}, {"bag", bag}, {"talents", talents}};
  for (const GearSlot slot : worn_slots) {
    if (const Ware* ware = hero.worn(slot)) table.insert(slot_names[slot], ware->id);
  }
  return table;
}

}  // namespace

void read_proven_party(const Source& source, ProvenParty& party) {
  for (const Value& table : source.fields["hero"].list(1, largest_party))
    source.faults().attempt([&] { party.heroes.push_back(read_member(source.content, table)); });
}

std::vector<Hero> read_party(const Content& content, std::string_view text,
                             const std::string& file) {
  Faults faults;
  std::vector<Hero> party;
  read_toml(text, file, faults, [&](Fields& top) {
    for (const Value& table : top["hero"].list(1, largest_party))
      faults.attempt([&] { party.push_back(read_member(content, table)); });
  });
  if (faults.count() > 0) throw ContentError(fmt::to_string(fmt::join(faults.remarks(), "\n")));
  return party;
}

std::string write_party(const Content& content, const std::vector<Hero>& party) {
  toml::array heroes;
  for (const Hero& hero : party) heroes.push_back(table_of(content, hero));
  std::ostringstream text;
  text << toml::table{{"hero", heroes}} << '\n';
  return text.str();
}

}  // namespace othismos
