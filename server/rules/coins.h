#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "proto/wire.h"

namespace othismos {

// A worth, whatever coins it comes in.
struct Money {
  int copper = 0;

  Money operator+(Money that) const { return {copper + that.copper}; }
  Money operator-(Money that) const { return {copper - that.copper}; }
  Money operator*(int times) const { return {copper * times}; }
  // Rounded down.
  Money percent(int share) const { return {static_cast<int>(std::int64_t{copper} * share / 100)}; }
  auto operator<=>(const Money&) const = default;
};

enum class Coin { copper, silver, electrum, gold, platinum };

constexpr Money worth(int count, Coin coin) {
  constexpr std::array coppers{1, 10, 100, 200, 1000};
  return {count * coppers[static_cast<int>(coin)]};
}

// "15 gp"
std::optional<Money> parse_money(std::string_view text);

// In gold, silver and copper, as prices are quoted.
std::string describe(Money money);

struct Purse {
  std::array<int, 5> coins{};

  int& operator[](Coin coin) { return coins[static_cast<int>(coin)]; }
  int operator[](Coin coin) const { return coins[static_cast<int>(coin)]; }
  Money total() const;

  // In the fewest coins.
  void receive(Money money);

  // Hands over the smallest coins first, and takes change. The purse must hold enough.
  void pay(Money price);

  bool operator==(const Purse&) const = default;
};

Purse purse_of(Money money);
wire::Purse to_wire(const Purse& purse);
Purse from_wire(const wire::Purse& purse);

}  // namespace othismos
