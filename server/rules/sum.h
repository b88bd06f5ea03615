#pragma once

#include <string_view>
#include <vector>

#include "proto/wire.h"

namespace othismos {

// A figure that remembers its parts, so that a player is shown the very sum that the rule made.
class Sum {
 public:
  Sum() = default;
  // Names must be literals.
  Sum(std::string_view name, int amount) : terms_{{name, amount}}, total_(amount) {}

  Sum& add(std::string_view name, int amount) {
    if (amount != 0) terms_.emplace_back(name, amount);
    total_ += amount;
    return *this;
  }
  Sum& at_least(int least) { return add("to the least", std::max(0, least - total_)); }

  int total() const { return total_; }
  void show(wire::List<wire::Term>& shown) const {
    for (const auto& [name, amount] : terms_) {
      wire::Term& term = *shown.Add();
      term.mutable_name()->assign(name);
      term.set_amount(amount);
    }
  }
  bool operator==(const Sum&) const = default;

 private:
  std::vector<std::pair<std::string_view, int>> terms_;
  int total_ = 0;
};

}  // namespace othismos
