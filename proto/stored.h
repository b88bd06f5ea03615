// The stored messages, as othismos::stored::Name.
#pragma once

#include "othismos/stored/v1/club.pb.h"
#include "othismos/stored/v1/journal.pb.h"
#include "proto/wire.h"

namespace othismos::stored {

using namespace v1;

}  // namespace othismos::stored
