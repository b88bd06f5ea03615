// An account's levies to and from their stored form.
#pragma once

#include "proto/stored.h"
#include "server/rules/levies/book.h"

namespace othismos {

stored::Levies encode(const levies::Book& book);
levies::Book decode(const stored::Levies& in);

}  // namespace othismos
