#include "server/content/drawing_check.h"

#include <sodium.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <set>

#include "server/content/art_totals.h"
#include "server/content/rule_words.h"
#include "shared/drawing_limits.h"
#include "shared/reading/xml.h"
#include "shared/staging/rig.h"
#include "shared/text.h"

namespace othismos {
namespace {

using Node = pugi::xml_node;

// A part counts each time that it is used. At any of these, a world's map takes about a second.
constexpr int most_elements = 10'000;
constexpr std::size_t most_markup = 1 << 20;
// Any edge of a path may cross any other, so paths cost the squares of their lengths, added up.
constexpr std::size_t most_numbers_in_a_path = 7000;
constexpr std::size_t longest_sheet = 16 << 10;
constexpr int most_layers = 100;
constexpr int most_filter_steps = 20;
constexpr int most_nesting = 40;
constexpr double most_dashes = 200'000;
constexpr unsigned largest_picture_side = 2048;

// These are drawn only where something refers to them.
const std::set<std::string_view> definitions{
    "defs",   "symbol",  "clipPath",       "mask",           "filter",
    "marker", "pattern", "linearGradient", "radialGradient", "metadata"};
// What these cost depends on numbers within them, or on the shapes that they are put on.
const std::set<std::string_view> unbounded{"pattern",           "marker",
                                           "feTurbulence",      "feMorphology",
                                           "feConvolveMatrix",  "feSpecularLighting",
                                           "feDiffuseLighting", "feImage",
                                           "feDisplacementMap", "feTile"};

std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::vector<double> magnitudes_in(std::string_view text) {
  std::vector<double> numbers;
  for (const char* at = text.begin(); at != text.end();) {
    double number = 0;
    const bool digit = (*at >= '0' && *at <= '9') || *at == '.';
    const char* end = digit ? std::from_chars(at, text.end(), number).ptr : at;
    if (end != at) numbers.push_back(number);
    at = std::max(end, at + 1);
  }
  return numbers;
}

// What each url(...) holds.
std::vector<std::string> urls_in(std::string_view text) {
  std::vector<std::string> urls;
  for (std::size_t at = 0; (at = text.find("url(", at)) != std::string_view::npos;) {
    const std::size_t end = text.find(')', at);
    std::string url(text.substr(at + 4, end - at - 4));
    std::erase_if(url, [](char letter) { return mentions("\"' \t\r\n", {&letter, 1}); });
    urls.push_back(url);
    at = end;
  }
  return urls;
}

// An element's attributes, and over them what its `style` says.
std::map<std::string, std::string> properties_of(Node element) {
  std::map<std::string, std::string> properties;
  for (const pugi::xml_attribute attribute : element.attributes())
    properties[std::string(local_name(attribute.name()))] = attribute.value();
  properties.erase("style");
  for (const std::string& rule : split(element.attribute("style").value(), ";")) {
    if (const std::size_t colon = rule.find(':'); colon != std::string::npos)
      properties[trimmed(rule.substr(0, colon))] = trimmed(rule.substr(colon + 1));
  }
  return properties;
}

// Walks a drawing as a renderer would, following its references, and adds up the work.
class DrawingWalk {
 public:
  explicit DrawingWalk(const XmlFile& file) : file_(file) {}

  void check() {
    const std::vector<Node> all = elements();
    for (const Node element : all) ids_.try_emplace(element.attribute("id").value(), element);
    for (const Node element : all) {
      const std::string_view name = local_name(element.name());
      if (name == "style") check_sheet(element);
      if (name == "include") file_.where(element).fail("a drawing can't include other files");
    }
    draw(file_.root(), 0, 0);
  }

 private:
  std::vector<Node> elements() const {
    std::vector<Node> all{file_.root()};
    file_.root().find_node([&](Node node) {
      if (node.type() == pugi::node_element) all.push_back(node);
      return false;
    });
    return all;
  }

