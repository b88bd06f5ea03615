#include <unordered_map>

#include "server/store/store.h"

namespace othismos {
namespace {

// A live match is its own only copy, so there is nothing of it to keep here.
class MemoryStore final : public Store {
 public:
  bool durable() const override { return false; }

  void commit(const std::vector<Write>& writes) override {
    for (const Write& write : writes) {
      if (const auto* token = std::get_if<TokenWrite>(&write))
        owners_[token->hash] = token->account;
      if (const auto* one = std::get_if<stored::Account>(&write)) accounts_[one->id()] = *one;
      if (const auto* fact = std::get_if<FactWrite>(&write)) facts_[fact->key] = fact->value;
      if (const auto* revocation = std::get_if<Revocation>(&write)) revoke(*revocation);
    }
  }

  std::optional<std::string> owner_of(const std::string& token_hash) override {
    return look_up(owners_, token_hash);
  }
  std::optional<stored::Account> account(const std::string& id) override {
    return look_up(accounts_, id);
  }
  std::optional<stored::Bundle> content(const std::string&) override { return {}; }
  std::optional<stored::Match> match(const std::string&) override { return {}; }
  std::optional<std::string> fact(const std::string& key) override {
    return look_up(facts_, key).value_or(std::nullopt);
  }
  std::vector<stored::Match> unfinished_matches() override { return {}; }
  std::vector<stored::Match> finished_matches(const std::string&, int) override { return {}; }
  std::vector<stored::Entry> entries(const std::string&, std::uint64_t) override { return {}; }
  std::optional<stored::Entry> last_entry(const std::string&) override { return {}; }
  std::vector<stored::Entry> journal(const std::string&) override { return {}; }
  void back_up(const std::filesystem::path&) override {
    throw std::runtime_error("this server stores nothing");
  }

 private:
  template <typename T>
  using Table = std::unordered_map<std::string, T>;

  template <typename T>
  static std::optional<T> look_up(const Table<T>& table, const std::string& key) {
    const auto found = table.find(key);
    return found == table.end() ? std::nullopt : std::optional(found->second);
  }

  void revoke(const Revocation& revocation) {
    std::erase_if(owners_, [&](const auto& token) { return token.second == revocation.account; });
    if (revocation.erase) accounts_.erase(revocation.account);
  }

  Table<std::optional<std::string>> facts_;
  Table<std::string> owners_;
  Table<stored::Account> accounts_;
};

}  // namespace

std::unique_ptr<Store> open_memory_store() { return std::make_unique<MemoryStore>(); }

}  // namespace othismos
