// Plays recipes: it starts each layer when its time comes, and sums those that sound.
#pragma once

#include "client/audio/grain.h"
#include "client/audio/orchestra.h"

namespace othismos {

// A recipe, with the book in which the sounds that it uses are found.
struct FoundSound {
  std::shared_ptr<const SoundBook> book;
  const SoundRecipe* recipe = nullptr;

  bool operator==(const FoundSound&) const = default;
};

// Lends an orchestra's channels to single notes, in turn.
struct Soloists {
  Orchestra orchestra;
  int next_channel = 0;
};

class Foley {
 public:
  // Whatever a recipe asks, no more layers than this sound at once.
  static constexpr std::size_t most_grains = 48;

  // The soloists must outlive it, and are for its owner to render.
  Foley(Soloists& soloists, std::uint32_t seed) : soloists_(soloists), jitter_(seed) {}

  void play(const FoundSound& sound, float pan, float delay);
  // As an ambience: a layer with `every` comes round for ever, and any other holds.
  void sustain(const FoundSound& sound);
  bool idle() const { return due_.empty() && grains_.empty(); }
  AudioBlock render();

 private:
  struct Entry {
    std::shared_ptr<const SoundBook> book;
    const SoundLayer* layer = nullptr;
    const WrittenNote* note = nullptr;  // Of that layer, if it is only one that is due.
    Inflection inflection;
    double deadline = 0;  // Nothing that comes of it begins later.
    int depth = 0;
    int times_left = 0;
    bool endless = false;
  };
  struct Sounding {
    std::shared_ptr<const SoundBook> book;
    Grain grain;
  };

  void unfold(const SoundRecipe& recipe, Entry entry, double at);
  void queue(double at, Entry entry);
  void come_round(Entry entry);
  void begin(Entry entry);
  void strike(const Entry& entry);

  Soloists& soloists_;
  Jitter jitter_;
  std::multimap<double, Entry> due_;
  std::vector<Sounding> grains_;
  double now_ = 0;
};

}  // namespace othismos
