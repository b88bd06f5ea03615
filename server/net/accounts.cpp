#include "server/net/accounts.h"

#include "server/net/secrets.h"
#include "server/store/party_codec.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {
namespace {

std::string login_key(const std::string& name) { return "login " + composed(name); }

}  // namespace

std::optional<stored::Account> Accounts::find(const std::string& id) {
  return accounts_.contains(id) ? *accounts_.at(id) : store_.account(id);
}

std::optional<stored::Account> Accounts::with_token(const std::string& token) {
  const auto owner = token.empty() ? std::nullopt : store_.owner_of(hash_of(token));
  return owner && !revoked_.contains(*owner) ? find(*owner) : std::nullopt;
}

std::optional<stored::Account> Accounts::with_login(const std::string& name) {
  const auto owner = fact(login_key(name));
  return owner ? find(*owner) : std::nullopt;
}

void Accounts::save(const stored::Account& account) {
  outbox_.write(account);
  draft(accounts_, account.id(), std::optional(account));
}

std::string Accounts::issue_token(const std::string& id) {
  std::string token = to_hex(random_bytes(32));
  outbox_.write(TokenWrite{hash_of(token), id});
  return token;
}

void Accounts::revoke_tokens(const std::string& id) {
  outbox_.write(Revocation{id});
  draft(revoked_, id, std::optional(true));
}

Verdict Accounts::set_password(const std::string& id, const std::string& hash) {
  auto account = find(id);
  if (!account || hash.empty())
    return refuse(Refusal::SERVER_FAULT, "The password could not be set.");
  if (fact(login_key(account->name())).value_or(id) != id)
    return refuse(Refusal::NOT_ALLOWED, "Another player logs in as {}. Choose another name first.",
                  account->name());
  if (!account->login().empty()) set_fact(login_key(account->login()), std::nullopt);
  set_fact(login_key(account->name()), id);
  account->set_login(account->name());
  account->set_password_hash(hash);
  save(*account);
  return {};
}

void Accounts::erase(const std::string& id) {
  const auto account = find(id);
  if (account && !account->login().empty()) set_fact(login_key(account->login()), std::nullopt);
  outbox_.write(Revocation{id, true});
  draft(accounts_, id, std::optional<stored::Account>());
}

void Accounts::set_banned(const std::string& origin, bool banned) {
  set_fact("ban " + origin, banned ? std::optional<std::string>("yes") : std::nullopt);
}

Party Accounts::party(const std::string& id, PartyKind kind, const Content& content) {
  const stored::Account account = find(id).value_or(stored::Account());
  return decode(content, kind == wire::VERSUS_PARTY ? account.versus() : account.coop());
}

void Accounts::save_party(const std::string& id, PartyKind kind, const Party& party) {
  auto account = find(id);
  if (!account) return;
  *(kind == wire::VERSUS_PARTY ? account->mutable_versus() : account->mutable_coop()) =
      encode(party);
  save(*account);
}

void Accounts::save_heroes(const std::string& id, const std::vector<Hero>& heroes) {
  auto account = find(id);
  if (!account) return;
  for (stored::Hero& kept : *account->mutable_coop()->mutable_heroes()) {
    const auto hero = std::ranges::find(heroes, HeroId{kept.id()}, &Hero::id);
    if (hero != heroes.end()) kept = encode(*hero);
  }
  save(*account);
}

template <typename T>
void Accounts::draft(Drafts<T>& drafts, const std::string& key, std::optional<T> value) {
  const auto version = drafts[key] = std::make_shared<std::optional<T>>(std::move(value));
  outbox_.then([&drafts, key, version] {
    if (drafts.at(key) == version) drafts.erase(key);
  });
}

std::optional<std::string> Accounts::fact(const std::string& key) {
  return facts_.contains(key) ? *facts_.at(key) : store_.fact(key);
}

void Accounts::set_fact(const std::string& key, const std::optional<std::string>& value) {
  outbox_.write(FactWrite{key, value});
  draft(facts_, key, value);
}

}  // namespace othismos
