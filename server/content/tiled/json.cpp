#include "server/content/tiled/json.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

namespace othismos::tiled {
namespace {

using Json = nlohmann::json;

constexpr int deepest_json = 100;
// The parser looks through a whole list each time that it ends an entry.
constexpr int most_json_objects = 50'000;
constexpr const char* line_key = "#line";

std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() || value.is_boolean() ? value.dump() : "";
}

std::string text_at(const Json& object, const char* key) {
  return object.contains(key) ? text_of(object[key]) : "";
}

// Each object gets a key that holds the line on which it opens.
Json parse_with_lines(std::string_view bytes, const std::string& name) {
  std::istringstream input{std::string(bytes)};
  Where where{name, 1};
  std::size_t counted = 0;
  const auto catch_up = [&] {
    const std::size_t place = input.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    where.line += static_cast<int>(std::count(bytes.data() + counted, bytes.data() + place, '\n'));
    counted = place;
  };
  std::vector<int> open_lines;
  int objects = 0;
  const auto note_line = [&](int depth, Json::parse_event_t event, Json& value) {
    if (depth > deepest_json) where.fail("the JSON nests over {} deep", deepest_json);
    if (event == Json::parse_event_t::object_start) {
      if (++objects > most_json_objects) where.fail("over {} JSON objects", most_json_objects);
      catch_up();
      open_lines.push_back(where.line);
    } else if (event == Json::parse_event_t::object_end) {
      value[line_key] = open_lines.back();
      open_lines.pop_back();
    }
    return true;
  };
  try {
    return Json::parse(input, note_line);
  } catch (const Json::exception& error) {
    catch_up();
    const std::string_view cause = error.what();
    where.fail("this is not JSON:{}", cause.substr(cause.find(']') + 1));
  }
}

class Recasting {
 public:
  explicit Recasting(XmlFile& file) : file_(file) {}

  void add_element(pugi::xml_node parent, const std::string& tag, const Json& object) {
    if (!object.is_object()) file_.where(parent).fail("each {} must be a JSON object", tag);
    auto element = file_.add(parent, tag, object[line_key].get<int>());
    for (const auto& [key, value] : object.items()) {
      if (key == "data" || key == "chunks") {
        add_tiles(element, object, value, key == "chunks");
      } else if (value.is_array()) {
        add_list(element, key, value);
      } else if (value.is_object()) {
        add_part(element, key, value);
      } else if (key == "ellipse" || key == "capsule" || key == "point") {
        if (value == true) add_child(element, key);
      } else {
        element.append_attribute(key.c_str()) = text_of(value).c_str();
      }
    }
  }

 private:
  pugi::xml_node add_child(pugi::xml_node parent, const std::string& tag) {
    return file_.add(parent, tag, file_.where(parent).line);
  }

  void add_part(pugi::xml_node element, const std::string& key, const Json& part) {
    if (key == "properties" || key == "tileproperties")
      file_.where(element).fail("this JSON is from before Tiled 1.2; save it again");
    if (key == "object" || key == "tileset" || key == "tileoffset" || key == "text")
      add_element(element, key, part);
  }

  void add_list(pugi::xml_node element, const std::string& key, const Json& list) {
    static const std::map<std::string, std::string> entry_tags{{"tilesets", "tileset"},
                                                               {"tiles", "tile"},
                                                               {"objects", "object"},
                                                               {"propertyTypes", "propertytype"}};
    if (key == "layers") {
      for (const Json& layer : list) {
        const std::string type = text_at(layer, "type");
        add_element(element, type == "tilelayer" ? "layer" : type, layer);
      }
    } else if (key == "properties" || key == "members") {
      const auto properties = add_child(element, "properties");
      for (const Json& property : list) add_element(properties, "property", property);
    } else if (key == "polygon" || key == "polyline") {
      std::string points;
      for (const Json& point : list)
        points += text_at(point, "x") + "," + text_at(point, "y") + " ";
      add_child(element, key).append_attribute("points") = points.c_str();
    } else if (entry_tags.contains(key)) {
      for (const Json& entry : list) add_element(element, entry_tags.at(key), entry);
    }
  }

  // A chunk's tiles are its own text; a layer's go in a <data>, which says how all are written.
  void add_tiles(pugi::xml_node element, const Json& owner, const Json& tiles, bool chunks) {
    if (std::string_view(element.name()) != "chunk") {
      element = add_child(element, "data");
      const std::string encoding = text_at(owner, "encoding");
      element.append_attribute("encoding") = encoding.empty() ? "csv" : encoding.c_str();
      element.append_attribute("compression") = text_at(owner, "compression").c_str();
    }
    std::string text = text_of(tiles);
    if (tiles.is_array()) {
      for (const Json& entry : tiles) {
        if (chunks) add_element(element, "chunk", entry);
        if (!chunks) text += text_of(entry) + ",";
      }
    }
    element.text() = text.c_str();
  }

  XmlFile& file_;
};

}  // namespace

std::unique_ptr<XmlFile> from_json(std::string_view bytes, const std::string& name,
                                   const std::string& type) {
  const Json json = parse_with_lines(bytes, name);
  if (!json.is_object() || (json.contains("type") && text_at(json, "type") != type))
    Where{name}.fail("this is not a Tiled {}", type);
  auto file = std::make_unique<XmlFile>(name);
  Recasting(*file).add_element({}, type, json);
  return file;
}

std::string json_type(std::string_view bytes) {
  return text_at(Json::parse(bytes, nullptr, false), "type");
}

}  // namespace othismos::tiled
