#include "server/store/tables/packs.h"

#include <zstd.h>

namespace othismos {
namespace {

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
std::int64_t first_loose(Sql& sql, const MatchId& match) {
  return sql.number("SELECT min(sequence) FROM entries WHERE match = $1", {match.text});
}

void pack_before(Sql& sql, const MatchId& match, std::int64_t limit) {
  for (std::int64_t first = 0; (first = first_loose(sql, match)) > 0 && first < limit;) {
    const std::int64_t next = sql.number(
        "SELECT min(sequence) FROM entries WHERE match = $1 AND sequence >= $2 AND whole = 1",
        {match.text, first + entries_in_a_pack});
    const std::int64_t end = next > 0 ? std::min(next, limit) : limit;
    stored::Entries run;
    for (std::string& entry :
         sql.run("SELECT entry FROM entries WHERE match = $1 AND sequence < $2 ORDER BY sequence",
                 {match.text, end}))
      run.add_entries(std::move(entry));
    sql.write("INSERT INTO packs VALUES ($1, $2, $3)",
              {match.text, first, Sql::Blob{compressed(run.SerializeAsString())}});
    sql.write("DELETE FROM entries WHERE match = $1 AND sequence < $2", {match.text, end});
  }
}

}  // namespace

bool pack_older_entries(Sql& sql, const MatchId& match) {
  const std::int64_t whole_before_last = sql.number(R"(SELECT sequence FROM entries
    WHERE match = $1 AND whole = 1 ORDER BY sequence DESC LIMIT 1 OFFSET 1)",
                                                    {match.text});
  if (whole_before_last - first_loose(sql, match) < entries_in_a_pack) return false;
  pack_before(sql, match, whole_before_last);
  return true;
}

void pack_all_entries(Sql& sql, const MatchId& match) {
  pack_before(sql, match, std::numeric_limits<std::int64_t>::max());
}

void drop_oldest_packs(Sql& sql, const MatchId& match) {
  sql.write(R"(DELETE FROM packs WHERE match = $1 AND first IN (SELECT first FROM
    (SELECT first, sum(length(entries)) OVER (ORDER BY first DESC) - length(entries) AS later
     FROM packs WHERE match = $1) AS sizes WHERE later > $2))",
            {match.text, most_packed_bytes});
}

void read_entries(Sql& sql, const MatchId& match, std::int64_t sequence, std::int64_t until,
                  const std::function<void(const stored::Entry&)>& take) {
  for (const std::string& pack : sql.run(R"(SELECT entries FROM packs WHERE match = $1 AND first >=
    (SELECT coalesce(max(first), 0) FROM packs WHERE match = $1 AND first <= $2)
    AND first <= $3 ORDER BY first)",
                                         {match.text, sequence, until})) {
    const auto run = parse_stored<stored::Entries>(decompressed(pack));
    for (const std::string& entry : run.entries()) take(parse_stored<stored::Entry>(entry));
  }
  for (const std::string& entry :
       sql.run("SELECT entry FROM entries WHERE match = $1 ORDER BY sequence", {match.text}))
    take(parse_stored<stored::Entry>(entry));
}

}  // namespace othismos
