#include "server/store/integrity.h"

#include <fmt/format.h>

#include <set>

namespace othismos {
namespace {

constexpr std::size_t most_faults = 100;

// Each query gives the key of whatever the fault is in.
constexpr std::array<std::pair<const char*, const char*>, 7> loose_ends{{
    {"a token is of account {}, which is not there",
     "SELECT account FROM tokens WHERE NOT EXISTS (SELECT id FROM accounts WHERE id = account)"},
    {"a name is of account {}, which is not there",
     "SELECT account FROM names WHERE NOT EXISTS (SELECT id FROM accounts WHERE id = account)"},
    {"a rating is of account {}, which is not there",
     "SELECT account FROM careers WHERE NOT EXISTS (SELECT id FROM accounts WHERE id = account)"},
    {"a seat is in match {}, which is not there",
     "SELECT match FROM seats WHERE NOT EXISTS (SELECT id FROM matches WHERE id = match)"},
    {"there are steps of match {}, which is not there",
     R"(SELECT match FROM (SELECT match FROM entries UNION SELECT match FROM packs) AS kept
        WHERE NOT EXISTS (SELECT id FROM matches WHERE id = match))"},
    {"match {} belongs to a node that is not there",
     "SELECT id FROM matches WHERE owner IS NOT NULL AND owner NOT IN (SELECT id FROM nodes)"},
    {"match {} is unfinished, and will never be woken",
     "SELECT id FROM matches WHERE finished_at IS NULL AND owner IS NULL AND wake_at IS NULL"},
}};

class Inspection {
 public:
  Inspection(Tables& tables, bool has_journals) : tables_(tables), has_journals_(has_journals) {}

  void note(std::string fault) {
    if (faults.size() < most_faults) faults.push_back(std::move(fault));
  }

  // `check` is given each id of the table, a page at a time, and throws at a fault.
  void each(const std::string& table, const char* thing,
            void (Inspection::*check)(const std::string&)) {
    const std::string query = "SELECT id FROM " + table + " WHERE id > $1 ORDER BY id LIMIT 1000";
    for (std::vector<std::string> page{""}; !page.empty();) {
      page = tables_.sql.run(query.c_str(), {std::string(page.back())});
      tables_.sql.heed_stop();
      for (const std::string& id : page) {
        try {
          (this->*check)(id);
        } catch (const StoreFailure&) {
          throw;
        } catch (const std::exception& fault) {
          note(fmt::format("{} {}: {}", thing, id, fault.what()));
        }
      }
    }
  }

  void check_account(const std::string& id) {
    tables_.accounts.find({id});
    for (const Row& row : tables_.sql.rows(R"(SELECT ladder, record, (SELECT count(*) FROM results
        WHERE results.account = $1 AND results.ladder = careers.ladder)
        FROM careers WHERE account = $1)",
                                           {id})) {
      const auto career = parse_stored<stored::Career>(row.text(1));
      const std::int64_t counted = career.wins() + career.draws() + career.losses();
      if (counted == row.number(2)) continue;
      throw std::runtime_error(fmt::format("its rating at {} counts {} results, and there are {}",
                                           row.text(0), counted, row.number(2)));
    }
  }

  void check_match(const std::string& id) {
    const stored::Match record = tables_.matches.find({id}).value().record;
    if (!has_journals_ || record.status() == wire::Table::OPEN) return;
    for (const std::string& part : parts_of_content(record.content())) {
      if (contents_.insert(part).second && !tables_.journal.content(part))
        throw std::runtime_error("its content is missing");
    }
    std::uint64_t last = 0;
    tables_.journal.read_through({id}, [&](const stored::Entry& entry) {
      if (last == 0 ? !entry.whole() : entry.sequence() != last + 1)
        throw std::runtime_error(fmt::format("the step before {} is missing", entry.sequence()));
      last = entry.sequence();
    });
    if (last == 0) throw std::runtime_error("its journal is empty");
  }

  void check_tournament(const std::string& id) { tables_.tournaments.find({id}); }

  std::vector<std::string> faults;

 private:
  Tables& tables_;
  bool has_journals_;
  std::set<std::string> contents_;
};

}  // namespace

std::vector<std::string> faults_in(Tables& tables, const Store& store) {
  Inspection inspection(tables, store.durable());
  // PostgreSQL looks after its own files.
  for (const std::string& line :
       store.shared() ? std::vector<std::string>() : tables.sql.run("PRAGMA integrity_check")) {
    if (line != "ok") inspection.note("the file: " + line);
  }
  for (const auto& [words, query] : loose_ends) {
    for (const std::string& key : tables.sql.run(query))
      inspection.note(fmt::format(fmt::runtime(words), key));
  }
  inspection.each("accounts", "account", &Inspection::check_account);
  inspection.each("matches", "match", &Inspection::check_match);
  inspection.each("tournaments", "tournament", &Inspection::check_tournament);
  return inspection.faults;
}

}  // namespace othismos
