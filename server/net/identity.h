// The key and certificate by which clients know a server that was given none of its own.
#pragma once

#include <filesystem>
#include <string>

namespace othismos {

// A new private key and a certificate signed with it, in PEM.
std::string make_identity();

// The one in the data folder, made on first use. It is never reissued, however old its form:
// clients of version 0.1 pin the whole certificate.
std::string identity_in(const std::filesystem::path& folder);

}  // namespace othismos
