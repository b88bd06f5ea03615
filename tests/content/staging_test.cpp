// What `check` says of rigs, clips and the other files that only a client reads.

#include "shared/reading/fields.h"
#include "shared/staging/rig.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

auto edition_with_art(const std::string& path, const std::string& text) {
  Bundle bundle = shipped_bundle();
  bundle.files["art/" + path] = text;
  return load_edition(bundle);
}

std::string rig_around(const std::string& inside, const std::string& view = "-50 -100 100 100") {
  return fmt::format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='{}'>\n{}</svg>", view,
                     inside);
}

TEST_CASE("A faulty rig is refused, with its line and the cause") {
  std::string too_many;
  for (int part = 0; part < 49; ++part)
    too_many += fmt::format("<g id='p{}' data-pivot='0 0'/>", part);
  const std::vector<std::pair<std::string, std::string>> faulty{
      {rig_around("<g id='arm' data-pivot='3'/>"), ":2: a rig's data-pivot must be 2 numbers"},
      {rig_around("<g id='arm' data-pivot='nan 0'/>"), ":2: a rig's data-pivot must be 2 numbers"},
      {rig_around("<g data-pivot='0 0'/>"), ":2: a part needs an id"},
      {rig_around("<g id='arm' data-pivot='0 0' data-blazon='0 0 0'/>"), ":2: the last number"},
      {rig_around("<g id='arm' data-pivot='0 0'/>", "0 0 0 9"), ":1: the rig's viewBox is empty"},
      {rig_around(too_many), ":2: a rig may have 48 parts"}};
  for (const auto& [svg, fault] : faulty) {
    CHECK_THROWS_WITH(read_rig(svg, "mine.svg"), StartsWith("mine.svg" + fault));
  }
  CHECK_THROWS_WITH(edition_with_art("figures/mine.svg", faulty.front().first),
                    Contains("art/figures/mine.svg" + faulty.front().second));
}

TEST_CASE("What a rig shows outside its parts is kept, as one more") {
  const Rig rig =
      read_rig(rig_around("<defs><path id='d'/></defs><circle r='1'/>"
                          "<g id='arm' data-pivot='1.5, -2'><path d='M0 0'/></g><rect/>"),
               "")
          .value();
  REQUIRE(rig.parts.size() == 2);
  CHECK(rig.parts[0].name == "rest");
  CHECK(rig.parts[0].markup == R"(<circle r="1"/><rect/>)");
  CHECK(rig.parts[1].pivot == std::array{1.5F, -2.F});
  CHECK_THAT(rig.drawing_of(rig.parts[1]), Contains(R"(<path id="d"/>)") && !Contains("circle"));
}

TEST_CASE("A faulty clip is refused, with its line and the cause") {
  const auto [poses, fault] = GENERATE(table<std::string, std::string>(
      {{"{ at = 2 }", "at must be a number from 0 to 1"},
       {"{ at = 0.5 }, { at = 0.2 }", "this pose is earlier than the one before it"},
       {"{ at = 0, trun = { head = 3 } }", "unknown key \"trun\""},
       {"{ at = 0, move = { head = [3] } }", "head must have 2 entries, not 1"},
       {"", "poses must have 1 to 64 entries"}}));
  CHECK_THROWS_WITH(
      edition_with_art("clips/mine.toml", "[idle]\nseconds = 1\nposes = [" + poses + "]"),
      Contains("art/clips/mine.toml:3: " + fault));
}

TEST_CASE("Each kind of file that only a client reads is checked by its own reader") {
  const std::string file =
      GENERATE("effects/mine.toml", "regions/mine.toml", "scores/mine.toml", "sounds/mine.toml");
  CHECK_THROWS_WITH(edition_with_art(file, "\nmisspelt = 1"), Contains("art/" + file + ":"));
}

TEST_CASE("A key that is too deep to parse is refused, and other dots are not") {
  const std::string part = GENERATE(".a", R"( . "x\",=")", ".'#'");
  std::string key = "a";
  for (int depth = 0; depth < 100'000; ++depth) key += part;
  CHECK_THROWS_WITH(parse_toml("\n" + key + " = 1", "deep.toml"),
                    "deep.toml:2: a key may have 32 dots");
  CHECK(parse_toml("# " + std::string(80, '.') + "\na.b.c = 'Hm. So. Be. It.'", "").size() == 1);
}

TEST_CASE("A content's clips are sent with its library, as they were written") {
  const std::string text = "like = \"man\"\r\n";
  const wire::Library library = library_of(*edition_with_art("clips/mine.TOML", text));
  const auto sent = std::ranges::find(library.assets(), "clips/mine.toml", &wire::Asset::name);
  REQUIRE(sent != library.assets().end());
  CHECK(sent->text() == text);
}

}  // namespace
}  // namespace othismos
