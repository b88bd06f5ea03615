#include "server/content/tiled/objects.h"

#include <charconv>

#include "server/content/rule_words.h"
#include "server/content/tiled/tile_data.h"

namespace othismos::tiled {
namespace {

// An instance of a template says only where it is, and how it differs.
struct Instance {
  pugi::xml_node own;
  pugi::xml_node original;  // Null with no template.

  pugi::xml_attribute operator[](const char* name) const {
    return own.attribute(name) ? own.attribute(name) : original.attribute(name);
  }

  Point size(Point otherwise = {}) const {
    return point_of(own, "width", "height", point_of(original, "width", "height", otherwise));
  }

  // Null for a rectangle.
  pugi::xml_node shape() const {
    constexpr std::array<std::string_view, 6> shapes{"ellipse", "capsule",  "point",
                                                     "polygon", "polyline", "text"};
    const auto is_shape = [&](pugi::xml_node child) { return has(shapes, child.name()); };
    const auto child = own.find_child(is_shape);
    return child ? child : original.find_child(is_shape);
  }
};

double read_coordinate(std::string_view word, const Where& where) {
  double number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  if (error != std::errc{} || end != word.end()) where.fail("\"{:.20}\" is no number", word);
  return number;
}

Outline read_polygon(pugi::xml_node shape, const Where& where) {
  const auto words = split(shape.attribute("points").value(), ", \t\r\n");
  if (words.empty() || words.size() % 2 != 0) where.fail("the polygon's points are damaged");
  std::vector<Point> corners;
  for (std::size_t index = 0; index < words.size(); index += 2) {
    corners.push_back(
        {read_coordinate(words[index], where), read_coordinate(words[index + 1], where)});
  }
  return polygon(std::move(corners));
}

void read_shape(const Instance& instance, Object& object) {
  const std::string_view shape = instance.shape().name();
  const Point size = shape == "point" ? Point{} : instance.size();
  const Point half = size / Point{2, 2};
  const double radius = std::min(half.x, half.y);
  object.outline = box(size);
  if (shape == "ellipse") object.outline = rounded_box(size, half);
  if (shape == "capsule") object.outline = rounded_box(size, {radius, radius});
  if (shape == "polygon") object.outline = read_polygon(instance.shape(), object.where);
  if (shape == "polyline") object.form = Object::Form::line;
  if (shape == "text") object.form = Object::Form::text;
}

void read_stamp(const Instance& instance, const Tilesets& tilesets, Object& object) {
  const std::uint32_t number = instance["gid"].as_uint() & ~flip_bits;
  const auto picture = tilesets.picture_of(number);
  if (!picture) object.where.fail("the object's tile is in no tileset");
  const Point size = instance.size(picture->size);
  const bool sized = picture->size.x > 0 && picture->size.y > 0;
  object.outline = box(size);
  object.outline.move((sized ? picture->offset * size / picture->size : Point{}) -
                      picture->anchor * size);
  if (const auto entry = tilesets.entries().find(number); entry != tilesets.entries().end()) {
    if (object.class_name.empty()) object.class_name = entry->second.class_name;
    object.properties.inherit(entry->second.properties);
  }
}

}  // namespace

Object ObjectReader::read(const LayerObject& placed) {
  const pugi::xml_node node = placed.node;
  Object object{map_.where(node), Properties(map_.xml(), node), class_of(node)};
  if (layers_.reading == Reading::format_1) {
    object.outline = box(point_of(node, "width", "height"));
    object.outline.anchor = {};
  } else {
    read_as_shown(placed, object);
  }
  object.outline.move(point_of(node, "x", "y") + placed.offset);
  object.outline.measure_in(layers_.tile_size);
  object.outline.move(Point{-1.0 * layers_.origin.x, -1.0 * layers_.origin.y});
  return object;
}

void ObjectReader::read_as_shown(const LayerObject& placed, Object& object) {
  Instance instance{placed.node};
  const Tilesets* tilesets = &tilesets_;
  if (const Template* source = template_of(placed.node)) {
    instance.original = source->file.root().child("object");
    object.properties.fill_from(Properties(source->file.xml(), instance.original));
    if (object.class_name.empty()) object.class_name = class_of(instance.original);
    if (!placed.node.attribute("gid")) tilesets = &source->tilesets;
  }
  if (instance["gid"].as_uint() != 0) {
    read_stamp(instance, *tilesets, object);
  } else {
    read_shape(instance, object);
  }
  classes_.give_defaults(object.class_name, object.properties);
  object.outline.turn(instance["rotation"].as_double());
  object.hidden = placed.hidden || is_hidden(instance["visible"], instance["opacity"]);
}

const ObjectReader::Template* ObjectReader::template_of(pugi::xml_node node) {
  const std::string link = node.attribute("template").value();
  if (link.empty()) return nullptr;
  if (!templates_.contains(link)) {
    File file = map_.follow(node, "template", "template");
    Tilesets tilesets(file, classes_);
    templates_.emplace(link, Template{std::move(file), std::move(tilesets)});
  }
  return &templates_.at(link);
}

}  // namespace othismos::tiled
