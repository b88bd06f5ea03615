#include "server/content/load.h"

#include <fmt/format.h>

#include <functional>
#include <list>

#include "server/content/drawing_check.h"
#include "server/content/loose_names.h"
#include "server/content/mods/edits.h"
#include "server/content/plot.h"
#include "server/content/read_map.h"
#include "server/content/readers.h"
#include "server/content/tiled/files.h"
#include "server/content/unused.h"
#include "server/rules/library.h"
#include "shared/framing.h"
#include "shared/staging/assets.h"
#include "shared/text.h"

namespace othismos {
namespace {

// Two passes: the first registers each id, and the second reads each table.
class Loader {
 public:
  Loader(Edition& edition, Faults& faults)
      : bundle_(edition.bundle),
        mods_(edition.mods),
        content_(edition.content),
        faults_(faults),
        drawings_(drawings_in(bundle_)) {}

  void load() {
    for (const auto& [path, cause] : bundle_.strays) pass_over(path, cause);
    take_files_of("");
    for (const Manifest& mod : mods_) take_files_of(mod.id);
    const std::vector<Removal> removals = carry_out_edits(files_, mods_, faults_);
    for (const DefinitionFile& file : files_) faults_.attempt([&] { register_file(file); });
    check_drawings(bundle_, faults_);
    check_complete();
    for (const Stage stage : {talents, first, heroes}) read_stage(stage);
    read_maps();
    for (const Stage stage : {roamers, worlds, quests, events}) read_stage(stage);
    const Locator locator = [this](const std::string& table) { return claimed_.at(table); };
    if (is_whole("quest", content_.quests) && is_whole("event", content_.events)) {
      for (auto& entry : content_.worlds) {
        if (faults_.is_faulty(entry.second)) continue;
        faults_.attempt([&] { weave_plot(content_, entry.second, locator, faults_); });
      }
    }
    if (is_whole("card", content_.cards)) faults_.attempt([&] { check_tiers(); });
    blame_removals(removals, faults_);
    // Nobody can act on a warning about stored content.
    if (faults_.count() > 0 || !bundle_.from_folder) return;
    warn_of_unused(content_, locator, faults_);
    warn_of_loose_names(bundle_, content_, faults_);
  }

 private:
  // A table is read after those whose values it judges by. The maps come before the roamers.
  enum Stage { talents, first, heroes, roamers, worlds, quests, events };

  template <typename T>
  static Stage stage_of() {
    if (std::is_same_v<T, Talent>) return talents;
    if (std::is_same_v<T, campaign::Event> || std::is_same_v<T, Lesson>) return events;
    if (std::is_same_v<T, campaign::Quest>) return quests;
    if (std::is_same_v<T, campaign::Town> || std::is_same_v<T, phalanx::Puzzle>) return roamers;
    if (std::is_same_v<T, campaign::World>) return worlds;
    if (std::is_same_v<T, campaign::Site> || std::is_same_v<T, campaign::Breed>) return roamers;
    if (std::is_same_v<T, ProvenParty> || std::is_same_v<T, campaign::Dungeon>) return roamers;
    if (std::is_same_v<T, campaign::Tunables>) return heroes;
    return std::is_same_v<T, ReadyMade> || std::is_same_v<T, phalanx::City> ? heroes : first;
  }

  void read_stage(Stage stage) {
    for (const auto& read : readings_[stage]) read();
  }

  // Whether all of a kind can be judged together.
  template <typename T>
  bool is_whole(const std::string& kind, const ById<T>& all) const {
    return !faults_.may_be_unparsed(kind) &&
           std::ranges::none_of(all, [&](auto& entry) { return faults_.is_faulty(entry.second); });
  }

  void pass_over(const std::string& path, std::string_view cause) {
    faults_.warn({bundle_.name_of(path)}, "this is not read: {}", cause);
  }

  void take_files_of(const std::string& mod) {
    for (const auto& file : bundle_.files) {
      const Provenance from = provenance_of(file.first);
      if (from.mod == mod && (mod.empty() || from.path != manifest_name))
        faults_.attempt([&] { take_file(from, file.second); });
    }
  }

