#include "server/rules/coins.h"
#include "client/art/rasteriser.h"
#include "client/modules/common/town_words.h"
#include "server/content/bundle.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// A coin at 20 pixels, with no colour. Both go from 0 to 1.
struct GreyCoin {
  std::vector<float> cover;
  std::vector<float> light;
};

GreyCoin grey_coin(const Denomination& coin) {
  Rasteriser rasteriser;
  rasteriser.begin(read_file(source_folder / "client/assets" / (coin.art() + ".svg")), {20, 20});
  const auto drawn = rasteriser.await(std::chrono::steady_clock::now() + std::chrono::seconds(30));
  const std::vector<std::uint8_t>& bytes = drawn.value().pixels;
  REQUIRE(bytes.size() == 1600);
  GreyCoin grey;
  for (std::size_t at = 0; at < bytes.size(); at += 4) {
    const auto part = [&](std::size_t channel) {
      return static_cast<float>(bytes[at + channel]) / 255;
    };
    grey.light.push_back(0.3F * part(0) + 0.59F * part(1) + 0.11F * part(2));
    grey.cover.push_back(part(3));
  }
  return grey;
}

int pixels_unlike(const std::vector<float>& one, const std::vector<float>& other) {
  int unlike = 0;
  for (std::size_t at = 0; at < one.size(); ++at)
    unlike += std::abs(one[at] - other[at]) > 0.3F ? 1 : 0;
  return unlike;
}

TEST_CASE("Any two coins differ in outline and in grey at 20 pixels") {
  std::vector<GreyCoin> earlier;
  for (const Denomination& coin : denominations) {
    const GreyCoin grey = grey_coin(coin);
    for (const GreyCoin& other : earlier) {
      INFO(coin.name);
      // A tenth of the square, and a fifth.
      CHECK(pixels_unlike(grey.cover, other.cover) >= 40);
      CHECK(pixels_unlike(grey.light, other.light) >= 80);
    }
    earlier.push_back(grey);
  }
}

TEST_CASE("The client gives each coin the worth that the rules do") {
  for (const Denomination& coin : denominations)
    CHECK(parse_money(std::string("1 ") + coin.mark) == Money{coin.coppers});
}

TEST_CASE("A purse is told in whole words and its worth in gold") {
  const wire::Purse purse = to_wire(Purse{{1, 2, 3, 0, 4}});
  CHECK(describe(purse) == "4\u00A0platinum, 3\u00A0electrum, 2\u00A0silver, 1\u00A0copper");
  // 20 + 1.5 + 0.1 + 0.005
  CHECK(worth_in_gold(heaps_in(purse)) == "21.605\u00A0gold");
  CHECK(worth_in_gold(heaps_quoted("100 gp")) == "100\u00A0gold");
  CHECK(worth_in_gold(heaps_quoted("13 gp 10 sp")) == "13.5\u00A0gold");
  CHECK(describe(wire::Purse()) == "no coins");
}

TEST_CASE("A price is rounded in one coin, and says when it is not exact") {
  const auto [price, coin, figure] =
      GENERATE(table<std::string, std::string, std::string>({{"200 gp", "gold", "200"},
                                                             {"73 gp 10 sp", "gold", "≈74"},
                                                             {"7 gp 16 sp 8 cp", "gold", "≈7.8"},
                                                             {"1 gp 19 sp 2 cp", "gold", "≈2"},
                                                             {"1 gp 10 sp", "gold", "1.5"},
                                                             {"19 sp 6 cp", "silver", "≈20"},
                                                             {"4 sp 9 cp", "silver", "4.9"},
                                                             {"3 cp", "copper", "3"}}));
  const RoundSum sum = rounded(heaps_quoted(price));
  CHECK(sum.coin->name == coin);
  CHECK(sum.figure == figure);
}

TEST_CASE("A receipt names the coins that were paid and the change") {
  wire::Receipt receipt;
  receipt.mutable_received()->set_gold(3);
  CHECK(describe(receipt) == "Got 3\u00A0gold.");
  receipt.mutable_paid()->set_platinum(1);
  CHECK(describe(receipt) == "Paid 1\u00A0platinum; change 3\u00A0gold.");
}

TEST_CASE("Only a sum is read as a price or spelled out") {
  for (const char* words :
       {"", "free", "3d6 × 10 gp", "4", "4 gps", "4 gp 3", "-4 gp", "99999999999 gp"})
    CHECK(heaps_quoted(words).empty());
  CHECK(spell_coins("You are 4 gp 16 sp short.") == "You are 4\u00A0gold 16\u00A0silver short.");
  CHECK(spell_coins("1 cp") == "1\u00A0copper");
  for (const char* words : {"", " gp", "2 spears", "a gp"}) CHECK(spell_coins(words) == words);
}

}  // namespace
}  // namespace othismos
