// What a client does with the art that it is sent.
#include "client/art/art.h"

#include "client/art/rasteriser.h"
#include "server/content/bundle.h"
#include "shared/drawing_limits.h"
#include "shared/replay_file.h"
#include "tests/support/catch.h"
#include "tests/support/costly_art.h"
#include "tests/support/guest.h"
#include "tests/support/process.h"

namespace othismos {
namespace {

using Drawn = Rasteriser::Outcome;

Rasteriser::Result rasterised(Rasteriser& rasteriser, const std::string& svg, RasterSize size) {
  rasteriser.begin(svg, size);
  return rasteriser.await(Rasteriser::Deadline::clock::now() + std::chrono::minutes(2)).value();
}

TEST_CASE("A drawing that needs too much is given up, and the next is drawn") {
  const auto [svg, outcome] =
      GENERATE(table<std::string, Drawn>({{endless_noise(), Drawn::too_slow},
                                          {vast_pattern(), Drawn::failed},
                                          {"<s", Drawn::failed}}));
  Rasteriser rasteriser;
  CHECK(rasterised(rasteriser, svg, {64, 64}).outcome == outcome);
  CHECK(rasterised(rasteriser, plain_square("102030"), {1, 1}).pixels ==
        std::vector<std::uint8_t>{0x10, 0x20, 0x30, 0xFF});
}

TEST_CASE("Nobody has to wait for a slow drawing") {
  Rasteriser rasteriser;
  rasteriser.begin(endless_noise(), {64, 64});
  CHECK_FALSE(rasteriser.await(Rasteriser::Deadline::clock::now()));
  CHECK(rasterised(rasteriser, plain_square("102030"), {1, 1}).outcome == Drawn::drawn);
}

TEST_CASE("A drawing that states a huge size is shrunk") {
  Rasteriser rasteriser;
  CHECK(rasterised(rasteriser, svg_of("", R"(width="16000" height="8000")"), {}).stated ==
        RasterSize{1280, 640});
}

TEST_CASE("Every shipped drawing is within the limits on a 4K screen") {
  Rasteriser rasteriser;
  const Bundle bundle = shipped_bundle();
  for (const auto& [name, svg] : drawings_in(bundle)) {
    INFO(name);
    const RasterSize size =
        name.starts_with("worlds/") ? RasterSize{2688, 1728} : RasterSize{528, 528};
    CHECK(rasterised(rasteriser, std::string(svg), size).outcome == Drawn::drawn);
  }
}

TEST_CASE("A client takes no more art than a content may have") {
  ArtInbox inbox;
  const auto taken = [&](std::size_t count, std::size_t bytes) {
    while (count > 0) inbox.add(std::to_string(count--), std::string(bytes, ' '));
    return inbox.take()->size();
  };
  CHECK(taken(1, largest_drawing + 1) == 0);
  CHECK(taken(most_drawings + 1, 1) == most_drawings);
  for (int content = 0; content < 8; ++content) CHECK(taken(60, largest_drawing) == 47);
  CHECK(taken(60, largest_drawing) == 7);
}

TEST_CASE("check and the server refuse a folder with a costly drawing") {
  const ScratchFolder content;
  copy(source_folder / "server/data", content.path(), std::filesystem::copy_options::recursive);
  content.write("art/icons/noise.svg", endless_noise());
  for (const Words& command : {Words{program("othismos-server"), "check", content.path()},
                               Words{program("othismos-server"), "--memory", "--unlisted",
                                     "--listen", "127.0.0.1:0", "--content", content.path()}}) {
    Process process(command);
    CHECK(process.wait() == 1);
    CHECK_THAT(process.errors(), Contains("art/icons/noise.svg:1: <feTurbulence>"));
  }
}

}  // namespace
}  // namespace othismos
