// The cities, and the men that their levies buy.
#include "server/content/readers.h"
#include "server/rules/phalanx/levy.h"

namespace othismos {
namespace {

phalanx::Custom read_custom(Fields& fields) {
  return {.call_morale = fields.maybe("call_morale").number(0, 9),
          .push_pressure = fields.maybe("push_pressure").number(0, 9),
          .opening_pressure = fields.maybe("opening_pressure").number(0, 9),
          .bash_morale = fields.maybe("bash_morale").number(0, 9),
          .covers_both = fields.maybe("covers_both").flag()};
}

void read_recruits(const Content& content, const Value& table, std::vector<phalanx::Recruit>& men) {
  Fields fields(table);
  phalanx::Recruit man{&fields["grade"].definition(content.grades, "grade")};
  if (fields.maybe("trait")) man.trait = &fields["trait"].definition(content.traits, "trait");
  if (fields.maybe("ancillary"))
    man.ancillary = &fields["ancillary"].definition(content.ancillaries, "ancillary");
  men.insert(men.end(), fields.maybe("men").number(1, 20), man);
  fields.done();
}

}  // namespace

void read_grade(const Source& source, phalanx::Grade& grade) {
  Fields& fields = source.fields;
  grade.name = fields["name"].text();
  grade.text = fields.maybe("text").text();
  grade.talent = fields["talent"].number(0, 30);
  grade.training = fields["training"].number(0, phalanx::best_training);
  grade.cost = fields["cost"].number(0, 999);
}

void read_city(const Source& source, phalanx::City& city) {
  Fields& fields = source.fields;
  source.faults().rely_on(source.content.phalanx);
  city.name = fields["name"].text();
  city.text = fields.maybe("text").text();
  city.art = source.drawing(fields.maybe("art"));
  city.custom = read_custom(fields);
  city.budget = fields["budget"].number(1, 9999);
  for (const Value& name : fields.maybe("names").list(0, 100)) city.names.push_back(name.text());
  for (const Value& table : fields["levy"].list(1, 20))
    read_recruits(source.content, table, city.ready_made);
  fields.done();
  if (const auto refusal = check_levy(source.content.phalanx, ready_made(city)))
    fields["levy"].where().fail("{}", refusal->reason());
}

}  // namespace othismos
