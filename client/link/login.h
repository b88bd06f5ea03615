// Whom a client trusts with its secrets, and which of its tokens it greets with. It has no socket.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "proto/wire.h"
#include "shared/address.h"
#include "shared/certificate.h"

namespace othismos {

class Login {
 public:
  struct Settings {
    Address address;
    bool plaintext = false;
    std::string name;
    std::string token;        // The one that worked last.
    std::string fingerprint;  // The pin, of either kind. With none, the first key met is trusted.
    // Fills in the secrets that are kept for this server, once its certificate is trusted.
    std::function<void(Settings&)> find_secrets;
    bool patient = false;  // Keep trying even if the server has never answered.
    std::string password;  // Used once, to get a token.
    std::string server_password;
    bool brief_prompts = false;
    bool bot = false;
    std::vector<Address> other_addresses;  // Of the same server, to try in turn after a loss.

    std::vector<std::string> older_tokens;  // The latest first.
    // Whether a certificate authority's word for this host is enough to replace the pin. It is not
    // where the pinned key may be another host's: a mere relay to that one would get its tokens.
    bool host_owns_key = true;
    Certificate certificate;               // The last that was trusted.
    std::vector<std::string> former_pins;  // Replaced, and so their secrets carry over.
  };

  explicit Login(Settings settings) : settings_(std::move(settings)) {}

  const Settings& settings() const { return settings_; }

  // False if nothing must be sent to whoever showed this.
  bool meet(const Certificate& certificate);
  // On the player's word: pins the very key that meet() last turned down.
  void trust_refused_key();

  void turn_to_next_address();

  wire::ClientFrame hello() const;

  // False if the server did not know the token, and an older one is worth another greeting.
  bool accept(const wire::Welcome& welcome);

 private:
  void pin(const Certificate& certificate);
  std::vector<std::string> tokens_to_try() const;

  Settings settings_;
  std::optional<Certificate> refused_;
  std::string offered_;               // The token of the latest greeting.
  std::vector<std::string> unknown_;  // To the server, since it last welcomed this client.
};

}  // namespace othismos
