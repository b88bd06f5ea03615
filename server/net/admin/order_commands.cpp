// The operator's commands for keeping order, but for those that name an account.
#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include "server/net/admin/commands.h"
#include "server/net/order/house_rules.h"
#include "server/net/order/sanctions.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

void sanction_the_network(const AdminCommand& command, wire::Moderate::Deed deed) {
  wire::Moderate order;
  order.set_network(command.object.empty() ? " " : command.object);
  moderate(command, deed, order);
}

std::string date_of(std::int64_t seconds) { return fmt::format("{:%F %T}", fmt::gmtime(seconds)); }

void describe_report(const wire::Complaint& report, Words& lines) {
  lines.push_back(fmt::format("report {} {}: account {} {:?}, by account {} {:?}: {:?}",
                              report.id(), date_of(report.made()), report.accused().account(),
                              report.accused().name(), report.reporter().account(),
                              report.reporter().name(), report.reason()));
  for (const std::string& former : report.former_names())
    lines.push_back(fmt::format("  was {:?}", former));
  for (const wire::Said& said : report.context())
    lines.push_back(fmt::format("{} {:?}: {:?}", said.id() == report.line() ? ">" : " ",
                                said.name(), said.text()));
}

}  // namespace

void moderate(const AdminCommand& command, wire::Moderate::Deed deed, wire::Moderate order) {
  order.set_deed(deed);
  order.set_seconds(command.seconds);
  order.set_reason(command.reason);
  const auto work = [order](Tables& tables) {
    const auto done = keep_order(tables, order, std::nullopt);
    if (const auto* refusal = std::get_if<Refusal>(&done))
      throw std::invalid_argument(refusal->reason());
    return std::get<std::string>(done);
  };
  command.change(work, [command](const std::string& line) {
    spdlog::info("{}", line);
    command.done(line);
  });
}

void ban_address(const AdminCommand& command) {
  sanction_the_network(command, wire::Moderate::BAN);
}

void unban_address(const AdminCommand& command) {
  sanction_the_network(command, wire::Moderate::UNBAN);
}

void close_report(const AdminCommand& command) {
  wire::Moderate order;
  order.set_report(command.object);
  moderate(command, wire::Moderate::CLOSE_REPORT, order);
}

void list_sanctions(const AdminCommand& command) {
  const auto describe = [](Tables& tables) {
    const std::int64_t now = tables.sql.seconds();
    Words lines;
    for (const wire::Sanction& one : tables.sanctions.in_force(INT_MAX))
      lines.push_back(sanction_in_words(one, now));
    return as_lines(lines);
  };
  command.read(describe, command.finish());
}

void list_reports(const AdminCommand& command) {
  const auto describe = [](Tables& tables) {
    Words lines;
    for (const stored::Report& report : tables.docket.open(200))
      describe_report(report.complaint(), lines);
    return as_lines(lines);
  };
  command.read(describe, command.finish());
}

void show_log(const AdminCommand& command) {
  const auto describe = [](Tables& tables) {
    Words lines;
    for (const wire::Docket::Line& line : tables.docket.latest(1000))
      lines.push_back(date_of(line.at()) + " " + line.text());
    std::ranges::reverse(lines);
    return as_lines(lines);
  };
  command.read(describe, command.finish());
}

void set_message_of_the_day(const AdminCommand& command) {
  const std::string text = trimmed(command.object);
  if (const auto refusal = text.empty() ? Verdict() : check_line("message", text, longest_chat))
    throw std::invalid_argument(refusal->reason());
  command.log([text](Tables& tables) {
    HouseRules(tables).set_message_of_the_day(text);
    cluster::Edict edict;
    *edict.mutable_tidings()->mutable_frame() = notice_of_the_day(text);
    tables.nodes.proclaim(edict);
    return text.empty() ? "took down the message of the day"
                        : fmt::format("set the message of the day: {:?}", text);
  });
}

void set_sign_ups(const AdminCommand& command) {
  const bool open = command.object == "open";
  if (!open && command.object != "closed")
    throw std::invalid_argument("Sign-ups are open or closed.");
  command.log([open](Tables& tables) {
    HouseRules(tables).set_sign_ups(open);
    return std::string(open ? "opened sign-ups" : "closed sign-ups");
  });
}

}  // namespace othismos
