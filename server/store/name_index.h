#pragma once

#include <map>

#include "proto/stored.h"
#include "server/names/names.h"

namespace othismos {

// Each likeness under which an account is found, and whether it has claimed that one.
inline std::map<std::string, bool> name_index_of(const stored::Account& account) {
  std::map<std::string, bool> index;
  const auto add = [&](const std::string& name, bool claimed) {
    if (name.empty()) return;
    for (const std::string& likeness : likenesses_of(name)) index[likeness] = claimed;
  };
  for (const std::string& former : account.former_names()) add(former, false);
  add(account.name(), false);
  add(account.login(), true);
  return index;
}

}  // namespace othismos
