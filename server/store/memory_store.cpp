#include <deque>
#include <map>
#include <set>

#include "server/store/name_index.h"
#include "server/store/store.h"

namespace othismos {
namespace {

// A live match is its own only copy, so there is nothing of it to keep here.
class MemoryStore final : public Store {
 public:
  bool durable() const override { return false; }
  std::uintmax_t free_bytes() override { return std::numeric_limits<std::uintmax_t>::max(); }

  void commit(const std::vector<Write>& writes) override {
    for (const Write& write : writes) std::visit([this](const auto& one) { keep(one); }, write);
  }

  std::optional<AccountId> owner_of(const std::string& token_hash) override {
    return look_up(owners_, token_hash);
  }
  std::optional<stored::Account> account(const AccountId& id) override {
    return look_up(accounts_, id);
  }
  std::vector<AccountId> claimants(const std::string& likeness) override {
    return first_in(claimants_, likeness, accounts_.size());
  }
  std::vector<AccountId> bearers(const std::string& likeness, int most) override {
    return first_in(bearers_, likeness, most);
  }
  std::optional<std::string> fact(const std::string& key) override { return look_up(facts_, key); }
  std::vector<std::string> fact_keys(const std::string& prefix) override {
    std::vector<std::string> keys;
    for (const auto& [key, value] : facts_) {
      if (key.starts_with(prefix)) keys.push_back(key);
    }
    return keys;
  }

  std::optional<stored::Match> match(const MatchId&) override { return {}; }
  std::vector<MatchId> unfinished_of(const AccountId&) override { return {}; }
  std::vector<MatchId> finished_of(const AccountId&, int) override { return {}; }
  std::vector<MatchId> due(Moment, int) override { return {}; }
  int sleepers() override { return 0; }
  std::vector<MatchId> expired(int, int) override { return {}; }

  std::optional<stored::Bundle> content(const std::string&) override { return {}; }
  std::vector<stored::Entry> entries(const MatchId&, std::uint64_t) override { return {}; }
  std::optional<stored::Entry> last_entry(const MatchId&) override { return {}; }
  void read_through(const MatchId&, const std::function<void(const stored::Entry&)>&) override {}

 private:
  using Index = std::set<std::pair<std::string, AccountId>>;

  template <typename Key, typename Value>
  static std::optional<Value> look_up(const std::map<Key, Value>& table, const Key& key) {
    const auto found = table.find(key);
    return found == table.end() ? std::nullopt : std::optional(found->second);
  }

  static std::vector<AccountId> first_in(const Index& index, const std::string& likeness,
                                         std::size_t most) {
    std::vector<AccountId> ids;
    for (auto row = index.lower_bound({likeness, {}});
         row != index.end() && row->first == likeness && ids.size() < most; ++row)
      ids.push_back(row->second);
    return ids;
  }

  void forget_names(const AccountId& id) {
    for (const auto& [likeness, claimed] : name_index_of(account(id).value_or(stored::Account()))) {
      bearers_.erase({likeness, id});
      claimants_.erase({likeness, id});
    }
  }

  void keep(const stored::Account& account) {
    const AccountId id{account.id()};
    forget_names(id);
    accounts_[id] = account;
    for (const auto& [likeness, claimed] : name_index_of(account)) {
      bearers_.emplace(likeness, id);
      if (claimed) claimants_.emplace(likeness, id);
    }
  }

  void keep(const TokenWrite& token) {
    owners_[token.hash] = token.account;
    std::deque<std::string>& own = tokens_[token.account];
    std::erase(own, token.hash);
    own.push_back(token.hash);
    for (; own.size() > most_tokens; own.pop_front()) owners_.erase(own.front());
  }

  void keep(const Revocation& revocation) {
    std::erase_if(tokens_[revocation.account], [&](const std::string& hash) {
      return hash != revocation.spared && owners_.erase(hash) > 0;
    });
  }

  void keep(const AccountErasure& erasure) {
    keep(Revocation{erasure.account});
    forget_names(erasure.account);
    accounts_.erase(erasure.account);
  }

  void keep(const FactWrite& fact) {
    facts_.erase(fact.key);
    if (fact.value) facts_[fact.key] = *fact.value;
  }

  void keep(const auto& /*of_a_match*/) {}

  std::map<AccountId, stored::Account> accounts_;
  std::map<std::string, AccountId> owners_;
  std::map<AccountId, std::deque<std::string>> tokens_;
  Index bearers_;
  Index claimants_;
  std::map<std::string, std::string> facts_;
};

}  // namespace

std::unique_ptr<Store> open_memory_store() { return std::make_unique<MemoryStore>(); }

}  // namespace othismos
