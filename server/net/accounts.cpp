#include "server/net/accounts.h"

#include <ctime>

#include "server/names/names.h"
#include "server/net/secrets.h"
#include "server/store/levy_codec.h"
#include "server/store/party_codec.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {
namespace {

bool same_spelling(const std::string& one, const std::string& another) {
  return composed(tidy_name(one)) == composed(tidy_name(another));
}

}  // namespace

std::optional<stored::Account> Accounts::find(const AccountId& id) try {
  return accounts_.contains(id) ? *accounts_.at(id) : store_.account(id);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("account {} can't be read: {}", id.text, error.what()));
}

std::optional<stored::Account> Accounts::with_token(const std::string& token) {
  const std::string hash = hash_of(token);
  const auto owner = token.empty() ? std::nullopt : store_.owner_of(hash);
  if (!owner || (spared_tokens_.contains(*owner) && *spared_tokens_.at(*owner) != hash))
    return std::nullopt;
  return find(*owner);
}

std::optional<stored::Account> Accounts::with_login(const std::string& name) {
  const std::set<AccountId> ids = claimants(name);
  for (const AccountId& id : ids) {
    auto account = find(id);
    if (ids.size() == 1 || (account && composed(account->login()) == composed(name)))
      return account;
  }
  return std::nullopt;
}

std::set<AccountId> Accounts::bearing(const std::string& name) {
  constexpr int most = 50;
  std::set<AccountId> ids = claimants(name);
  for (const std::string& likeness : likenesses_of(name)) {
    for (const AccountId& id : store_.bearers(likeness, most)) ids.insert(id);
  }
  return ids;
}

void Accounts::save(const stored::Account& account) {
  outbox_.write(account);
  draft(accounts_, {account.id()}, std::optional(account));
}

void Accounts::erase(const AccountId& id) {
  outbox_.write(AccountErasure{id});
  draft(accounts_, id, std::optional<stored::Account>());
}

void Accounts::note_visit(stored::Account account, const std::string& name) {
  constexpr int most_former_names = 8;
  constexpr std::time_t day = 86'400;
  const std::time_t now = std::time(nullptr);
  if (account.name() == name && now / day == account.last_seen() / day) return;
  auto& former = *account.mutable_former_names();
  if (!account.name().empty() && account.name() != name && !has(former, account.name()))
    account.add_former_names(account.name());
  if (former.size() > most_former_names) former.erase(former.begin());
  account.set_name(name);
  account.set_last_seen(now);
  save(account);
}

bool Accounts::is_unproved(const AccountId& id, const std::string& name) {
  std::set<AccountId> others = claimants(name);
  // A name can look like two claims that do not look like each other.
  const bool claims_one_like_it = others.erase(id) > 0;
  return !others.empty() && !(claims_one_like_it && same_spelling(find(id).value().login(), name));
}

Verdict Accounts::set_password(const AccountId& id, const std::string& name,
                               const std::string& hash) {
  auto account = find(id);
  if (!account || hash.empty())
    return refuse(Refusal::SERVER_FAULT, "The password could not be set.");
  if (is_unproved(id, name)) {
    return refuse(Refusal::NOT_ALLOWED,
                  "Another player logs in as {}, or a name like it. Choose another name first.",
                  name);
  }
  // Stored logins may differ only in what tidying would take out.
  if (account->login().empty() || !same_spelling(account->login(), name)) account->set_login(name);
  account->set_password_hash(hash);
  save(*account);
  return {};
}

std::string Accounts::issue_token(const AccountId& id) {
  std::string token = to_hex(random_bytes(32));
  renew_token(id, token);
  return token;
}

void Accounts::renew_token(const AccountId& id, const std::string& token) {
  outbox_.write(TokenWrite{hash_of(token), id});
}

void Accounts::revoke_tokens(const AccountId& id, const std::string& spared_hash) {
  outbox_.write(Revocation{id, spared_hash});
  draft(spared_tokens_, id, spared_hash);
}

Party Accounts::party(const AccountId& id, PartyKind kind, const Content& content) {
  const stored::Account account = find(id).value_or(stored::Account());
  return decode(content, kind == wire::VERSUS_PARTY ? account.versus() : account.coop());
}

void Accounts::save_party(const AccountId& id, PartyKind kind, const Party& party) {
  auto account = find(id);
  if (!account) return;
  *(kind == wire::VERSUS_PARTY ? account->mutable_versus() : account->mutable_coop()) =
      encode(party);
  save(*account);
}

void Accounts::save_heroes(const AccountId& id, const std::vector<Hero>& heroes) {
  auto account = find(id);
  if (!account) return;
  for (stored::Hero& kept : *account->mutable_coop()->mutable_heroes()) {
    const auto hero = std::ranges::find(heroes, HeroId{kept.id()}, &Hero::id);
    if (hero != heroes.end()) kept = encode(*hero);
  }
  save(*account);
}

levies::Book Accounts::levies_of(const AccountId& id) {
  return decode(find(id).value_or(stored::Account()).levies());
}

void Accounts::save_levies(const AccountId& id, const levies::Book& book) {
  auto account = find(id);
  if (!account) return;
  *account->mutable_levies() = encode(book);
  save(*account);
}

template <typename T>
void Accounts::draft(Drafts<T>& drafts, const AccountId& id, T value) {
  const auto version = drafts[id] = std::make_shared<T>(std::move(value));
  outbox_.then([&drafts, id, version] {
    if (drafts.at(id) == version) drafts.erase(id);
  });
}

std::set<AccountId> Accounts::claimants(const std::string& name) {
  std::set<AccountId> ids;
  for (const std::string& likeness : likenesses_of(name)) {
    for (const AccountId& id : store_.claimants(likeness)) ids.insert(id);
  }
  for (const auto& [id, drafted] : accounts_) {
    const std::optional<stored::Account>& account = *drafted;
    ids.erase(id);
    if (account && !account->login().empty() && look_alike(account->login(), name)) ids.insert(id);
  }
  return ids;
}

}  // namespace othismos
