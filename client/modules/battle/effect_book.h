// All the looks under effects/: the client's own, and a content's over them.
#pragma once

#include "client/art/art_files.h"
#include "proto/wire.h"
#include "shared/staging/effect.h"

namespace othismos {

class EffectBook {
 public:
  explicit EffectBook(const ArtFiles& files);

  // Each of these is an empty look if there is none.
  const EffectLook& moment(const std::string& name) const;
  // Its own, or else its element's.
  const EffectLook& power(const wire::SkirmishCue::PowerUsed& used) const;
  // Its own, or else that of any trap.
  const EffectLook& trap(const std::string& id) const;
  // Of tiles that turn to that terrain, or else to any.
  const EffectLook& ground(const std::string& terrain) const;
  const ConditionLook& condition(const std::string& id) const;

 private:
  const EffectLook& first_of(std::initializer_list<std::string> names) const;

  EffectLooks looks_;
};

}  // namespace othismos
