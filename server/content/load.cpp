#include "server/content/load.h"

#include <functional>
#include <list>

#include "server/content/plot.h"
#include "server/content/read_map.h"
#include "server/content/readers.h"
#include "server/content/xml.h"
#include "shared/text.h"

namespace othismos {
namespace {

constexpr std::size_t largest_drawing = 256 << 10;

// Two passes: the first registers each id, and the second reads each table.
class Loader {
 public:
  Loader(const Bundle& bundle, Content& content)
      : bundle_(bundle), content_(content), drawings_(drawings_in(bundle)) {}

  void load() {
    for (const auto& [path, bytes] : bundle_.files) {
      const Where where{bundle_.name_of(path)};
      if (!is_utf8(path)) where.fail("the file's name is not UTF-8");
      if (extension_of(path) == ".toml") register_file(bytes, where);
      if (extension_of(path) == ".svg") check_drawing(bytes, where);
    }
    check_complete();
    read_stage(first);
    read_stage(heroes);
    for (const auto& [path, bytes] : bundle_.files) {
      if (!path.starts_with("maps/") || extension_of(path) != ".tmx") continue;
      Map map = read_map(bundle_, path, content_);
      claim("map." + map.id, {bundle_.name_of(path)});
      content_.maps[map.id] = std::move(map);
    }
    if (content_.maps.empty()) Where{bundle_.name_of("maps")}.fail("there is no .tmx map");
    for (const Stage stage : {roamers, worlds, quests, events}) read_stage(stage);
    for (auto& [id, world] : content_.worlds)
      weave_plot(content_, world, [this](const std::string& table) { return claimed_.at(table); });
    check_tiers();
  }

 private:
  // A table is read after those whose values it judges by. The maps come before the roamers.
  enum Stage { first, heroes, roamers, worlds, quests, events };

  template <typename T>
  static Stage stage_of() {
    if (std::is_same_v<T, campaign::Event> || std::is_same_v<T, Lesson>) return events;
    if (std::is_same_v<T, campaign::Quest>) return quests;
    if (std::is_same_v<T, campaign::Town>) return roamers;
    if (std::is_same_v<T, campaign::World>) return worlds;
    if (std::is_same_v<T, campaign::Site> || std::is_same_v<T, campaign::Breed>) return roamers;
    return std::is_same_v<T, ReadyMade> ? heroes : first;
  }

  void read_stage(Stage stage) {
    for (const auto& read : readings_[stage]) read();
  }

  static void check_drawing(std::string_view bytes, const Where& where) {
    if (bytes.size() > largest_drawing)
      where.fail("a drawing may be {} KiB", largest_drawing >> 10);
    const XmlFile parsed(bytes, where.file, "svg");
  }

  void register_file(std::string_view text, const Where& where) {
    Fields top(Value(&files_.emplace_back(parse_toml(text, where.file)), "the file", where));
    register_each(top, "condition", content_.conditions, read_condition);
    register_each(top, "terrain", content_.terrains, read_terrain);
    register_each(top, "spell", content_.spells, read_spell);
    register_each(top, "trap", content_.traps, read_trap);
    register_each(top, "creature", content_.creatures, read_creature);
    register_each(top, "weapon", content_.wares, read_weapon);
    register_each(top, "armour", content_.wares, read_armour);
    register_each(top, "shield", content_.wares, read_shield);
    register_each(top, "item", content_.wares, read_item);
    register_each(top, "hero", content_.heroes, read_hero);
    register_each(top, "trait", content_.traits, read_trait);
    register_each(top, "ancillary", content_.ancillaries, read_ancillary);
    register_each(top, "bond", content_.bonds, read_bond);
    register_each(top, "ground", content_.grounds, read_ground);
    register_each(top, "site", content_.sites, read_site);
    register_each(top, "pursuer", content_.breeds, read_breed);
    register_each(top, "world", content_.worlds, read_world);
    register_each(top, "card", content_.cards, read_card);
    register_each(top, "town", content_.towns, read_town);
    register_each(top, "quest", content_.quests, read_quest);
    register_each(top, "event", content_.events, read_event);
    register_each(top, "lesson", content_.lessons, read_lesson);
    register_each(top, "topic", content_.topics, read_named);
    register_classes(top);
    if (const Value table = top.maybe("campaign"))
      plan("campaign", table, content_.campaign, read_campaign);
    if (const Value table = top.maybe("phalanx"))
      plan("phalanx", table, content_.phalanx, read_phalanx);
    if (const Value table = top.maybe("rules")) plan("rules", table, content_.rules, read_tunables);
    if (const Value table = top.maybe("abilities")) {
      plan("abilities", table, content_.abilities, read_abilities);
    }
    top.done();
  }

  template <typename T>
  void register_each(Fields& top, const std::string& kind, ById<T>& all,
                     void (*read)(const Source&, T&)) {
    if (!top.maybe(kind)) return;
    Fields tables(top[kind]);
    for (const std::string& id : tables.keys()) {
      if (id.empty()) tables[id].where().fail("an id can't be empty");
      all[id].id = id;
      plan((std::is_same_v<T, Ware> ? "ware" : kind) + "." + id, tables[id], all[id], read);
    }
  }

  void register_classes(Fields& top) {
    if (!top.maybe("class")) return;
    Fields tables(top["class"]);
    for (const std::string& id : tables.keys()) {
      Class& trade = content_.classes[read_choice(id, class_names, tables[id].where())];
      trade.id = id;
      plan("class." + id, tables[id], trade, read_class);
    }
  }

  template <typename T>
  void plan(const std::string& name, const Value& table, T& definition,
            void (*read)(const Source&, T&)) {
    claim(name, table.where());
    readings_[stage_of<T>()].emplace_back([this, table, &definition, read] {
      Fields fields(table);
      read({fields, content_, drawings_}, definition);
      fields.done();
    });
  }

  void claim(const std::string& name, const Where& where) {
    const auto [earlier, fresh] = claimed_.emplace(name, where);
    if (!fresh) where.fail("{} is already defined in {}", name, earlier->second.file);
  }

  void check_complete() const {
    std::vector<std::string> needed{"rules", "abilities"};
    if (!content_.grounds.empty()) needed.emplace_back("phalanx");
    if (!content_.worlds.empty()) needed.emplace_back("campaign");
    for (const std::string name : class_names) needed.push_back("class." + name);
    for (const std::string& name : needed) {
      if (!claimed_.contains(name)) Where{bundle_.origin}.fail("no file has a [{}] table", name);
    }
  }

  void check_tiers() const {
    for (int tier = 1; tier <= top_tier && !content_.cards.empty(); ++tier) {
      if (std::ranges::none_of(content_.cards,
                               [&](auto& card) { return card.second.tier == tier; }))
        claimed_.at("card." + content_.cards.begin()->first).fail("no card is of tier {}", tier);
    }
  }

  const Bundle& bundle_;
  Content& content_;
  std::map<std::string, std::string_view> drawings_;
  std::list<toml::table> files_;
  std::map<std::string, Where> claimed_;
  std::map<Stage, std::vector<std::function<void()>>> readings_;
};

}  // namespace

std::shared_ptr<const Edition> load_edition(Bundle bundle) {
  auto edition = std::make_shared<Edition>();
  edition->bundle = std::move(bundle);
  edition->digest = digest_of(edition->bundle);
  Loader(edition->bundle, edition->content).load();
  return edition;
}

}  // namespace othismos
