#include "server/rules/phalanx/state.h"

namespace othismos::phalanx {

void Perks::operator+=(const Perks& more) {
  std::ranges::transform(morale, more.morale, morale.begin(), std::plus{});
  std::ranges::transform(damage, more.damage, damage.begin(), std::plus{});
  wing += more.wing;
  inspires += more.inspires;
  nerve += more.nerve;
  guard += more.guard;
  push += more.push;
  healing += more.healing;
  javelins += more.javelins;
}

Shared<Character> with_perks(Character character) {
  character.perks = {};
  for (const Trait* trait : character.traits) character.perks += trait->perks;
  for (const Ancillary* ancillary : character.ancillaries) character.perks += ancillary->perks;
  return Shared(std::move(character));
}

std::optional<Place> Order::place_of(ManId man) const {
  for (int file = 0; file < count(files); ++file) {
    for (int rank = 0; rank < count(files[file]); ++rank) {
      if (files[file][rank] == man) return Place{file, rank};
    }
  }
  return std::nullopt;
}

Men Order::placed() const {
  Men men;
  men.reserve(files.size() * rank_count);
  for_each([&](ManId id, Place) { men.push_back(id); });
  return men;
}

const Man* State::standing(int number, Side side) const {
  if (number < 0 || number >= count(men)) return nullptr;
  return men[number].standing() && men[number].side() == side ? &men[number] : nullptr;
}

int State::men_acted(Side side) const {
  int acted = 0;
  order(side).for_each([&](ManId id, Place) { acted += man(id).acted ? 1 : 0; });
  return acted;
}

std::optional<Side> State::side_of(Seat seat) const {
  for (const Side side : both_sides) {
    if (has(walls[side].seats, seat)) return side;
  }
  return std::nullopt;
}

wire::BattleOrder to_wire(const Order& order) {
  wire::BattleOrder out;
  out.set_formation(order.formation);
  for (const Men& file : order.files) add_numbers(file, *out.add_files()->mutable_men());
  add_numbers(order.queue, *out.mutable_queue());
  add_numbers(order.reserve, *out.mutable_reserve());
  return out;
}

Order from_wire(const wire::BattleOrder& order) {
  Order out{order.formation(), {}, men_numbered(order.queue()), men_numbered(order.reserve())};
  for (const auto& file : order.files()) out.files.push_back(men_numbered(file.men()));
  return out;
}

Command::Array to_wire(const Plan& plan) {
  Command::Array out;
  *out.mutable_order() = to_wire(plan.order);
  add_numbers(plan.tend, *out.mutable_tend());
  return out;
}

Plan from_wire(const Command::Array& array) {
  return {from_wire(array.order()), men_numbered(array.tend())};
}

wire::PhalanxResult to_wire(const Result& result) {
  wire::PhalanxResult out;
  if (result.winner) out.set_winner(number(*result.winner));
  out.set_cause(result.cause);
  return out;
}

}  // namespace othismos::phalanx
