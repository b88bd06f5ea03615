// The key and certificate by which clients know a server that was given none of its own.
#pragma once

#include <filesystem>
#include <string>

namespace othismos {

class Store;

// A new private key and a certificate signed with it, in PEM.
std::string make_identity();

// The one in the data folder, made on first use. It is never reissued, however old its form:
// clients of version 0.1 pin the whole certificate.
std::string identity_in(const std::filesystem::path& folder);

// The facts under which a cluster keeps the one that its clients see, and the one for its links.
constexpr const char* identity_fact = "identity";
constexpr const char* link_identity_fact = "link identity";

// The one in the store under that fact, made on first use.
std::string identity_in(Store& store, const char* fact);

}  // namespace othismos
