// Lessons, and the pages of the reference.
#include "server/content/readers.h"

namespace othismos {
namespace {

// Whether it is a path of fields in a Command, such as "skirmish.attack".
bool names_a_command(const std::string& path) {
  const google::protobuf::Descriptor* message = wire::Command::descriptor();
  for (const std::string& name : split(path, ".")) {
    const auto* field = message ? message->FindFieldByName(name) : nullptr;
    if (!field || !field->containing_oneof()) return false;
    message = field->message_type();
  }
  return true;
}

wire::MatchOptions read_lesson_match(const Source& source) {
  Fields& fields = source.fields;
  const Content& content = source.content;
  wire::MatchOptions options;
  if (fields.maybe("map")) {
    const Value id = fields["map"];
    const Map& map = id.definition(content.maps, "map");
    if (map.monsters.empty()) fields["map"].where().fail("the map {} has no monsters", map.id);
    options.mutable_skirmish()->set_map(map.id);
    options.mutable_skirmish()->set_monsters(true);
    options.mutable_skirmish()->set_heroes(fields.maybe("heroes").number(0, 6));
    options.mutable_skirmish()->set_level(fields.maybe("level").number(0, top_level));
  } else if (fields.maybe("ground")) {
    source.faults().rely_on(content.phalanx);
    options.mutable_phalanx()->set_ground(
        fields["ground"].definition(content.grounds, "ground").id);
    for (const Value& levy : fields.maybe("levies").list(2, 2))
      options.mutable_phalanx()->add_levies(levy.number(1, content.phalanx.full_levy()));
  } else if (fields["world"]) {
    const Value id = fields["world"];
    const campaign::World& world = id.definition(content.worlds, "world");
    if (!has(world.goals, wire::CampaignOptions::COOP))
      fields["world"].where().fail("the world {} has no co-op", world.id);
    options.mutable_campaign()->set_world(world.id);
    options.mutable_campaign()->set_difficulty(wire::CampaignOptions::EASY);
  }
  return options;
}

wire::Lesson::Step read_lesson_step(const Value& table) {
  Fields fields(table);
  wire::Lesson::Step step;
  step.set_text(fields["text"].text());
  step.set_until(fields.maybe("until").text());
  fields.done();
  if (!names_a_command(step.until()))
    fields["until"].where().fail("{} is no kind of command", step.until());
  return step;
}

}  // namespace

void read_lesson(const Source& source, Lesson& lesson) {
  read_named(source, lesson);
  lesson.order = source.fields.maybe("order").number(0, 1000);
  lesson.options = read_lesson_match(source);
  for (const Value& table : source.fields["steps"].list(1, 50))
    source.faults().attempt([&] { lesson.steps.push_back(read_lesson_step(table)); });
}

}  // namespace othismos
