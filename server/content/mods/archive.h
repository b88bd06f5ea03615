#pragma once

#include "server/content/bundle.h"

namespace othismos {

// The mod in a zip: its files, or those of the folder that they were packed in. Nothing is
// written to the disk. Throws ContentError.
Bundle read_archive(const std::filesystem::path& file);

}  // namespace othismos
