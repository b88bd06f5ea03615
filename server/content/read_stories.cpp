// Quests and events. What can only be judged of them all together is in plot.cpp.
#include "server/content/readers.h"

namespace othismos {
namespace {

using campaign::Event;

class StoryReader {
 public:
  StoryReader(const Source& source, const campaign::World* world)
      : content_(source.content), faults_(source.faults()), world_(world) {
    if (!world) source.fields.where().fail("the key \"world\" is missing");
    source.faults().rely_on(*world);
  }

  int place(const Value& id) const {
    const auto found = std::ranges::find(world_->places, id.text(), &campaign::Place::id);
    if (found == world_->places.end()) id.where().fail("there is no place \"{}\"", id.text());
    return static_cast<int>(found - world_->places.begin());
  }

  const campaign::Fixture* fixture(int place, const Value& id) const {
    const auto& fixtures = world_->places[place].fixtures;
    const auto found = std::ranges::find(fixtures, id.text(), &campaign::Fixture::id);
    if (found == fixtures.end())
      id.where().fail("there is no \"{}\" at {}", id.text(), world_->places[place].id);
    return *found;
  }

  campaign::Conditions conditions(const Value& table) const {
    if (!table) return {};
    Fields fields(table);
    campaign::Conditions when{.step = step(fields.maybe("step")),
                              .done = quest(fields.maybe("done")),
                              .flag = fields.maybe("flag").text(),
                              .not_flag = fields.maybe("not_flag").text(),
                              .beaten = fields.maybe("beaten").id(content_.breeds, "pursuer"),
                              .day = fields.maybe("day").number(0, 999),
                              .levy = fields.maybe("levy").number(0, 99),
                              .coins = money_in(fields.maybe("coins")).value_or(Money{}),
                              .ware = fields.maybe("ware").id(content_.wares, "ware"),
                              .card = fields.maybe("card").id(content_.cards, "card"),
                              .hero = fields.maybe("hero").id(content_.heroes, "hero")};
    if (const Value trade = fields.maybe("class"))
      when.hero_class = trade.choice<HeroClass>(base_class_names);
    fields.check_keys();
    return when;
  }

  campaign::Choice choice(const Value& table, const Event& event) const {
    Fields fields(table);
    campaign::Choice choice{fields["text"].text(), conditions(fields.maybe("when"))};
    std::vector outcomes{fields["then"]};
    if (const Value ability = fields.maybe("check")) {
      choice.check = ability.choice<Ability>(ability_names);
      choice.modifier = fields.maybe("modifier").number(-20, 20);
      outcomes.push_back(fields["otherwise"]);
    }
    fields.done();
    for (const Value& one : outcomes)
      choice.outcomes.push_back(outcome(one, std::max(event.when.levy, choice.when.levy)));
    return choice;
  }

 private:
  const campaign::Quest& own_quest(std::string_view id, const Where& where) const {
    const campaign::Quest& quest = read_id(id, content_.quests, "quest", where);
    faults_.rely_on(quest);
    if (quest.world != world_) where.fail("the quest {} is of another world", id);
    return quest;
  }

  const campaign::Quest* quest(const Value& id) const {
    return id ? &own_quest(id.text(), id.where()) : nullptr;
  }

  std::optional<campaign::QuestStep> step(const Value& name) const {
    if (!name) return std::nullopt;
    const std::vector<std::string> parts = split(name.text(), ".");
    if (parts.size() != 2) name.where().fail("a step is written as \"quest.step\"");
    const campaign::Quest& quest = own_quest(parts[0], name.where());
    const auto found = std::ranges::find(quest.steps, parts[1], &campaign::Quest::Step::id);
    if (found == quest.steps.end()) name.where().fail("{} has no step \"{}\"", quest.id, parts[1]);
    return campaign::QuestStep{&quest, static_cast<int>(found - quest.steps.begin())};
  }

