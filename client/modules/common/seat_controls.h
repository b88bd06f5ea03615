// The buttons that decide who plays, at a table and in a match. The server says which are offered.
#pragma once

#include "client/modules/common/module.h"

namespace othismos {

// For the maker: opens a private match to everyone, or closes an open one. It is named "access".
Element access_button(const wire::Table& table, Client& client);

// It asks first, as it can't be undone. It is named "remove:SEAT".
Element remove_button(const wire::Table& table, int seat, Client& client, Navigation& navigation);

}  // namespace othismos
