#include "server/tools/inspect.h"

#include <google/protobuf/util/json_util.h>

#include <nlohmann/json.hpp>

#include "server/content/scenario.h"
#include "server/content/tiled/files.h"
#include "server/content/tiled/layers.h"
#include "shared/text.h"

namespace othismos {
namespace {

void print_cues(const Cues& cues, std::ostream& out) {
  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
  options.always_print_primitive_fields = true;
  for (const wire::Cue& cue : cues) {
    std::string line;
    const auto status = google::protobuf::util::MessageToJsonString(cue.skirmish(), &line, options);
    if (!status.ok()) throw std::runtime_error(status.ToString());
    out << line << '\n';
  }
}

}  // namespace

void check_content(ContentSources sources, const std::filesystem::path& path, std::ostream& out) {
  if (path.filename() == manifest_name) {
    sources.mods.push_back(path.has_parent_path() ? path.parent_path() : ".");
  } else if (is_mod(path)) {
    sources.mods.push_back(path);
  } else {
    sources.content = path;
  }
  const auto edition = load_edition(sources);
  const Content& content = edition->content;
  for (const std::string& warning : edition->warnings) out << warning << '\n';
  out << fmt::format(
      "ok: {} maps, {} creatures, {} spells, {} wares, {} heroes, {} worlds, {} towns, {} quests, "
      "{} events, {} cards, {} drawings\n",
      content.maps.size(), content.creatures.size(), content.spells.size(), content.wares.size(),
      content.heroes.size(), content.worlds.size(), content.towns.size(), content.quests.size(),
      content.events.size(), content.cards.size(), drawings_in(edition->bundle).size());
}

void inspect_map(const std::filesystem::path& file, std::ostream& out) {
  const auto xml = tiled::parse_file(read_file(file), file.string(), "map");
  const tiled::Layers map = read_layers(*xml, tiled::Reading::with_hidden);
  nlohmann::ordered_json json{
      {"width", map.width}, {"height", map.height}, {"layers", nlohmann::json::array()}};
  for (const tiled::TileLayer& layer : map.tile_layers) {
    if (!is_utf8(layer.name)) layer.where.fail("the layer's name is not UTF-8");
    json["layers"].push_back({{"name", layer.name}, {"tiles", layer.tiles.values()}});
    if (layer.hidden) json["layers"].back()["hidden"] = true;
  }
  out << json << '\n';
}

void play_scenario(const ContentSources& sources, const std::filesystem::path& file,
                   std::ostream& out) {
  const auto edition = load_edition(sources);
  Scenario scenario(edition->content, file.string());
  try {
    scenario.read(read_file(file));
    scenario.begin();
  } catch (const ContentError&) {
    print_cues(scenario.cues(), out);
    throw;
  }
  print_cues(scenario.cues(), out);
}

}  // namespace othismos
