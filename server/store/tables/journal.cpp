#include "server/store/tables/journal.h"

#include "server/rules/version.h"
#include "server/store/tables/packs.h"

namespace othismos {

std::vector<std::string> parts_of_content(const std::string& content) {
  std::vector<std::string> parts{content.substr(0, digest_size)};
  for (std::size_t at = digest_size; at < content.size(); at += digest_size)
    parts.push_back(content.substr(at, digest_size));
  return parts;
}

std::optional<stored::Bundle> Journal::content(const std::string& digest) {
  return sql_.message<stored::Bundle>("SELECT bundle FROM contents WHERE digest = $1",
                                      {Sql::Blob{digest}});
}

void Journal::keep_content(const std::string& digest, const stored::Bundle& bundle) {
  sql_.write("INSERT INTO contents VALUES ($1, $2) ON CONFLICT DO NOTHING",
             {Sql::Blob{digest}, Sql::Blob{bundle.SerializeAsString()}});
}

void Journal::append(const EntryWrite& entry) {
  sql_.write("INSERT INTO entries VALUES ($1, $2, $3, $4)",
             {entry.match.text, entry.sequence, entry.whole ? 1 : 0, Sql::Blob{entry.bytes}});
  // A shorter journal has nothing to pack, and to ask would cost a wait for the database.
  if (entry.whole && entry.sequence > entries_in_a_pack && pack_older_entries(sql_, entry.match))
    drop_oldest_packs(sql_, entry.match);
}

std::vector<stored::Entry> Journal::entries(const MatchId& match, std::uint64_t sequence,
                                            std::uint64_t until) {
  const auto from = static_cast<std::int64_t>(sequence);
  std::vector<stored::Entry> found;
  for (const std::string& row :
       sql_.run(R"(SELECT entry FROM entries WHERE match = $1 AND sequence >=
    (SELECT max(sequence) FROM entries WHERE match = $1 AND sequence <= $2 AND whole = 1)
    ORDER BY sequence)",
                {match.text, from}))
    found.push_back(parse_stored<stored::Entry>(row));
  if (!found.empty()) return found;
  read_entries(sql_, match, from, static_cast<std::int64_t>(until),
               [&](const stored::Entry& entry) {
                 if (entry.whole() && entry.sequence() <= sequence) found.clear();
                 found.push_back(entry);
               });
  return found;
}

void Journal::read_through(const MatchId& match,
                           const std::function<void(const stored::Entry&)>& take) {
  read_entries(sql_, match, 0, latest_entry, [&](const stored::Entry& entry) {
    sql_.heed_stop();
    take(entry);
  });
}

}  // namespace othismos
