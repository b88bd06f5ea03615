#include "shared/staging/rig.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "shared/reading/words.h"
#include "shared/reading/xml.h"

namespace othismos {
namespace {

constexpr std::size_t most_parts = 48;
// Ten men's heights.
constexpr float farthest_point = 2000;

template <std::size_t count>
std::array<float, count> numbers_in(const XmlFile& file, pugi::xml_node node, const char* name) {
  const std::vector<std::string> words = split(node.attribute(name).value(), " ,\t");
  std::array<float, count> numbers{};
  bool sound = words.size() == count;
  for (std::size_t at = 0; sound && at < count; ++at) {
    const std::string_view word = words[at];
    const auto [end, error] = std::from_chars(word.begin(), word.end(), numbers[at]);
    sound = error == std::errc{} && end == word.end() && std::abs(numbers[at]) <= farthest_point;
  }
  if (!sound) {
    file.where(node).fail("a rig's {} must be {} numbers from -{} to {}", name, count,
                          farthest_point, farthest_point);
  }
  return numbers;
}

// A middle and a size.
std::optional<std::array<float, 3>> spot_in(const XmlFile& file, pugi::xml_node node,
                                            const char* name) {
  if (!node.attribute(name)) return std::nullopt;
  const auto spot = numbers_in<3>(file, node, name);
  if (spot[2] < 1) file.where(node).fail("the last number of {} must be 1 or more", name);
  return spot;
}

std::string markup_of(pugi::xml_node node) {
  std::ostringstream text;
  node.print(text, "", pugi::format_raw);
  return text.str();
}

bool is_part(pugi::xml_node node) {
  return std::string_view(node.name()) == "g" && !node.attribute("data-pivot").empty();
}

bool is_painted(pugi::xml_node node) {
  constexpr std::array<std::string_view, 14> painted{
      "g",        "a",       "use",  "path",  "rect", "circle", "ellipse",
      "polyline", "polygon", "line", "image", "text", "svg",    "switch"};
  return std::ranges::count(painted, node.name()) > 0;
}

RigPart read_part(const XmlFile& file, pugi::xml_node node) {
  RigPart part{.name = node.attribute("id").value(),
               .parent = node.attribute("data-parent").value(),
               .pivot = numbers_in<2>(file, node, "data-pivot"),
               .hidden = node.attribute("data-hidden").as_bool(),
               .blazon = spot_in(file, node, "data-blazon"),
               .over = node.attribute("data-over").value(),
               .under = node.attribute("data-under").value(),
               .body = node.attribute("data-for").value()};
  if (part.name.empty() || part.name == "root")
    file.where(node).fail("a part needs an id, and not \"root\"");
  if (part.hidden) node.remove_attribute("display");
  part.markup = markup_of(node);
  return part;
}

// With no size of its own, it fills whatever box it is given.
std::string opening_tag(pugi::xml_node root) {
  pugi::xml_document bare;
  pugi::xml_node tag = bare.append_child("svg");
  for (const pugi::xml_attribute attribute : root.attributes()) tag.append_copy(attribute);
  for (const char* name : {"width", "height", "x", "y"}) tag.remove_attribute(name);
  const std::string empty = markup_of(tag);
  return empty.substr(0, empty.rfind('/')) + ">";
}

void add_to_rest(Rig& rig, pugi::xml_node node) {
  const auto rest = std::ranges::find(rig.parts, "rest", &RigPart::name);
  (rest == rig.parts.end() ? rig.parts.emplace_back(RigPart{"rest"}) : *rest).markup +=
      markup_of(node);
}

}  // namespace

std::string Rig::drawing_of(const RigPart& part) const {
  std::string others;
  if (part.markup.find('#', part.markup.find("href")) != std::string::npos ||
      part.markup.find("url(") != std::string::npos) {
    // What it refers to may lie in another part.
    for (const RigPart& other : parts) others += &other == &part ? "" : other.markup;
  }
  return fmt::format("{}<defs>{}</defs>{}</svg>", opening, others, part.markup);
}

std::optional<Rig> read_rig(std::string_view svg, const std::string& file_name) {
  if (svg.find("data-pivot") == std::string_view::npos) return std::nullopt;
  const XmlFile file(svg, file_name, "svg");
  const pugi::xml_node root = file.root();
  if (!root.find_child(is_part)) return std::nullopt;
  Rig rig{.view = numbers_in<4>(file, root, "viewBox"),
          .bust = spot_in(file, root, "data-bust"),
          .motion = root.attribute("data-motion").value(),
          .strike = root.attribute("data-strike").value(),
          .shoot = root.attribute("data-shoot").value(),
          .missile = root.attribute("data-missile").value(),
          .hides = split(root.attribute("data-hides").value(), " ,"),
          .two_handed = root.attribute("data-two-handed").as_bool(),
          .opening = opening_tag(root)};
  if (rig.view[2] < 1 || rig.view[3] < 1) file.where(root).fail("the rig's viewBox is empty");
  for (const pugi::xml_node node : root.children()) {
    if (is_part(node)) {
      rig.parts.push_back(read_part(file, node));
    } else if (is_painted(node)) {
      add_to_rest(rig, node);
    } else if (node.type() == pugi::node_element) {
      rig.opening += markup_of(node);
    }
    if (rig.parts.size() > most_parts) file.where(node).fail("a rig may have {} parts", most_parts);
  }
  return rig;
}

}  // namespace othismos
