#pragma once

#include "client/art/art.h"
#include "shared/staging/sound.h"

namespace othismos {

// Adds the sounds of the files whose names begin so, in place of any that the book has by the same
// names. It stops before the file that would take it past `most_bytes`.
void add_sounds(const Art& art, const std::string& prefix, std::size_t most_bytes, SoundBook& book,
                Faults& faults);

}  // namespace othismos
