#include "server/net/order/own_data.h"

#include <google/protobuf/util/json_util.h>

#include "server/match/terms.h"
#include "server/net/club/careers.h"

namespace othismos {
namespace {

template <typename Message>
void add_all(wire::List<Message>& list, const std::vector<Message>& more) {
  list.Add(more.begin(), more.end());
}

// Only what any spectator knows, and of that only what tells one match from another.
wire::Table brief_table(const stored::Match& record) {
  wire::Table table = table_of(record);
  table.clear_dice();
  table.clear_content();
  return table;
}

}  // namespace

std::string own_data_of(Tables& tables, const AccountId& id) {
  constexpr int most = 5000;
  stored::OwnData data;
  const stored::Account& account = *data.mutable_account() = tables.accounts.find(id).value();
  // Whoever came by the file could try passwords against it.
  data.mutable_account()->clear_password_hash();
  add_all(*data.mutable_careers(), careers_of(tables, account));
  for (wire::Career& career : *data.mutable_careers()) {
    career.clear_history();
    add_all(*data.mutable_results(),
            tables.careers.results({career.mode(), account.bot()}, id, most));
  }
  for (const MatchRow& match : tables.matches.unfinished_of(id))
    *data.add_matches() = brief_table(match.record);
  for (const MatchRow& match : tables.matches.finished_of(id, most))
    *data.add_matches() = brief_table(match.record);
  add_all(*data.mutable_friends(), tables.bonds.people_from(id, Regard::friendship, most));
  add_all(*data.mutable_blocked(), tables.bonds.people_from(id, Regard::block, most));
  for (const stored::Line& line : tables.talk.said_by(id, most)) *data.add_lines() = line.said();
  for (const TournamentId& tournament : tables.tournaments.of(id))
    data.add_tournaments(tournament.text);
  for (const stored::Report& kept : tables.docket.filed_by(id)) {
    wire::Complaint& report = *data.add_reports() = kept.complaint();
    // These are for moderators.
    report.clear_former_names();
    report.clear_context();
  }
  for (const auto deed : {wire::Moderate::MUTE, wire::Moderate::BAN}) {
    if (const auto sanction = tables.sanctions.on(deed, id)) *data.add_sanctions() = *sanction;
  }
  std::string json;
  if (!google::protobuf::util::MessageToJsonString(data, &json).ok())
    throw std::runtime_error("an account's data could not be made into JSON");
  return json;
}

}  // namespace othismos
