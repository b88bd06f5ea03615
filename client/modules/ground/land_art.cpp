#include "client/modules/ground/land_art.h"

#include "client/paint/digest.h"
#include "client/paint/repaint.h"
#include "shared/drawing_limits.h"
#include "shared/staging/view_box.h"

namespace othismos {
namespace {

// A shipped terrain drawing stands for a style only while it is as it was shipped, so that a maker
// who redraws it sees their own.
template <typename Style>
struct StockDrawing {
  const char* name;
  std::uint32_t fingerprint;
  Style style;
};

constexpr std::array<StockDrawing<LandFloor>, 11> stock_floors{{
    {"terrain/open", 0x4212E8BD, LandFloor::open},
    {"terrain/sand", 0xD976E860, LandFloor::sand},
    {"terrain/cave-floor", 0x8673535C, LandFloor::cave},
    {"terrain/road", 0x1024D0C6, LandFloor::road},
    {"terrain/flagstones", 0xD4BE7093, LandFloor::paving},
    {"terrain/bridge", 0x6726813E, LandFloor::bridge},
    {"terrain/shallows", 0xB6A1BAF6, LandFloor::shallows},
    {"terrain/water", 0x7B9670D1, LandFloor::water},
    {"terrain/chasm", 0xCB9EC998, LandFloor::chasm},
    {"terrain/wall", 0xEE7772DE, LandFloor::wall},
    {"terrain/cave-wall", 0x5CCBE9A2, LandFloor::cliff},
}};

constexpr std::array<StockDrawing<LandProp>, 16> stock_props{{
    {"terrain/forest", 0xB49C9BDA, LandProp::forest},
    {"terrain/brush", 0xBD0D8B9E, LandProp::brush},
    {"terrain/vines", 0x4D8E21B8, LandProp::vines},
    {"terrain/rubble", 0x3DD318FB, LandProp::rubble},
    {"terrain/hill", 0xD3FDFB55, LandProp::hill},
    {"terrain/rock", 0xA212DE48, LandProp::rock},
    {"terrain/stalagmite", 0x62BFD29D, LandProp::stalagmite},
    {"terrain/column", 0x3271D2F4, LandProp::column},
    {"terrain/shrine", 0x63EF60D5, LandProp::shrine},
    {"terrain/house", 0x5B1FC625, LandProp::house},
    {"terrain/blaze", 0x33E30986, LandProp::blaze},
    {"terrain/ashes", 0xFFF6833B, LandProp::ashes},
    {"terrain/brazier", 0xC40FFBC8, LandProp::brazier},
    {"terrain/shut-door", 0x454C9DA6, LandProp::shut_door},
    {"terrain/open-door", 0xE1385F79, LandProp::open_door},
    {"terrain/stakes", 0x9CA8BEF7, LandProp::stakes},
}};

// FNV-1a, without white space, which a checkout may change.
std::uint32_t fingerprint_of(std::string_view svg) {
  std::uint32_t all = 2166136261U;
  for (const unsigned char letter : svg) {
    if (letter > ' ') all = (all ^ letter) * 16777619U;
  }
  return all;
}

template <typename Style, std::size_t count>
std::map<std::string, Style> unchanged(const std::array<StockDrawing<Style>, count>& stock,
                                       const ArtFiles& files) {
  std::map<std::string, Style> styles;
  for (const auto& [name, fingerprint, style] : stock) {
    if (!files.has(name) || fingerprint_of(files[name]) == fingerprint) styles[name] = style;
  }
  return styles;
}

// Empty if it has none, or one that reaches over four tiles from the feet.
Box prop_view_box(std::string_view svg) {
  const auto [x, y, width, height] = view_box_in(svg);
  const Box view(x, y, width, height);
  const Box most = Box::around({}, 8 * drawn_tile.x);
  return most.holds({view.x, view.y}) && most.holds({view.right(), view.bottom()}) ? view : Box();
}

}  // namespace

LandArt::LandArt(const ArtFiles& files)
    : floors_(unchanged(stock_floors, files)), props_(unchanged(stock_props, files)) {
  // The client's own come first, to stand in for any of a content's that is faulty.
  add_styles(ArtFiles());
  add_styles(ArtFiles(files.served(), nullptr));
  for (const std::string& name : files.under("land/")) {
    const PropDrawing prop{files[name], prop_view_box(files[name]), digest(files[name])};
    const auto family = family_of(name);
    if (family && prop.view.width >= 1 && prop.view.height >= 1) families_[*family].push_back(prop);
  }
}

void LandArt::add_styles(const ArtFiles& files) {
  const std::string folder = "regions/";
  std::size_t bytes_left = region_budget.bytes;
  for (const std::string& name : files.under(folder)) {
    if (!name.ends_with(".toml") || files[name].size() > bytes_left) continue;
    bytes_left -= files[name].size();
    Faults faults;
    LandStyle style{read_region(files[name], name, faults), digest(files[name])};
    if (faults.count() == 0)
      styles_[name.substr(0, name.rfind('.')).substr(folder.size())] = std::move(style);
  }
}

const LandStyle* LandArt::style(const std::string& region) const {
  const auto found = styles_.find(region);
  return found == styles_.end() ? nullptr : &found->second;
}

LandFloor LandArt::floor_drawn_as(const std::string& drawing) const {
  if (drawing.empty()) return LandFloor::open;
  const auto found = floors_.find(drawing);
  return found == floors_.end() ? LandFloor::flat : found->second;
}

LandProp LandArt::prop_drawn_as(const std::string& drawing) const {
  if (drawing.empty()) return LandProp::none;
  const auto found = props_.find(drawing);
  return found == props_.end() ? LandProp::flat : found->second;
}

const PropDrawing* LandArt::prop(std::string_view family, float luck) const {
  const auto found = families_.find(family);
  if (found == families_.end()) return nullptr;
  const std::vector<PropDrawing>& all = found->second;
  return &all[static_cast<std::size_t>(luck * static_cast<float>(all.size())) % all.size()];
}

std::string prop_svg(const PropDrawing& prop, const RegionColours& colours, float shade) {
  std::array changes{Repainting{0x565A2B, colours.leaf},
                     Repainting{0x3E4220, darker(colours.leaf, 0.35F).rgb},
                     Repainting{0x262814, darker(colours.leaf, 0.65F).rgb},
                     Repainting{0x8A8C48, mixed({colours.leaf}, {0xE6E48A}, 0.4F).rgb},
                     Repainting{0x9A6238, colours.rock},
                     Repainting{0x4B311F, darker(colours.rock, 0.58F).rgb},
                     Repainting{0xBA906A, lighter(colours.rock, 0.36F).rgb},
                     Repainting{0xB5502A, colours.roof},
                     Repainting{0x7A3420, darker(colours.roof, 0.4F).rgb},
                     Repainting{0x80222B, colours.trim},
                     Repainting{0xE8CE9C, 0xE8CE9C},
                     Repainting{0xF4E6C6, 0xF4E6C6}};
  for (Repainting& change : changes) change.to = darker(change.to, shade).rgb;
  return repainted(prop.svg, changes);
}

}  // namespace othismos
