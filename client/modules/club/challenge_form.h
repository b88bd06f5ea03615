// The dialog in which a player challenges another.
#pragma once

#include "client/modules/common/module.h"

namespace othismos {

class ChallengeForm {
 public:
  void open(const wire::Person& rival) { rival_ = rival; }
  // A modal layer named "challenge-form", or nothing while it is closed.
  Element layer(const Services& services);

 private:
  std::optional<wire::Person> rival_;
  int mode_ = 0;
  int stakes_ = 0;
};

}  // namespace othismos
