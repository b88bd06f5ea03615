#include "server/store/tables/docket.h"

namespace othismos {

void Docket::file(const stored::Report& report) {
  sql_.write("INSERT INTO reports VALUES ($1, clock_us(), $2, $3)",
             {report.complaint().id(), report.complaint().reporter().account(),
              Sql::Blob{report.SerializeAsString()}});
}

std::optional<stored::Report> Docket::close(const std::string& id) {
  const auto closed =
      sql_.messages<stored::Report>("DELETE FROM reports WHERE id = $1 RETURNING record", {id});
  return closed.empty() ? std::nullopt : std::optional(closed.front());
}

std::vector<stored::Report> Docket::open(int most) {
  return sql_.messages<stored::Report>("SELECT record FROM reports ORDER BY made LIMIT $1", {most});
}

std::vector<stored::Report> Docket::filed_by(const AccountId& reporter) {
  return sql_.messages<stored::Report>("SELECT record FROM reports WHERE reporter = $1",
                                       {reporter.text});
}

int Docket::count_open() { return static_cast<int>(sql_.number("SELECT count(*) FROM reports")); }

void Docket::log(const std::string& text) {
  sql_.write("INSERT INTO actions VALUES (clock_us(), $1) ON CONFLICT DO NOTHING", {text});
}

std::vector<wire::Docket::Line> Docket::latest(int most) {
  std::vector<wire::Docket::Line> lines;
  for (const Row& row :
       sql_.rows("SELECT made / 1000000, words FROM actions ORDER BY made DESC LIMIT $1", {most})) {
    lines.emplace_back().set_at(row.number(0));
    lines.back().set_text(row.text(1));
  }
  return lines;
}

}  // namespace othismos
