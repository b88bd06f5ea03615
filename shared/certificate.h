// What a server showed in a TLS handshake, having proved that it holds the key.
#pragma once

#include <memory>
#include <string>

struct stack_st_X509;

namespace othismos {

struct Certificate {
  // "key:" and the SHA-256 of the DER SubjectPublicKeyInfo, in hex. It outlasts a renewal.
  std::string key_pin;
  // The SHA-256 of the whole DER certificate, in hex, which is what version 0.1 pinned.
  std::string whole_pin;
  // The server's own, and then any of its issuers' that it sent.
  std::shared_ptr<stack_st_X509> chain;

  // Keeps a reference to each in the chain, which must not be empty.
  static Certificate from_chain(stack_st_X509* chain);

  bool fits(const std::string& pin) const { return pin == key_pin || pin == whole_pin; }

  // Whether the system's certificate authorities vouch for it now, as a server's of that name or
  // IP address. It reads them from disk, so it is not for every connection.
  bool is_vouched_for(const std::string& host) const;
};

}  // namespace othismos
