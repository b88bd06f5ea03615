#include "shared/staging/view_box.h"
#include "tests/support/catch.h"

namespace othismos {

TEST_CASE("A view box is found however it is spelt") {
  CHECK(view_box_in(GENERATE(
            as<std::string>{}, R"(<svg viewBox="-2 -8.5 4 10"/>)", "<svg viewBox='-2,-8.5,4,10'/>",
            "<svg viewBox = ' -2, -8.5\n+4 , 1e1'/>")) == std::array{-2.F, -8.5F, 4.F, 10.F});
}

TEST_CASE("A view box that is missing or short or endless is empty") {
  CHECK(view_box_in(GENERATE(as<std::string>{}, "<svg/>", "<svg viewBox", "<svg viewBox='1 2 3'/>",
                             "<svg viewBox='1 2 inf 4'/>")) == std::array<float, 4>{});
}

}  // namespace othismos
