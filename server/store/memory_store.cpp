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
  std::vector<std::string> unfinished_matches() override { return {}; }
  std::vector<stored::Entry> latest_entries(const std::string&) override { return {}; }

 private:
  template <typename T>
  using Table = std::unordered_map<std::string, T>;

  template <typename T>
  static std::optional<T> look_up(const Table<T>& table, const std::string& key) {
    const auto found = table.find(key);
    return found == table.end() ? std::nullopt : std::optional(found->second);
  }

  Table<std::string> owners_;
  Table<stored::Account> accounts_;
};

}  // namespace

std::unique_ptr<Store> open_memory_store() { return std::make_unique<MemoryStore>(); }

}  // namespace othismos