  std::optional<int> hidden_route(const Value& ends) const {
    if (!ends) return std::nullopt;
    const int from = place(ends.list(2, 2)[0]);
    const int to = place(ends.list(2, 2)[1]);
    for (const int route : world_->places[from].routes) {
      if (world_->routes[route].hidden && world_->routes[route].beyond(from) == to) return route;
    }
    ends.where().fail("no hidden route joins those places");
  }

  const phalanx::Trait* trait_of_men(const Value& id) const {
    const phalanx::Trait* trait = id.id(content_.traits, "trait");
    if (trait && trait == content_.campaign.war.hero)
      id.where().fail("only heroes have this trait");
    return trait;
  }

  campaign::Allies allies(const Value& table) const {
    if (!table) return {};
    Fields fields(table);
    const campaign::Allies allies{fields["men"].number(1, content_.phalanx.full_levy()),
                                  trait_of_men(fields["trait"]),
                                  fields["training"].number(0, phalanx::best_training)};
    fields.check_keys();
    return allies;
  }

  campaign::Outcome outcome(const Value& table, int levy) const {
    Fields fields(table);
    campaign::Outcome outcome{.text = fields["text"].text(),
                              .coins = money_in(fields.maybe("coins")).value_or(Money{}),
                              .pay = money_in(fields.maybe("pay")).value_or(Money{}),
                              .ware = fields.maybe("ware").id(content_.wares, "ware"),
                              .lose = fields.maybe("lose").id(content_.wares, "ware"),
                              .card = fields.maybe("card").id(content_.cards, "card"),
                              .experience = fields.maybe("experience").number(0, 1'000'000),
                              .wounds = fields.maybe("wounds").number(0, 99),
                              .heal = fields.maybe("heal").flag(),
                              .recruits = fields.maybe("recruits").number(0, 20),
                              .hero = fields.maybe("hero").id(content_.heroes, "hero"),
                              .trait = trait_of_men(fields.maybe("trait")),
                              .bond = fields.maybe("bond").id(content_.bonds, "bond"),
                              .route = hidden_route(fields.maybe("route")),
                              .rouse = fields.maybe("rouse").id(content_.breeds, "pursuer"),
                              .delay = fields.maybe("delay").number(0, 99),
                              .flag = fields.maybe("flag").text(),
                              .step = step(fields.maybe("step")),
                              .finish = quest(fields.maybe("finish")),
                              .fail = quest(fields.maybe("fail")),
                              .fight = fields.maybe("fight").id(content_.breeds, "pursuer"),
                              .next = fields.maybe("next").id(content_.events, "event"),
                              .later = fields.maybe("later").flag(),
                              .allies = allies(fields.maybe("allies")),
                              .mend = fields.maybe("mend").flag(),
                              .remembered = fields.maybe("remembered").text()};
    fields.done();
    const Where& where = table.where();
    const int men = outcome.bond ? 2 : outcome.trait ? 1 : 0;
    if (levy < men) where.fail("this needs the condition levy = {}", men);
    if (outcome.fail && outcome.fail->main) where.fail("the main quest can't fail");
    const auto sleeps = [&](auto& post) { return post.dormant && post.breed == outcome.rouse; };
    if (outcome.rouse && std::ranges::none_of(world_->posts, sleeps))
      where.fail("the world has no dormant post of {}", outcome.rouse->id);
    return outcome;
  }

