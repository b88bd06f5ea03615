#include "server/store/sqlite/packs.h"

#include <zstd.h>

namespace othismos {
namespace {

constexpr std::int64_t entries_in_a_pack = 1000;

std::string compressed(const std::string& bytes) {
  // Commits wait for this, and the higher levels gain little.
  constexpr int level = 6;
  thread_local const std::shared_ptr<ZSTD_CCtx> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string pack(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), pack.data(), pack.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size)) throw std::runtime_error(ZSTD_getErrorName(size));
  pack.resize(size);
  return pack;
}

std::string decompressed(const std::string& pack) {
  // The size that a damaged pack states is not to be believed.
  constexpr unsigned long long largest = 256 << 20;
  const auto size = ZSTD_getFrameContentSize(pack.data(), pack.size());
  std::string bytes(size <= largest ? size : 0, '\0');
  if (ZSTD_decompress(bytes.data(), bytes.size(), pack.data(), pack.size()) != size)
    throw std::runtime_error("a stored pack of entries is damaged");
  return bytes;
}

// 0 if there is none.
std::int64_t first_loose(Database& database, const MatchId& match) {
  return database.number("SELECT min(sequence) FROM entries WHERE match = ?", {match.text});
}

void pack_before(Database& database, const MatchId& match, std::int64_t limit) {
  for (std::int64_t first = 0; (first = first_loose(database, match)) > 0 && first < limit;) {
    const std::int64_t next = database.number(
        "SELECT min(sequence) FROM entries WHERE match = ? AND sequence >= ? AND whole",
        {match.text, first + entries_in_a_pack});
    const std::int64_t end = next > 0 ? std::min(next, limit) : limit;
    stored::Entries run;
    for (std::string& entry : database.run(
             "SELECT entry FROM entries WHERE match = ? AND sequence < ? ORDER BY sequence",
             {match.text, end}))
      run.add_entries(std::move(entry));
    database.run("INSERT INTO packs VALUES (?, ?, ?)",
                 {match.text, first, Database::Blob{compressed(run.SerializeAsString())}});
    database.run("DELETE FROM entries WHERE match = ? AND sequence < ?", {match.text, end});
  }
}

}  // namespace

bool pack_older_entries(Database& database, const MatchId& match) {
  const std::int64_t whole_before_last = database.number(
      "SELECT sequence FROM entries WHERE match = ? AND whole ORDER BY sequence DESC LIMIT 1, 1",
      {match.text});
  if (whole_before_last - first_loose(database, match) < entries_in_a_pack) return false;
  pack_before(database, match, whole_before_last);
  return true;
}

void pack_all_entries(Database& database, const MatchId& match) {
  pack_before(database, match, std::numeric_limits<std::int64_t>::max());
}

void drop_oldest_packs(Database& database, const MatchId& match) {
  database.run(R"(DELETE FROM packs WHERE match = ?1 AND first IN (SELECT first FROM
    (SELECT first, sum(length(entries)) OVER (ORDER BY first DESC) - length(entries) AS later
     FROM packs WHERE match = ?1) WHERE later > ?2))",
               {match.text, most_packed_bytes});
}

void read_entries(Database& database, const MatchId& match, std::int64_t sequence,
                  const std::function<void(const stored::Entry&)>& take) {
  std::vector<std::string> packs;
  std::vector<std::string> loose;
  // Both at one moment, or a commit could move entries from the one to the other.
  database.transact("BEGIN", [&] {
    packs = database.run(R"(SELECT entries FROM packs WHERE match = ?1 AND first >=
      (SELECT ifnull(max(first), 0) FROM packs WHERE match = ?1 AND first <= ?2) ORDER BY first)",
                         {match.text, sequence});
    loose =
        database.run("SELECT entry FROM entries WHERE match = ? ORDER BY sequence", {match.text});
  });
  for (const std::string& pack : packs) {
    const auto run = parse_stored<stored::Entries>(decompressed(pack));
    for (const std::string& entry : run.entries()) take(parse_stored<stored::Entry>(entry));
  }
  for (const std::string& entry : loose) take(parse_stored<stored::Entry>(entry));
}

}  // namespace othismos
