#include "client/window/drawing_store.h"
#include "tests/support/catch.h"

namespace othismos {

TEST_CASE("The text of made drawings is bounded, even while all of them are in use") {
  const auto mebibyte = [](std::uint64_t key) {
    return Made{key, [] { return std::string(1 << 20, ' '); }};
  };
  DrawingStore store;
  for (std::uint64_t key = 0; key < 16; ++key) REQUIRE(store.write_out(mebibyte(key)));
  store.begin_frame(nullptr);
  CHECK_FALSE(store.write_out(mebibyte(16)));

  // One that has been drawn gives up its text, but not its pixels.
  const RasterSize dot{1, 1};
  StoredDrawing& first = *store.known(mebibyte(0));
  store.keep(first, dot, {.area = {.size = dot}, .pixels = {0, 0, 0, 0}});
  store.begin_frame(nullptr);
  CHECK(first.has(dot));
  CHECK(store.write_out(mebibyte(16)));
  CHECK_FALSE(store.write_out(mebibyte(17)));
}

}  // namespace othismos
