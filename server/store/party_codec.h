// Heroes to and from their stored form. Each encoder opens with a structured binding of its whole
// struct, so that a new field stops the build until it is stored.
#pragma once

#include "proto/stored.h"
#include "server/rules/heroes/party.h"
#include "server/store/codec.h"

namespace othismos {

stored::Hero encode(const Hero& hero);
stored::Party encode(const Party& party);

// A party outlives the content that it was made with, so these two open whatever has become of its
// wares. They throw std::runtime_error if a hero is damaged, or has been lent a ware that is gone.
Hero decode(const Content& content, const stored::Hero& in);
Party decode(const Content& content, const stored::Party& in);

}  // namespace othismos
