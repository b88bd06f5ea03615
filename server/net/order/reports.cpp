#include "server/net/order/reports.h"

#include "server/match/hearing.h"
#include "server/net/club/people.h"
#include "server/net/secrets.h"
#include "server/rules/values.h"
#include "shared/text.h"

namespace othismos {
namespace {

Verdict quote_line(Tables& tables, const wire::FileReport& report, stored::Report& kept) {
  wire::Complaint& complaint = *kept.mutable_complaint();
  constexpr int lines_before = 8;
  constexpr int lines_after = 3;
  const AccountId reporter{complaint.reporter().account()};
  std::vector<stored::Line> lines =
      tables.talk.of(report.whispered() ? Channel::between(reporter, {report.account()})
                                        : Channel::of_match({report.match()}));
  std::erase_if(lines, [&](const stored::Line& line) { return !may_hear(line, reporter); });
  const auto found = std::ranges::find_if(lines, [&](const stored::Line& line) {
    return line.said().id() == report.line() && line.said().account() == report.account();
  });
  if (found == lines.end())
    return refuse(Refusal::NOT_FOUND, "The server no longer has that line.");
  const int at = static_cast<int>(found - lines.begin());
  for (int index = std::max(0, at - lines_before);
       index < std::min(count(lines), at + lines_after + 1); ++index) {
    *complaint.add_context() = lines[index].said();
    kept.mutable_kept_from()->MergeFrom(lines[index].kept_from());
  }
  complaint.set_line(report.line());
  complaint.set_match(found->said().match());
  return {};
}

// What spectators and the other team say is no more for a moderator than for any player.
bool must_wait(const stored::Report& report, const AccountId& moderator,
               const std::vector<MatchRow>& own_matches) {
  return std::ranges::any_of(own_matches, [&](const MatchRow& match) {
    return match.id().text == report.complaint().match() || has(report.kept_from(), moderator.text);
  });
}

}  // namespace

Verdict file_report(Tables& tables, const wire::Person& reporter, const wire::FileReport& report) {
  constexpr int most_of_one = 20;
  const auto accused = tables.accounts.find({report.account()});
  if (!accused) return no_such_player();
  const std::vector<stored::Report> earlier = tables.docket.filed_by({reporter.account()});
  const auto is_the_same = [&](const stored::Report& one) {
    return one.complaint().accused().account() == report.account() &&
           one.complaint().line() == report.line();
  };
  if (std::ranges::any_of(earlier, is_the_same))
    return refuse(Refusal::NOT_ALLOWED, "You have reported that already.");
  if (count(earlier) >= most_of_one)
    return refuse(Refusal::FULL, "{} of your reports are still to be read.", most_of_one);
  stored::Report kept;
  wire::Complaint& complaint = *kept.mutable_complaint();
  complaint.set_id(random_id());
  complaint.set_made(tables.sql.seconds());
  *complaint.mutable_reporter() = reporter;
  *complaint.mutable_accused() = person_of(*accused);
  complaint.set_reason(trimmed(report.reason()));
  if (report.line() == 0) *complaint.mutable_former_names() = accused->former_names();
  if (auto refusal = report.line() == 0 ? Verdict() : quote_line(tables, report, kept))
    return refusal;
  tables.docket.file(kept);
  return {};
}

wire::Docket docket_for(Tables& tables, const AccountId& moderator) {
  const std::vector<MatchRow> own = tables.matches.unfinished_of(moderator);
  wire::Docket docket;
  for (const stored::Report& report : tables.docket.open(50)) {
    if (!must_wait(report, moderator, own)) *docket.add_reports() = report.complaint();
  }
  for (const wire::Sanction& sanction : tables.sanctions.in_force(200))
    *docket.add_sanctions() = sanction;
  for (const wire::Docket::Line& line : tables.docket.latest(100)) *docket.add_log() = line;
  return docket;
}

}  // namespace othismos
