// What an act would come to, told before it is chosen.
#pragma once

#include "server/rules/phalanx/menace.h"

namespace othismos::phalanx {

// Quotes the options of the side whose turn it is.
class Outlook {
 public:
  explicit Outlook(const State& state);

  wire::ActOption option_for(const wire::Act& act) const;
  void add_menaces(wire::ActionPrompt& prompt) const;
  std::string outcome_of_shove() const;

 private:
  // For a deed that rolls no die.
  State after(const wire::Act& act) const;
  std::string words_for(const wire::Act& act) const;
  std::string words_for_healing(const wire::Act& act) const;
  std::string words_for_holding(const wire::Act& act) const;
  std::string words_for_call() const;
  std::string words_for_bash(const wire::Act& act) const;
  std::string follow_up(const wire::Act& bash) const;
  std::string change_in_danger(const wire::Act& act, ManId man) const;
  std::string change_in_shoves(const wire::Act& act) const;
  void add_opening(ManId man, wire::ActionPrompt& prompt) const;

  const State& state_;
  std::vector<Menace> menaces_;  // The enemy's.
  bool ends_cycle_;              // Every shield then comes up before the enemy moves.
};

}  // namespace othismos::phalanx
