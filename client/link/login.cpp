#include "client/link/login.h"

#include <algorithm>
#include <utility>

namespace othismos {

bool Login::meet(const Certificate& certificate) {
  if (!settings_.plaintext) {
    const bool trusted =
        settings_.fingerprint.empty() || certificate.fits(settings_.fingerprint) ||
        (settings_.host_owns_key && certificate.is_vouched_for(settings_.address.host));
    if (!trusted) {
      refused_ = certificate;
      return false;
    }
    pin(certificate);
  }
  if (settings_.find_secrets) settings_.find_secrets(settings_);
  const auto tokens = tokens_to_try();
  offered_ = tokens.empty() || !settings_.password.empty() ? "" : tokens.front();
  return true;
}

void Login::trust_refused_key() {
  if (const auto refused = std::exchange(refused_, std::nullopt)) pin(*refused);
}

void Login::pin(const Certificate& certificate) {
  if (!settings_.fingerprint.empty() && settings_.fingerprint != certificate.key_pin)
    settings_.former_pins.push_back(settings_.fingerprint);
  settings_.fingerprint = certificate.key_pin;
  settings_.certificate = certificate;
}

void Login::turn_to_next_address() {
  std::vector<Address>& others = settings_.other_addresses;
  others.push_back(settings_.address);
  settings_.address = others.front();
  others.erase(others.begin());
}

wire::ClientFrame Login::hello() const {
  wire::ClientFrame frame;
  frame.mutable_hello()->set_protocol(wire::protocol_version);
  frame.mutable_hello()->set_name(settings_.name);
  frame.mutable_hello()->set_token(offered_);
  frame.mutable_hello()->set_password(settings_.password);
  frame.mutable_hello()->set_server_password(settings_.server_password);
  frame.mutable_hello()->set_brief_prompts(settings_.brief_prompts);
  frame.mutable_hello()->set_bot(settings_.bot);
  return frame;
}

bool Login::accept(const wire::Welcome& welcome) {
  if (!offered_.empty() && welcome.token() != offered_) {
    unknown_.push_back(offered_);
    // The account that the server has just made in its place is empty, and nobody has seen it.
    if (!tokens_to_try().empty()) return false;
  }
  unknown_.clear();
  std::vector<std::string>& older = settings_.older_tokens;
  if (!settings_.token.empty()) older.insert(older.begin(), settings_.token);
  std::erase(older, welcome.token());
  settings_.token = welcome.token();
  settings_.password.clear();
  return true;
}

// Each miss counts against the logins that an address is allowed, and a server that stores nothing
// leaves a dead token at every start. So of a long list, only the latest and the oldest are tried.
std::vector<std::string> Login::tokens_to_try() const {
  constexpr int most_tries = 8;
  std::vector<std::string> tokens = settings_.older_tokens;
  if (!settings_.token.empty()) tokens.insert(tokens.begin(), settings_.token);
  if (tokens.size() > most_tries) tokens.erase(tokens.begin() + most_tries - 1, tokens.end() - 1);
  for (const std::string& token : unknown_) std::erase(tokens, token);
  return tokens;
}

}  // namespace othismos
