#include "client/modules/common/speech.h"

namespace othismos {

void Speech::say(const std::string& words) {
  constexpr float words_a_second = 3;
  if (words == words_) return;
  words_ = words;
  left_ = words.empty() ? 0 : ratio(std::ranges::count(words, ' ') + 1, words_a_second);
}

Posture Speech::posture(const Figure& figure, float time, bool still) const {
  constexpr float melting_seconds = 0.3F;
  Posture posture = looping(figure.clip("idle"), time);
  if (still || !talking()) return posture;
  const Posture talk = looping(figure.clip("talk"), time);
  posture.other = talk.clip;
  posture.other_share = talk.share - std::floor(talk.share);
  posture.blend = eased(left_ / melting_seconds);
  return posture;
}

}  // namespace othismos
