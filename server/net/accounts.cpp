#include "server/net/accounts.h"

#include "server/net/secrets.h"
#include "server/store/party_codec.h"
#include "shared/text.h"

namespace othismos {

Accounts::Login Accounts::log_in(const std::string& token, const std::string& name) {
  const auto owner = store_.owner_of(hash_of(token));
  Login login = owner ? Login{*owner, token} : Login{random_id(), to_hex(random_bytes(32))};
  stored::Account account = load(login.account);
  if (!owner) outbox_.write(TokenWrite{hash_of(login.token), login.account});
  if (account.name() != name) {
    account.set_name(name);
    save(account);
  }
  return login;
}

Party Accounts::party(const std::string& id, PartyKind kind, const Content& content) {
  const stored::Account account = load(id);
  return decode(content, kind == wire::VERSUS_PARTY ? account.versus() : account.coop());
}

void Accounts::save_party(const std::string& id, PartyKind kind, const Party& party) {
  stored::Account account = load(id);
  *(kind == wire::VERSUS_PARTY ? account.mutable_versus() : account.mutable_coop()) = encode(party);
  save(account);
}

void Accounts::save_heroes(const std::string& id, const std::vector<Hero>& heroes) {
  stored::Account account = load(id);
  for (stored::Hero& kept : *account.mutable_coop()->mutable_heroes()) {
    const auto hero = std::ranges::find(heroes, HeroId{kept.id()}, &Hero::id);
    if (hero != heroes.end()) kept = encode(*hero);
  }
  save(account);
}

stored::Account Accounts::load(const std::string& id) {
  if (const auto found = uncommitted_.find(id); found != uncommitted_.end()) return *found->second;
  stored::Account account = store_.account(id).value_or(stored::Account{});
  account.set_id(id);
  return account;
}

void Accounts::save(const stored::Account& account) {
  const auto version = std::make_shared<stored::Account>(account);
  uncommitted_[account.id()] = version;
  outbox_.write(account);
  outbox_.then([this, version] {
    if (uncommitted_.at(version->id()) == version) uncommitted_.erase(version->id());
  });
}

}  // namespace othismos
