#include "client/modules/common/money.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <sstream>

namespace othismos {
namespace {

constexpr const Denomination& gold_coin = denominations[1];
constexpr const Denomination& silver_coin = denominations[3];

std::int64_t coppers_in(const CoinHeaps& heaps) {
  std::int64_t coppers = 0;
  for (const CoinHeap& heap : heaps) coppers += std::int64_t{heap.count} * heap.coin->coppers;
  return coppers;
}

}  // namespace

std::string CoinHeap::words() const { return fmt::format("{}\u00A0{}", count, coin->name); }

CoinHeaps heaps_in(const wire::Purse& purse) {
  const std::array counts{purse.platinum(), purse.gold(), purse.electrum(), purse.silver(),
                          purse.copper()};
  CoinHeaps heaps;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts.at(index) > 0) heaps.push_back({&denominations.at(index), counts.at(index)});
  }
  return heaps;
}

CoinHeaps heaps_quoted(const std::string& price) {
  CoinHeaps heaps;
  for (std::istringstream rest(price); !rest.eof();) {
    int count = 0;
    std::string mark;
    if (!(rest >> count >> mark) || count < 0) return {};
    const auto* coin = std::ranges::find(denominations, mark, &Denomination::mark);
    if (coin == denominations.end()) return {};
    heaps.push_back({coin, count});
  }
  return heaps;
}

std::string worth_in_gold(const CoinHeaps& heaps) {
  constexpr int in_a_gold = gold_coin.coppers;
  const std::int64_t coppers = coppers_in(heaps);
  std::string figure =
      fmt::format("{}.{:03}", coppers / in_a_gold, coppers % in_a_gold * 1000 / in_a_gold);
  figure.erase(figure.find_last_not_of('0') + 1);
  if (figure.ends_with('.')) figure.pop_back();
  return figure + "\u00A0gold";
}

RoundSum rounded(const CoinHeaps& heaps) {
  const std::int64_t coppers = coppers_in(heaps);
  const Denomination& coin = coppers >= gold_coin.coppers     ? gold_coin
                             : coppers >= silver_coin.coppers ? silver_coin
                                                              : denominations.back();
  const int parts = coppers < std::int64_t{10} * coin.coppers ? 10 : 1;
  const std::int64_t count = (coppers * parts + coin.coppers / 2) / coin.coppers;
  return {&coin,
          fmt::format("{}{}{}", count * coin.coppers == coppers * parts ? "" : "≈", count / parts,
                      count % parts == 0 ? "" : fmt::format(".{}", count % parts))};
}

std::string spell_coins(std::string words) {
  const auto byte_at = [&](std::size_t at) { return static_cast<unsigned char>(words[at]); };
  for (const Denomination& coin : denominations) {
    const std::string mark = std::string(" ") + coin.mark;
    for (auto at = words.find(mark, 1); at != std::string::npos; at = words.find(mark, at + 1)) {
      if (std::isdigit(byte_at(at - 1)) != 0 && std::isalnum(byte_at(at + mark.size())) == 0)
        words.replace(at, mark.size(), std::string("\u00A0") + coin.name);
    }
  }
  return words;
}

}  // namespace othismos
