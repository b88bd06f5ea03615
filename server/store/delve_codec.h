// A dungeon's floor, stored whole, so that it does not depend on how floors are dug later.
#pragma once

#include "proto/stored.h"
#include "server/rules/content.h"
#include "server/rules/dungeon/delve.h"

namespace othismos::campaign {

void encode_delve(const Delve& delve, stored::Delve& out);
Delve decode_delve(const Content& content, const stored::Delve& in);

}  // namespace othismos::campaign
