// The sizes at which art is drawn.
#include "client/art/raster_steps.h"

#include <cmath>
#include <set>

#include "client/art/rasteriser.h"
#include "tests/support/catch.h"
#include "tests/support/costly_art.h"

namespace othismos {
namespace {

TEST_CASE("Art is never enlarged nor shrunk by more than an eighth") {
  std::set<std::uint32_t> steps;
  for (std::uint32_t side = 1; side <= 4096; ++side) {
    const RasterSize step = step_for(static_cast<float>(side), 64);
    if (step.width < side || step.width > side + side / 8) FAIL(side << " takes " << step.width);
    steps.insert(step.width);
  }
  CHECK(steps.size() < 70);
}

TEST_CASE("No size asks for more than a page's worth of pixels") {
  for (const float side : {0.F, -5.F, 5000.F, 1e9F, INFINITY, NAN}) {
    const RasterSize step = step_for(side, side);
    CHECK(step.bytes() > 0);
    CHECK(step.bytes() <= 64 << 20);
  }
}

TEST_CASE("A larger version stands in before one that is as much smaller") {
  CHECK(misfit({64, 64}, {64, 64}) == 0);
  CHECK(misfit({128, 128}, {64, 64}) < misfit({32, 32}, {64, 64}));
  CHECK(misfit({57, 57}, {64, 64}) < misfit({256, 256}, {64, 64}));
}

TEST_CASE("A drawing is stretched to its box from its folder's shape or else from its own") {
  Rasteriser rasteriser;
  const auto opacities = [&](RasterSize shape) {
    rasteriser.begin(
        svg_of(R"(<rect width="4" height="8"/>)", R"(viewBox="0 0 4 8" width="4" height="8")"),
        {4, 1}, shape);
    const auto pixels =
        rasteriser.await(Rasteriser::Deadline::clock::now() + std::chrono::minutes(1))
            .value()
            .pixels;
    return std::vector<int>{pixels.at(3), pixels.at(7), pixels.at(11), pixels.at(15)};
  };
  CHECK(opacities({}) == std::vector{255, 255, 255, 255});
  CHECK(opacities({64, 64}) == std::vector{0, 255, 255, 0});
}

}  // namespace
}  // namespace othismos
