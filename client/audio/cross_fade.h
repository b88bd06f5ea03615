// Two decks, of which one plays what is wanted while the other dies away.
#pragma once

#include <optional>

#include "client/audio/audio_block.h"

namespace othismos {

// `Key` says what to play, and an empty one is silence. A `Source` plays it.
template <typename Key, typename Source>
class CrossFade {
 public:
  struct Deck {
    Key key{};
    std::optional<Source> source;
    float fade = 0;
  };

  CrossFade(float in_seconds, float out_seconds) : in_(in_seconds), out_(out_seconds) {}

  // `start(source, deck)` fills a free deck. Until one is free, what is wanted waits.
  AudioBlock render(const Key& wanted, const auto& start, const auto& render_source) {
    const auto plays_it = [&](const Deck& deck) { return deck.source && deck.key == wanted; };
    bool waiting = wanted != Key{} && std::ranges::none_of(decks_, plays_it);
    for (std::size_t index = 0; waiting && index < decks_.size(); ++index) {
      if (decks_.at(index).source) continue;
      decks_.at(index).key = wanted;
      start(decks_.at(index).source, index);
      waiting = false;
    }
    AudioBlock sum{};
    for (Deck& deck : decks_) {
      if (!deck.source) continue;
      const float before = deck.fade;
      const float leaving = block_seconds / (waiting ? in_ : out_);
      deck.fade =
          plays_it(deck) ? approach(before, 1, block_seconds / in_) : approach(before, 0, leaving);
      add_block(render_source(*deck.source), gain_at(before), gain_at(deck.fade), sum);
      if (deck.fade > 0) continue;
      deck.source.reset();
      deck.key = {};
    }
    return sum;
  }

  const std::array<Deck, 2>& decks() const { return decks_; }
  bool silent() const { return !decks_[0].source && !decks_[1].source; }

 private:
  static float gain_at(float fade) { return std::sin(fade * half_circle / 2); }

  float in_;
  float out_;
  std::array<Deck, 2> decks_;
};

}  // namespace othismos