  // Which elements a rule reaches is not worked out, so it may ask for nothing that is costly.
  void check_sheet(Node style) {
    const Where where = file_.where(style);
    std::string sheet;
    for (const Node text : style.children()) sheet += text.value();
    sheet_bytes_ += sheet.size();
    if (sheet_bytes_ > longest_sheet)
      where.fail("a drawing's style sheets may be {} KiB", longest_sheet >> 10);
    for (const char* word : {"@import", "filter", "dasharray"}) {
      if (mentions(sheet, word))
        where.fail("a style sheet can't have {}: export with styles as attributes", word);
    }
    for (const std::string& url : urls_in(sheet)) {
      if (!std::string_view(target_of(url, style).name()).ends_with("Gradient"))
        where.fail("a style sheet can refer only to gradients: export with styles as attributes");
    }
  }

  // `dash` is the length of an inherited dash and its gap, or 0 for a solid line.
  void draw(Node element, int depth, double dash) {
    const std::string_view name = local_name(element.name());
    if (unbounded.contains(name))
      file_.where(element).fail("<{}> can take a client too long to draw: use plain shapes", name);
    if (depth > most_nesting)
      file_.where(element).fail("parts are nested over {} deep, or one uses itself", most_nesting);
    const auto properties = properties_of(element);
    for (const pugi::xml_attribute one : element.attributes())
      markup_ += std::strlen(one.name()) + std::strlen(one.value());
    if (name.starts_with("fe")) ++filter_steps_;
    if (const auto dashes = properties.find("stroke-dasharray"); dashes != properties.end())
      dash = mean_of(magnitudes_in(dashes->second)) * 2;
    for (const auto& [key, value] : properties) {
      count(key, value, dash);
      if (key == "href" && name != "a") follow_link(element, value, depth, dash);
      for (const std::string& url : urls_in(value)) draw(target_of(url, element), depth + 1, 0);
    }
    ++elements_;
    check_totals(element);
    for (const Node child : element.children()) {
      markup_ += 1 + std::strlen(child.value());
      if (child.type() == pugi::node_element && !definitions.contains(local_name(child.name())))
        draw(child, depth + 1, dash);
    }
  }

  static double mean_of(const std::vector<double>& numbers) {
    double mean = 0;
    for (const double number : numbers) mean += number / static_cast<double>(numbers.size());
    return mean;
  }

  void count(const std::string& key, const std::string& value, double dash) {
    static const std::set<std::string_view> extents{"d",  "points", "width", "height", "r", "rx",
                                                    "ry", "x1",     "y1",    "x2",     "y2"};
    if (key == "d" || key == "points") {
      const std::size_t numbers = magnitudes_in(value).size();
      crossings_ += numbers * numbers;
    }
    if (key == "opacity" && mean_of(magnitudes_in(value)) < 1) ++layers_;
    if (key == "mask" && value != "none") ++layers_;
    // A function such as blur() is a step. The steps of a url() are counted where they stand.
    if (key == "filter")
      filter_steps_ += std::ranges::count(value, '(') - std::ssize(urls_in(value));
    // An outline is no more than a few times as long as its numbers add up to.
    if (dash > 0 && extents.contains(key)) {
      for (const double number : magnitudes_in(value)) dashes_ += number / dash;
    }
  }

  void check_totals(Node element) const {
    const auto refuse = [&](const std::string& excess) {
      file_.where(element).fail("the drawing has over {}, counting each use of a part", excess);
    };
    if (elements_ > most_elements) refuse(fmt::format("{} elements", most_elements));
    if (markup_ > most_markup) refuse(fmt::format("{} KiB of shapes", most_markup >> 10));
    if (layers_ > most_layers)
      refuse(fmt::format("{} translucent parts, masks and pictures", most_layers));
    if (filter_steps_ > most_filter_steps)
      refuse(fmt::format("{} filter steps", most_filter_steps));
    if (crossings_ > most_numbers_in_a_path * most_numbers_in_a_path)
      file_.where(element).fail(
          "the paths are too intricate: simplify the longest, or break it up");
    if (dashes_ > most_dashes)
      file_.where(element).fail("the dashes are too fine for the length of their lines");
  }

  void follow_link(Node element, const std::string& link, int depth, double dash) {
    if (link.starts_with("data:")) return check_picture(element, link);
    draw(target_of(link, element), depth + 1, dash);
  }

