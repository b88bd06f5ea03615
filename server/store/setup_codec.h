// What is settled before a skirmish begins, as stored.
#pragma once

#include "server/store/skirmish_codec.h"

namespace othismos::skirmish {

void encode_setup(const Setup& setup, stored::Setup& out);
Setup decode_setup(const Content& content, const stored::Setup& in);

}  // namespace othismos::skirmish
