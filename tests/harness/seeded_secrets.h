#pragma once

namespace othismos {

// While one exists, a server's ids, tokens and dice follow from the seed, so that a test that fails
// does so again. It is for one thread only.
class SeededSecrets {
 public:
  explicit SeededSecrets(unsigned seed);
  SeededSecrets(const SeededSecrets&) = delete;
  SeededSecrets& operator=(const SeededSecrets&) = delete;
  ~SeededSecrets();
};

}  // namespace othismos