  // An empty node for an id that the drawing lacks, which draws as nothing.
  Node target_of(const std::string& link, Node element) const {
    if (!link.starts_with('#')) {
      file_.where(element).fail(
          "it links to \"{:.60}\", but players are sent only the drawing: embed it, or trace it",
          link);
    }
    const auto found = ids_.find(link.substr(1));
    return found == ids_.end() || found->first.empty() ? Node() : found->second;
  }

  // A PNG's size is in its first 24 bytes.
  void check_picture(Node element, std::string_view link) {
    constexpr std::string_view start = "data:image/png;base64,";
    std::array<unsigned char, 24> head{};
    const std::string_view text = link.starts_with(start) ? link.substr(start.size(), 32) : "";
    if (!text.starts_with("iVBORw0KGg") ||
        sodium_base642bin(head.data(), head.size(), text.data(), text.size(), nullptr, nullptr,
                          nullptr, sodium_base64_VARIANT_ORIGINAL) != 0)
      file_.where(element).fail("an embedded picture must be a PNG");
    for (const std::size_t at : {16, 20}) {
      unsigned side = 0;
      for (std::size_t byte = at; byte < at + 4; ++byte) side = side << 8U | head[byte];
      if (side > largest_picture_side)
        file_.where(element).fail("an embedded picture may be {0} × {0}", largest_picture_side);
    }
    ++layers_;
  }

  const XmlFile& file_;
  std::map<std::string, Node> ids_;
  int elements_ = 0;
  int layers_ = 0;
  std::ptrdiff_t filter_steps_ = 0;
  std::size_t crossings_ = 0;
  std::size_t markup_ = 0;
  std::size_t sheet_bytes_ = 0;
  double dashes_ = 0;
};

void check_stated_size(const XmlFile& file) {
  static const std::map<std::string_view, double> pixels_in{
      {"in", 96},       {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96 / 72.},
      {"pc", 96 / 6.0}, {"em", 12},        {"ex", 6}};
  for (const char* side : {"width", "height"}) {
    const std::string stated = trimmed(file.root().attribute(side).value());
    const std::vector<double> numbers = magnitudes_in(stated);
    double pixels = numbers.empty() ? 0 : numbers.front();
    for (const auto& [unit, size] : pixels_in) pixels *= stated.ends_with(unit) ? size : 1;
    if (pixels > largest_stated_side)
      file.where(file.root())
          .fail("its {} is {}, and may be {} pixels", side, stated, largest_stated_side);
  }
}

void check_drawing(const Bundle& bundle, const std::string& path, Faults& faults) {
  const Where where{bundle.name_of(path)};
  const std::string& bytes = bundle.files.at(path);
  if (bytes.size() > largest_drawing) where.fail("a drawing may be {} KiB", largest_drawing >> 10);
  const XmlFile file(bytes, where.file, "svg");
  // UTF-16 would hide what is looked for next.
  if (bytes.find('\0') != std::string::npos) where.fail("save the drawing as UTF-8");
  // A client's parser acts on these, and the one here does not.
  for (const char* markup : {"<!ENTITY", "<!ATTLIST", "<?xml-stylesheet"}) {
    if (mentions(bytes, markup))
      where.fail("a drawing can't have {}: save it as plain SVG", markup);
  }
  if (std::filesystem::path(path).parent_path() == "art") check_stated_size(file);
  DrawingWalk(file).check();
  if (const auto rig = read_rig(bytes, where.file)) {
    faults.mention({file.where(file.root()), "motion", rig->motion});
    faults.mention({file.where(file.root()), "drawing", rig->missile});
  }
}

}  // namespace

void check_drawings(const Bundle& bundle, Faults& faults) {
  if (!bundle.from_folder) return;
  for (const auto& file : bundle.files) {
    if (file.first.starts_with("art/") && extension_of(file.first) == ".svg")
      faults.attempt([&] { check_drawing(bundle, file.first, faults); });
  }
  check_art_totals(bundle, faults);
}

}  // namespace othismos
