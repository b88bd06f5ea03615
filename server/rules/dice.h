#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/wire.h"

namespace othismos {

// Some dice and a bonus: 2d4+1.
struct Throw {
  int dice = 0;
  int sides = 0;
  int bonus = 0;

  int least() const { return dice + bonus; }
  int most() const { return dice * sides + bonus; }
  bool operator==(const Throw&) const = default;
};

std::optional<Throw> parse_throw(std::string_view text);
std::string describe(Throw dice);

// Entry i counts the falls of the dice that total least() + i.
std::vector<std::uint64_t> ways_to_total(Throw dice);

class Dice {
 public:
  virtual ~Dice() = default;

  // From 1 to `sides`.
  virtual int die(int sides) = 0;

  int roll(Throw dice);
  wire::Check at_least(int needed, int sides = 20);
  wire::Check at_most(int needed, int sides = 20);

  // An index below `size`. A choice of one uses no die.
  int pick(int size) { return size == 1 ? 0 : die(size) - 1; }
};

// A ChaCha20 stream. Its key and the count of words drawn are its whole state.
class SecretDice final : public Dice {
 public:
  using Key = std::array<unsigned char, 32>;

  explicit SecretDice(const Key& key, std::uint64_t drawn = 0) : key_(key), drawn_(drawn) {}

  // Streams of one seed are unrelated to each other.
  static SecretDice seeded(std::uint64_t seed, std::uint64_t stream = 0);

  int die(int sides) override;
  std::uint64_t drawn() const { return drawn_; }

 private:
  std::uint32_t word();

  Key key_;
  std::uint64_t drawn_;
};

// A d20 shows 11, and a d6 shows 4.
class MiddleDice final : public Dice {
 public:
  static constexpr int middle_of(int sides) { return sides / 2 + 1; }
  int die(int sides) override { return middle_of(sides); }
};

// Falls as told. Throws std::runtime_error when a roll is missing or doesn't fit the die.
class ScriptedDice final : public Dice {
 public:
  explicit ScriptedDice(std::deque<int> rolls = {}) : rolls_(std::move(rolls)) {}

  int die(int sides) override;
  void add(int roll) { rolls_.push_back(roll); }
  bool used_up() const { return rolls_.empty(); }

 private:
  std::deque<int> rolls_;
};

}  // namespace othismos
