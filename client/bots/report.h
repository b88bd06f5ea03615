// The figures of a run, for people.
#pragma once

#include <nlohmann/json.hpp>

namespace othismos {

std::string table_of(const nlohmann::ordered_json& figures);

// One page, with no script and nothing to fetch.
std::string page_of(const nlohmann::ordered_json& figures);

}  // namespace othismos
