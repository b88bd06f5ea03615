// Keys and certificates for tests, in PEM. An identity is a certificate and then its key.
#pragma once

#include <optional>
#include <string>

#include "tests/harness/files.h"

namespace othismos {

// On the curve P-256, or else Ed25519.
std::string new_key(bool p256 = true);
std::string key_in(const std::string& identity);
std::string certificate_in(const std::string& identity);

// Each is unlike the last, even for the same key.
std::string self_signed(const std::string& key);

// While it lasts, it is this process's only trusted certificate authority.
class TestAuthority {
 public:
  TestAuthority();
  TestAuthority(const TestAuthority&) = delete;
  TestAuthority& operator=(const TestAuthority&) = delete;
  ~TestAuthority();

  // An identity with a new key, for such a name as "DNS:localhost" or "IP:127.0.0.1". It is signed
  // by an intermediate, whose certificate comes with it.
  std::string issue(const std::string& name, int days_left = 1) const;

 private:
  ScratchFolder folder_;
  std::string intermediate_;
  std::optional<std::string> former_file_;
};

}  // namespace othismos