  const Content& content_;
  Faults& faults_;
  const campaign::World* world_;
};

bool open_to_anyone(const campaign::Choice& choice) {
  return choice.when == campaign::Conditions{} &&
         std::ranges::none_of(choice.outcomes,
                              [](auto& one) { return one.pay > Money{} || one.lose; });
}

void read_step_places(const StoryReader& reader, const Value& at, const Value& who,
                      campaign::Quest::Step& step) {
  if (!at) return;
  for (const Value& id : at.is_list() ? at.list(1, 100) : std::vector{at}) {
    step.places.push_back(reader.place(id));
    if (who) reader.fixture(step.places.back(), who);
  }
  step.places = distinct(step.places);
}

void read_quest_step(const Content& content, const StoryReader& reader, const Value& table,
                     bool first, campaign::Quest& quest) {
  Fields one(table);
  campaign::Quest::Step step{.id = one["id"].text(),
                             .act = one.maybe("act").text(),
                             .text = one["text"].text(),
                             .guard = one.maybe("guard").id(content.breeds, "pursuer"),
                             .dungeon = one.maybe("dungeon").id(content.dungeons, "dungeon"),
                             .war = one.maybe("war").flag()};
  for (const Value& lot : one.maybe("leads").list(0, 9)) {
    step.leads.emplace_back();
    for (const Value& id : lot.list(1, 100))
      step.leads.back().push_back(id.id(content.quests, "quest"));
  }
  const Value at = first ? one["at"] : one.maybe("at");
  const Value who = one.maybe("who");
  one.done();
  read_step_places(reader, at, who, step);
  if (step.guard && step.guard->speed > 0) table.where().fail("a guard can't have a speed");
  if (std::ranges::count(quest.steps, step.id, &campaign::Quest::Step::id) > 0)
    table.where().fail("the quest has two steps named \"{}\"", step.id);
  quest.steps.push_back(step);
}

}  // namespace

void read_quest(const Source& source, campaign::Quest& quest) {
  Fields& fields = source.fields;
  read_named(source, quest);
  quest.world = fields["world"].id(source.content.worlds, "world");
  const StoryReader reader(source, quest.world);
  quest.main = fields.maybe("main").flag();
  quest.ending = fields.maybe("ending").text();
  if (quest.main && fields.maybe("short").flag()) quest.days = fields["days"].number(1, 999);
  quest.dealt = fields.maybe("dealt").number(1, 100, 100);
  bool first = true;
  for (const Value& table : fields["steps"].list(1, 100)) {
    source.faults().attempt([&] { read_quest_step(source.content, reader, table, first, quest); });
    first = false;
  }
}

void read_event(const Source& source, Event& event) {
  constexpr std::array occasions{"arrival", "talk", "march", "wander", "rest", "sequel", "find"};
  Fields& fields = source.fields;
  read_named(source, event);
  event.scene = source.drawing(fields.maybe("scene"));
  event.world = fields["world"].id(source.content.worlds, "world");
  const StoryReader reader(source, event.world);
  event.on = fields["on"].deciding_choice<Event::On>(occasions);
  if (event.on == Event::On::find) {
    const Value named = fields["dungeon"];
    const auto& dungeon = named.definition(source.content.dungeons, "dungeon");
    event.dungeon = &dungeon;
    event.floor = fields["floor"].number(1, count(dungeon.floors)) - 1;
  } else if (event.on != Event::On::sequel) {
    for (const Value& id : fields.maybe("at").list())
      source.faults().attempt([&] { event.places.push_back(reader.place(id)); });
    event.there = fields.maybe("there").flag();
    event.sites = fields.maybe("sites").ids(source.content.sites, "site");
    source.faults().attempt([&] { event.when = reader.conditions(fields.maybe("when")); });
  }
  if (event.on == Event::On::talk) event.who = fields["who"].text();
  for (const Value& table : fields["choices"].list(1, 4))
    source.faults().attempt([&] { event.choices.push_back(reader.choice(table, event)); });
  fields.done();

  if (event.there && !event.when.step) fields.where().fail("there needs a step in when");
  if (event.on == Event::On::talk) {
    if (event.places.empty()) fields.where().fail("a talk needs the places that it is at");
    for (const int place : event.places) reader.fixture(place, fields["who"]);
  }
  if (std::ranges::none_of(event.choices, open_to_anyone))
    fields.where().fail("one choice must be open to anyone");
}

}  // namespace othismos
