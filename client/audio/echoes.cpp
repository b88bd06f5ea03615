#include "client/audio/echoes.h"

namespace othismos {

// The lengths are primes, so that no two delays keep step.
Echoes::Echoes()
    : diffusers_{{{std::vector<float>(229)}, {std::vector<float>(373)}, {std::vector<float>(613)}}},
      walls_{{{std::vector<float>(1777)},
              {std::vector<float>(2293)},
              {std::vector<float>(2917)},
              {std::vector<float>(3571)}}} {}

void Echoes::add_to(AudioBlock& block, float room) {
  const float feedback = 0.4F + 0.44F * room;
  const float wet = 0.06F + 0.2F * room;
  for (std::size_t index = 0; index < block.size(); index += 2) {
    // The offset keeps a dying echo from becoming so small as to be slow to compute with.
    float in = (block[index] + block[index + 1]) / 2 + 1e-12F;
    for (Delay& diffuser : diffusers_) {
      const float fed = in + 0.6F * diffuser.oldest();
      in = diffuser.oldest() - 0.6F * fed;
      diffuser.push(fed);
    }
    float half_sum = 0;
    for (Delay& wall : walls_) {
      wall.dulled += 0.4F * (wall.oldest() - wall.dulled);
      half_sum += wall.dulled / 2;
    }
    for (Delay& wall : walls_) wall.push(in + feedback * (wall.dulled - half_sum));
    block[index] += wet * (walls_[0].dulled - walls_[2].dulled);
    block[index + 1] += wet * (walls_[1].dulled - walls_[3].dulled);
  }
}

}  // namespace othismos
