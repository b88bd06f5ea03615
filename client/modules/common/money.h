// The five coins, and sums of them in words. The server does all the reckoning that matters.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "proto/wire.h"

namespace othismos {

struct Denomination {
  const char* name;
  const char* mark;  // As the server and its content write it.
  int coppers;
  const char* rate;

  std::string art() const { return std::string("coins/") + name; }
};

// The dearest first.
inline constexpr std::array<Denomination, 5> denominations{{
    {"platinum", "pp", 1000, "One platinum is worth 5 gold."},
    {"gold", "gp", 200, "One gold is worth 20 silver."},
    {"electrum", "ep", 100, "Two electrum are worth 1 gold."},
    {"silver", "sp", 10, "Twenty silver are worth 1 gold."},
    {"copper", "cp", 1, "Ten copper are worth 1 silver."},
}};

struct CoinHeap {
  const Denomination* coin;
  int count;

  // "12 gold", which never breaks across lines.
  std::string words() const;
};

using CoinHeaps = std::vector<CoinHeap>;

// A sum that can be read at a glance: "≈7.8" of gold, or "4" of silver.
struct RoundSum {
  const Denomination* coin;
  std::string figure;
};

// In gold, or else in silver or copper; to a tenth if there are under ten.
RoundSum rounded(const CoinHeaps& heaps);
// None for a coin that it lacks.
CoinHeaps heaps_in(const wire::Purse& purse);
// Of a price as the server quotes it: "13 gp 10 sp". None for anything else, such as "free".
CoinHeaps heaps_quoted(const std::string& price);
// "13.5 gold". It is exact, since a copper is 0.005 gold.
std::string worth_in_gold(const CoinHeaps& heaps);
// The server's words, with each sum spelled out: "You are 3 gp short." has "3 gold".
std::string spell_coins(std::string words);

}  // namespace othismos
