#include "server/rules/coins.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace othismos {
namespace {

constexpr std::array smallest_first{Coin::copper, Coin::silver, Coin::electrum, Coin::gold,
                                    Coin::platinum};

std::string_view mark_of(Coin coin) {
  constexpr std::array marks{"cp", "sp", "ep", "gp", "pp"};
  return marks[static_cast<int>(coin)];
}

// Takes one term, such as "16 sp", off the front of the text.
std::optional<std::pair<unsigned, Coin>> take_coins(std::string_view& text) {
  unsigned count = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
  if (error != std::errc{}) return std::nullopt;
  text = {std::find_if(end, text.end(), [](char letter) { return letter != ' '; }), text.end()};
  for (const Coin coin : smallest_first) {
    if (!text.starts_with(mark_of(coin))) continue;
    text.remove_prefix(mark_of(coin).size());
    return std::pair(count, coin);
  }
  return std::nullopt;
}

}  // namespace

// Takes all that `describe` writes, in either case, and with or without commas between the coins.
std::optional<Money> parse_money(std::string_view text) {
  constexpr Money greatest = worth(65'535, Coin::platinum);
  std::string lowered(text);
  for (char& letter : lowered)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (lowered == "free") return Money{};
  std::int64_t copper = 0;
  text = lowered;
  do {
    const auto coins = take_coins(text);
    if (!coins) return std::nullopt;
    copper += std::int64_t{coins->first} * worth(1, coins->second).copper;
    if (copper > greatest.copper) return std::nullopt;
    text.remove_prefix(std::min(text.find_first_not_of(", "), text.size()));
  } while (!text.empty());
  return Money{static_cast<int>(copper)};
}

std::string describe(Money money) {
  std::string text;
  for (const Coin coin : {Coin::gold, Coin::silver, Coin::copper}) {
    const int count = money.copper / worth(1, coin).copper;
    if (count > 0) text += fmt::format("{}{} {}", text.empty() ? "" : " ", count, mark_of(coin));
    money = money - worth(count, coin);
  }
  return text.empty() ? "free" : text;
}

Money Purse::total() const {
  Money sum;
  for (const Coin coin : smallest_first) sum = sum + worth((*this)[coin], coin);
  return sum;
}

void Purse::receive(Money money) {
  std::for_each(smallest_first.rbegin(), smallest_first.rend(), [&](Coin coin) {
    const int count = money.copper / worth(1, coin).copper;
    (*this)[coin] += count;
    money = money - worth(count, coin);
  });
}

void Purse::pay(Money price) {
  for (const Coin coin : smallest_first) {
    if (price.copper <= 0) break;
    const int each = worth(1, coin).copper;
    const int count = std::min((*this)[coin], (price.copper + each - 1) / each);
    (*this)[coin] -= count;
    price = price - worth(count, coin);
  }
  receive(Money{} - price);
}

Purse purse_of(Money money) {
  Purse purse;
  purse.receive(money);
  return purse;
}

wire::Purse to_wire(const Purse& purse) {
  wire::Purse out;
  out.set_copper(purse[Coin::copper]);
  out.set_silver(purse[Coin::silver]);
  out.set_electrum(purse[Coin::electrum]);
  out.set_gold(purse[Coin::gold]);
  out.set_platinum(purse[Coin::platinum]);
  return out;
}

Purse from_wire(const wire::Purse& purse) {
  return {{purse.copper(), purse.silver(), purse.electrum(), purse.gold(), purse.platinum()}};
}

}  // namespace othismos