  void take_file(const Provenance& from, std::string_view bytes) {
    const std::string path = from.in_bundle();
    const Where where{bundle_.name_of(path)};
    if (!is_utf8(path)) where.fail("the file's name is not UTF-8");
    if (const auto asset = asset_named_by(path)) return check_asset(*asset, bytes, where, faults_);
    if (extension_of(path) == ".toml" && !faults_.attempt([&] {
          files_.push_back({from.mod, where, parse_toml(bytes, where.file)});
        }))
      faults_.mark_unparsed(bytes);
    if (tiled::is_map(path, bytes)) register_map(path);
    if (extension_of(path) != ".svg") return;
    // Beside the maps it may be a palette for Tiled.
    if (!from.path.starts_with("art/") && !from.path.starts_with("maps/"))
      pass_over(path, "drawings belong in art/");
  }

  void register_map(const std::string& path) {
    if (!provenance_of(path).path.starts_with("maps/"))
      return pass_over(path, "maps belong in maps/");
    const bool is_json = extension_of(path) != ".tmx";
    (is_json ? json_maps_ : xml_maps_).push_back(path);
  }

  void read_maps() {
    in_a_mod_ = false;
    for (const std::string& path : xml_maps_) faults_.attempt([&] { add_map(path); });
    for (const std::string& path : json_maps_) {
      const std::string id = std::filesystem::path(path).stem();
      // Tiled exports a map beside its source, and under the same name.
      if (content_.maps.contains(id)) {
        pass_over(path, fmt::format("the map {} is in {}", id, claimed_.at("map." + id).file));
      } else {
        faults_.attempt([&] { add_map(path); });
      }
    }
    if (content_.maps.empty()) faults_.add({{bundle_.name_of("maps")}, "there is no map"});
  }

  void add_map(const std::string& path) {
    const std::string id = std::filesystem::path(path).stem();
    claim("map." + id, {bundle_.name_of(path)});
    const auto map = read_map(bundle_, path, content_, faults_);
    content_.maps[id] = map.value_or(Map{});
    if (!map) faults_.mark_faulty(content_.maps[id]);
  }

  void register_file(const DefinitionFile& file) {
    Fields top(Value(file.table, file.where, faults_));
    in_a_mod_ = !file.mod.empty();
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
    register_each(top, "party", content_.parties, read_proven_party);
    register_each(top, "trait", content_.traits, read_trait);
    register_each(top, "ancillary", content_.ancillaries, read_ancillary);
    register_each(top, "bond", content_.bonds, read_bond);
    register_each(top, "grade", content_.grades, read_grade);
    register_each(top, "city", content_.cities, read_city);
    register_each(top, "feature", content_.features, read_feature);
    register_each(top, "ground", content_.grounds, read_ground);
    register_each(top, "puzzle", content_.puzzles, read_puzzle);
    register_each(top, "battle", content_.scripts, read_script);
    register_each(top, "site", content_.sites, read_site);
    register_each(top, "pursuer", content_.breeds, read_breed);
    register_each(top, "dungeon", content_.dungeons, read_dungeon);
    register_each(top, "world", content_.worlds, read_world);
    register_each(top, "card", content_.cards, read_card);
    register_each(top, "town", content_.towns, read_town);
    register_each(top, "quest", content_.quests, read_quest);
    register_each(top, "event", content_.events, read_event);
    register_each(top, "lesson", content_.lessons, read_lesson);
    register_each(top, "topic", content_.topics, read_named);
    register_each(top, "class", content_.classes, read_class);
    register_each(top, "talent", content_.talents, read_talent);
    if (const Value table = top.maybe("campaign"))
      plan("campaign", table, content_.campaign, read_campaign);
    if (const Value table = top.maybe("phalanx"))
      plan("phalanx", table, content_.phalanx, read_phalanx);
    if (const Value table = top.maybe("rules")) plan("rules", table, content_.rules, read_tunables);
    if (const Value table = top.maybe("abilities")) {
      plan("abilities", table, content_.abilities, read_abilities);
    }
    top.check_keys();
  }

  template <typename T>
  void register_each(Fields& top, const std::string& kind, ById<T>& all,
                     void (*read)(const Source&, T&)) {
    if (!top.maybe(kind)) return;
    Fields tables(top[kind]);
    for (const std::string& id : tables.keys()) {
      if (id.empty()) faults_.add({tables[id].where(), "an id can't be empty"});
      all[id].id = id;
      plan((std::is_same_v<T, Ware> ? "ware" : kind) + "." + id, tables[id], all[id], read);
    }
  }

