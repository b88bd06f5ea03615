#include "server/store/tables/tournaments.h"

namespace othismos {

std::optional<stored::Tournament> TournamentTable::find(const TournamentId& id) {
  return sql_.message<stored::Tournament>("SELECT record FROM tournaments WHERE id = $1",
                                          {id.text});
}

std::optional<stored::Tournament> TournamentTable::lock(const TournamentId& id) {
  return sql_.message<stored::Tournament>("SELECT record FROM tournaments WHERE id = $1 FOR UPDATE",
                                          {id.text});
}

void TournamentTable::save(const stored::Tournament& tournament) {
  const wire::Tournament::Status status = tournament.shown().status();
  const Sql::Argument starts_at =
      status == wire::Tournament::ENTERING ? Sql::Argument(tournament.starts_at()) : Sql::Null();
  sql_.write(R"(INSERT INTO tournaments VALUES ($1, clock_us(), $2, $3, $4, $5)
      ON CONFLICT (id) DO UPDATE SET unfinished = $2, starts_at = $3, creator = $4, record = $5)",
             {tournament.shown().id(), status <= wire::Tournament::RUNNING ? 1 : 0, starts_at,
              tournament.creator(), Sql::Blob{tournament.SerializeAsString()}});
}

void TournamentTable::note_part(const AccountId& account, const TournamentId& id) {
  sql_.write("INSERT INTO entrants VALUES ($1, $2) ON CONFLICT DO NOTHING",
             {account.text, id.text});
}

std::vector<stored::Tournament> TournamentTable::listed(int most) {
  return sql_.messages<stored::Tournament>(
      "SELECT record FROM tournaments ORDER BY unfinished DESC, made DESC LIMIT $1", {most});
}

std::vector<TournamentId> TournamentTable::due(Moment by) {
  return sql_.ids<TournamentId>(
      "SELECT id FROM tournaments WHERE unfinished = 1 AND starts_at <= $1 FOR UPDATE SKIP LOCKED",
      {by.count()});
}

std::vector<TournamentId> TournamentTable::of(const AccountId& account) {
  return sql_.ids<TournamentId>(
      "SELECT tournament FROM entrants WHERE account = $1 ORDER BY tournament", {account.text});
}

std::pair<int, int> TournamentTable::count_unfinished(const AccountId& creator) {
  const std::vector<std::string> creators =
      sql_.run("SELECT creator FROM tournaments WHERE unfinished = 1");
  return {std::ssize(creators), std::ranges::count(creators, creator.text)};
}

}  // namespace othismos
