#include "server/content/drawing_check.h"

#include <fmt/format.h>

#include "server/match/replay.h"
#include "shared/drawing_limits.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"
#include "tests/support/costly_art.h"

namespace othismos {
namespace {

std::string art_faults(const std::map<std::string, std::string>& files) {
  Faults faults;
  check_drawings({.files = files, .from_folder = true}, faults);
  return fmt::format("{}", fmt::join(faults.remarks(), "\n"));
}

std::string fault_of_drawing(const std::string& svg,
                             const std::string& path = "art/icons/mine.svg") {
  return art_faults({{path, svg}});
}

std::string many(int count, const std::string& part) {
  std::string all;
  while (count-- > 0) all += part;
  return all;
}

std::string picture_of(const std::string& link) {
  return svg_of(R"(<image width="64" height="64" href=")" + link + R"("/>)");
}

std::vector<std::pair<std::string, std::string>> refused_drawings() {
  const std::string path = R"(<path id="p" d="M0 0)" + many(2000, "L9 9") + R"("/>)";
  return {
      {endless_noise(), "<feTurbulence> can take a client too long"},
      {replaced(endless_noise(), R"(filter="url)", R"(style="fill:red; filter: url)"),
       "<feTurbulence>"},
      {replaced(endless_noise(), "<feTurbulence", "<s:feTurbulence"), "<feTurbulence>"},
      {vast_pattern(), "<pattern>"},
      {svg_of(R"svg(<marker id="m"/><path d="M0 0L9 9" marker-mid="url('#m')"/>)svg"), "<marker>"},
      {doubling_uses(15), "over 10000 elements"},
      {svg_of(R"(<g id="a"><use href="#a"/></g>)"), "one uses itself"},
      {svg_of(many(50, "<g>") + many(50, "</g>")), "nested over 40 deep"},
      {svg_of(R"(<path d="M0 0)" + many(3500, "L9 9") + R"("/>)"), "the paths are too intricate"},
      {svg_of(path + many(3, R"(<use href="#p"/>)")), "the paths are too intricate"},
      {svg_of(R"(<text id="t">)" + many(30000, "a") + "</text>" + many(40, R"(<use href="#t"/>)")),
       "over 1024 KiB of shapes"},
      {svg_of(many(101, R"(<g opacity=".5"/>)")), "over 100 translucent parts"},
      {svg_of(R"(<g filter=")" + many(21, "blur(2px) ") + R"("/>)"), "over 20 filter steps"},
      {svg_of(R"(<g stroke-dasharray="1e-5"><path d="M0 0H64"/></g>)"), "dashes are too fine"},
      {svg_of(R"svg(<mask id="m"/><style>* { mask: url(#m) }</style>)svg"), "only to gradients"},
      {svg_of("<style>* { filter: blur(9px) }</style>"), "a style sheet can't have filter"},
      {R"(<!DOCTYPE svg [<!ENTITY a "b">]>)" + svg_of("<text>&a;</text>"), "<!ENTITY"},
      {svg_of(R"(<xi:include href="other.svg"/>)"), "can't include other files"},
      {picture_of("photo.png"), "it links to \"photo.png\""},
      {svg_of(R"(<use xlink:href="other.svg#a"/>)"), "it links to \"other.svg#a\""},
      {picture_of("data:image/svg+xml,a"), "must be a PNG"},
      // 16384 × 16384.
      {picture_of("data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAQAAAAEAACAYAAAA"), "2048 × 2048"},
      {svg_of("<!--" + std::string(largest_drawing, 'x') + "-->"), "may be 256 KiB"},
      {"<html/>", "expected <svg>"}};
}

TEST_CASE("A drawing that would be costly or blank is refused, by its name and its cause") {
  for (const auto& [svg, cause] : refused_drawings()) {
    CHECK_THAT(fault_of_drawing(svg), StartsWith("art/icons/mine.svg") && Contains(cause));
  }
}

TEST_CASE("A drawing's stated size is limited only where a client goes by it") {
  const std::string size = GENERATE(R"(width="16000" height="64")", R"(width="9" height="20in")");
  CHECK_THAT(fault_of_drawing(svg_of("", size), "art/wall.svg"), Contains("may be 1280 pixels"));
  CHECK(fault_of_drawing(svg_of("", size)).empty());
}

TEST_CASE("A drawing as an editor saves it passes") {
  CHECK(fault_of_drawing(R"(<?xml version="1.0"?><!DOCTYPE svg PUBLIC "a" "b">)" + svg_of(R"svg(
      <sodipodi:namedview inkscape:zoom="4"/>
      <metadata><dc:type rdf:resource="http://purl.org/dc/dcmitype/StillImage"/></metadata>
      <style>.a { fill: url(#shade) }</style>
      <defs>
        <linearGradient id="stops"><stop offset="0"/></linearGradient>
        <radialGradient id="shade" xlink:href="#stops"/>
        <clipPath id="clip"><circle r="30"/></clipPath>
        <filter id="soft"><feGaussianBlur stdDeviation="2"/></filter>
        <pattern id="unused"/><marker id="unused-too"/>
      </defs>
      <g clip-path="url(#clip)" style="opacity:0.8;stroke-dasharray:none;filter:url(#soft)">
        <path class="a" d="M0 0H64V64z" stroke-dasharray="4 2"/>
        <image href="data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAA"/>
      </g>)svg"))
            .empty());
}

TEST_CASE("A content may have only so many drawings") {
  std::map<std::string, std::string> files;
  while (files.size() < most_drawings)
    files[fmt::format("art/icons/{}.svg", files.size())] = "<svg/>";
  CHECK(art_faults(files).empty());
  files[GENERATE(as<std::string>{}, "art/icons/last.svg", "art/clips/last.toml")] = "<svg/>";
  CHECK(art_faults(files) == "art: there are 2001 drawings and TOML files, and may be 2000");
}

TEST_CASE("A content may have no more sounds, effects or regions than a client reads") {
  const auto [prefix, kib] = GENERATE(table<std::string, std::size_t>(
      {{"sounds/", 512}, {"sounds/ambience", 64}, {"effects/", 128}, {"regions/", 64}}));
  std::map<std::string, std::string> files;
  for (const char* name : {"a", "b", "c", "d"})
    files["art/" + prefix + name + ".toml"] = std::string(kib * 1024 / 4, '#');
  CHECK(art_faults(files).empty());
  files.begin()->second += '#';
  CHECK(art_faults(files) ==
        fmt::format("art: the files {}* come to {} KiB, and may be {}", prefix, kib + 1, kib));
}

TEST_CASE("Every costly drawing is named in one run") {
  CHECK_THAT(art_faults({{"art/a.svg", endless_noise()}, {"art/b.svg", vast_pattern()}}),
             Contains("art/a.svg:1: <feTurbulence>") && Contains("art/b.svg:1: <pattern>"));
}

TEST_CASE("A stored content loads though its art would now be refused") {
  Bundle bundle = shipped_bundle();
  bundle.files["art/icons/noise.svg"] = endless_noise();
  CHECK(drawings_in(load_edition(bundle_of(encode(bundle)))->bundle).at("icons/noise") ==
        endless_noise());
}

}  // namespace
}  // namespace othismos
