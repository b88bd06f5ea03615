#include "server/rules/dice.h"

#include <fmt/core.h>
#include <sodium.h>

#include <charconv>
#include <stdexcept>

namespace othismos {
namespace {

constexpr int most_dice = 20;
constexpr int most_sides = 100;
constexpr int most_bonus = 1000;

bool take(std::string_view& text, std::string_view letters) {
  if (text.empty() || letters.find(text.front()) == std::string_view::npos) return false;
  text.remove_prefix(1);
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  unsigned short number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{}) return std::nullopt;
  text = {end, text.end()};
  return number;
}

wire::Check check_of(int roll, int needed, bool passed) {
  wire::Check check;
  check.set_roll(roll);
  check.set_needed(needed);
  check.set_passed(passed);
  return check;
}

}  // namespace

std::optional<Throw> parse_throw(std::string_view text) {
  std::string packed;
  for (const char letter : text) {
    // "1 2" is not 12, but "2d4 + 1" is 2d4+1.
    if (letter == '+' || letter == '-') packed.erase(packed.find_last_not_of(' ') + 1);
    if (letter != ' ' || !(packed.ends_with('+') || packed.ends_with('-'))) packed += letter;
  }
  text = packed;

  const auto first = take_number(text);
  if (first && text.empty() && *first <= most_bonus) return Throw{.bonus = *first};
  if (!take(text, "dD")) return std::nullopt;
  Throw dice{.dice = first.value_or(1), .sides = take_number(text).value_or(0)};
  if (!text.empty()) {
    const int sign = text.front() == '-' ? -1 : 1;
    const auto bonus = take(text, "+-") ? take_number(text) : std::nullopt;
    if (!bonus || *bonus > most_bonus || !text.empty()) return std::nullopt;
    dice.bonus = sign * *bonus;
  }
  if (dice.dice < 1 || dice.dice > most_dice) return std::nullopt;
  if (dice.sides < 1 || dice.sides > most_sides) return std::nullopt;
  return dice;
}

std::string describe(Throw dice) {
  if (dice.dice == 0) return std::to_string(dice.bonus);
  return fmt::format("{}d{}{}", dice.dice == 1 ? "" : std::to_string(dice.dice), dice.sides,
                     dice.bonus == 0 ? "" : fmt::format("{:+}", dice.bonus));
}

std::vector<std::uint64_t> ways_to_total(Throw dice) {
  std::vector<std::uint64_t> ways{1};
  for (int thrown = 0; thrown < dice.dice; ++thrown) {
    std::vector<std::uint64_t> next(ways.size() + dice.sides - 1);
    for (std::size_t total = 0; total < ways.size(); ++total) {
      for (int face = 0; face < dice.sides; ++face) next[total + face] += ways[total];
    }
    ways = std::move(next);
  }
  return ways;
}

int Dice::roll(Throw dice) {
  int total = dice.bonus;
  for (int thrown = 0; thrown < dice.dice; ++thrown) total += die(dice.sides);
  return total;
}

wire::Check Dice::at_least(int needed, int sides) {
  const int face = die(sides);
  return check_of(face, needed, face >= needed);
}

wire::Check Dice::at_most(int needed, int sides) {
  const int face = die(sides);
  return check_of(face, needed, face <= needed);
}

SecretDice SecretDice::seeded(std::uint64_t seed, std::uint64_t stream) {
  Key key{};
  for (int byte = 0; byte < 8; ++byte) {
    key[byte] = static_cast<unsigned char>(seed >> (8 * byte));
    key[8 + byte] = static_cast<unsigned char>(stream >> (8 * byte));
  }
  return SecretDice(key);
}

int SecretDice::die(int sides) {
  // Words past the last whole multiple of `sides` would favour the low faces.
  constexpr std::uint64_t words = std::uint64_t{1} << 32;
  const std::uint64_t fair = words - words % sides;
  std::uint32_t drawn = word();
  while (drawn >= fair) drawn = word();
  return static_cast<int>(drawn % sides) + 1;
}

std::uint32_t SecretDice::word() {
  constexpr int words_in_block = 16;
  constexpr std::array<unsigned char, crypto_stream_chacha20_NONCEBYTES> nonce{};
  std::array<unsigned char, 64> block{};
  crypto_stream_chacha20_xor_ic(block.data(), block.data(), block.size(), nonce.data(),
                                drawn_ / words_in_block, key_.data());
  const std::size_t start = 4 * (drawn_++ % words_in_block);
  std::uint32_t word = 0;
  for (int byte = 0; byte < 4; ++byte) word |= std::uint32_t{block[start + byte]} << (8 * byte);
  return word;
}

int ScriptedDice::die(int sides) {
  if (rolls_.empty()) {
    throw std::runtime_error(fmt::format("the dice ran out: a d{} is needed", sides));
  }
  const int face = rolls_.front();
  rolls_.pop_front();
  if (face < 1 || face > sides) {
    throw std::runtime_error(fmt::format("the next die is a d{}, which has no {}", sides, face));
  }
  return face;
}

}  // namespace othismos