  template <typename T>
  void plan(const std::string& name, const Value& table, T& definition,
            void (*read)(const Source&, T&)) {
    if (!faults_.attempt([&] { claim(name, table.where()); })) return;
    readings_[stage_of<T>()].emplace_back([this, table, &definition, read] {
      const bool sound = faults_.attempt([&] {
        Fields fields(table);
        read({fields, content_, drawings_}, definition);
        fields.check_keys();
      });
      if (!sound) faults_.mark_faulty(definition);
    });
  }

  void claim(const std::string& name, const Where& where) {
    const auto [earlier, fresh] = claimed_.emplace(name, where);
    if (!fresh)
      where.fail("{} is already defined in {}{}", name, earlier->second.file,
                 in_a_mod_ ? "; to alter it, begin the table's name with \"change.\"" : "");
  }

  void check_complete() {
    require("rules", content_.rules);
    require("abilities", content_.abilities);
    if (!content_.grounds.empty() || !content_.cities.empty() || !content_.puzzles.empty())
      require("phalanx", content_.phalanx);
    if (!content_.worlds.empty()) require("campaign", content_.campaign);
    for (const char* id : base_class_names)
      require(fmt::format("class.{}", id), content_.classes[id]);
  }

  void require(const std::string& name, const auto& definition) {
    if (claimed_.contains(name)) return;
    faults_.mark_faulty(definition);
    if (!faults_.may_be_unparsed(name))
      faults_.add({{bundle_.origin},
                   fmt::format("no file has a [{}] table{}", name,
                               name == "rules" ? "; if this is a mod, it needs a mod.toml" : "")});
  }

  void check_tiers() const {
    for (int tier = 1; tier <= top_tier && !content_.cards.empty(); ++tier) {
      if (std::ranges::none_of(content_.cards,
                               [&](auto& card) { return card.second.tier == tier; }))
        claimed_.at("card." + content_.cards.begin()->first).fail("no card is of tier {}", tier);
    }
  }

  const Bundle& bundle_;
  const std::vector<Manifest>& mods_;
  Content& content_;
  Faults& faults_;
  std::map<std::string, std::string_view> drawings_;
  std::list<DefinitionFile> files_;
  bool in_a_mod_ = false;  // The file that is being registered.
  std::vector<std::string> xml_maps_;
  std::vector<std::string> json_maps_;
  std::map<std::string, Where> claimed_;
  std::map<Stage, std::vector<std::function<void()>>> readings_;
};

std::shared_ptr<const Edition> edition_of(Bundle bundle, std::string digest, Faults faults = {}) {
  auto edition = std::make_shared<Edition>();
  edition->bundle = std::move(bundle);
  edition->digest = std::move(digest);
  edition->mods = manifests_in(edition->bundle);
  Loader(*edition, faults).load();
  faults.throw_any();
  // It goes in one frame, and maps unpack to far more than their files' size.
  constexpr std::size_t largest_library = largest_server_frame - (1 << 20);
  if (edition->bundle.from_folder && library_of(*edition).ByteSizeLong() > largest_library)
    throw ContentError(
        fmt::format("the maps and words come to over {} MiB, which is too much to send",
                    largest_library >> 20));
  edition->warnings = faults.remarks();
  return edition;
}

}  // namespace

std::shared_ptr<const Edition> load_edition(Bundle bundle) {
  std::string digest = digest_of(bundle);
  return edition_of(std::move(bundle), std::move(digest));
}

std::shared_ptr<const Edition> load_edition(Bundle content, const std::vector<ModPointer>& mods) {
  std::string digest = digest_with(digest_of(content), mods);
  return edition_of(join(std::move(content), mods), std::move(digest));
}

void survey_definitions(const Bundle& bundle, Shape& shape) {
  Bundle bare = bundle;
  std::erase_if(bare.files, [](auto& file) { return asset_named_by(file.first).has_value(); });
  edition_of(std::move(bare), "", Faults(shape));
}

wire::Library library_of(const Edition& edition) {
  wire::Library library = library_of(edition.content);
  library.set_content(edition.digest);
  for (const auto& [name, text] : assets_in(edition.bundle)) {
    wire::Asset& asset = *library.add_assets();
    asset.set_name(name);
    asset.set_text(std::string(text));
  }
  return library;
}

}  // namespace othismos
