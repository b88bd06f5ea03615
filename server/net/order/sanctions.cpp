#include "server/net/order/sanctions.h"

#include <fmt/format.h>

#include "server/net/accounts.h"
#include "server/net/club/people.h"
#include "server/net/typed_text.h"

namespace othismos {
namespace {

using wire::Moderate;

std::string span_in_words(std::int64_t seconds) {
  using Unit = std::pair<std::int64_t, const char*>;
  for (const auto& [length, name] :
       {Unit{86'400, "days"}, Unit{3600, "hours"}, Unit{60, "minutes"}}) {
    if (seconds >= 2 * length) return fmt::format("{} {}", (seconds + length / 2) / length, name);
  }
  return fmt::format("{} second{}", seconds, seconds == 1 ? "" : "s");
}

std::string term_of(const wire::Sanction& sanction, std::int64_t now) {
  return sanction.until() == 0 ? "" : " for " + span_in_words(sanction.until() - now);
}

std::string after_a_stop(const std::string& reason) {
  return reason.empty() ? "." : ". The reason: " + reason;
}

bool covers_a_moderator(Tables& tables, const Network& network) {
  return std::ranges::any_of(tables.presences.all(), [&](const cluster::Presence& one) {
    const auto own = Network::parse(one.address());
    return own && network.contains(*own) && is_moderator(tables.accounts, {one.account()});
  });
}

// Fills in whom or what it falls on.
Verdict aim(Tables& tables, const Moderate& order, bool by_moderator, wire::Sanction& sanction) {
  if (order.network().empty()) {
    const auto account = tables.accounts.find({order.account()});
    if (!account) return no_such_player();
    if (by_moderator && account->moderator())
      return refuse(Refusal::NOT_ALLOWED, "Only the operator can do that to a moderator.");
    *sanction.mutable_person() = person_of(*account);
    return {};
  }
  const auto network = Network::parse(trimmed(order.network()));
  if (!network) {
    return refuse(Refusal::BAD_TEXT,
                  "{:?} is no address or range. Give one such as 192.0.2.7, 192.0.2.0/24 or "
                  "2001:db8::/48, and no wider than /8, or /16 for IPv6.",
                  order.network());
  }
  if (order.deed() != Moderate::BAN && order.deed() != Moderate::UNBAN)
    return refuse(Refusal::NOT_ALLOWED, "An address can only be banned.");
  if (by_moderator && order.deed() == Moderate::BAN && covers_a_moderator(tables, *network))
    return refuse(Refusal::NOT_ALLOWED, "A moderator is online from within that range.");
  sanction.set_network(network->text());
  return {};
}

void throw_out(Tables& tables, const wire::Sanction& sanction, const Refusal& reason) {
  cluster::Edict edict;
  *edict.mutable_dismissal()->mutable_reason() = reason;
  edict.mutable_dismissal()->set_account(sanction.person().account());
  edict.mutable_dismissal()->set_network(sanction.network());
  tables.nodes.proclaim(edict);
}

Verdict carry_out_deed(Tables& tables, const wire::Sanction& sanction, bool by_moderator) {
  const std::string subject = sanction.network() + sanction.person().account();
  switch (sanction.deed()) {
    case Moderate::MUTE: {
      tables.sanctions.impose(sanction);
      cluster::Edict edict;
      edict.mutable_tidings()->add_only_to(subject);
      edict.mutable_tidings()->mutable_frame()->mutable_notice()->set_text(
          refusal_for(tables, sanction).reason());
      tables.nodes.proclaim(edict);
      return {};
    }
    case Moderate::BAN:
      tables.sanctions.impose(sanction);
      throw_out(tables, sanction, refusal_for(tables, sanction));
      return {};
    case Moderate::KICK:
      throw_out(
          tables, sanction,
          refuse(Refusal::NOT_ALLOWED, "{} has disconnected you{}",
                 by_moderator ? "A moderator" : "The operator", after_a_stop(sanction.reason())));
      return {};
    case Moderate::UNMUTE: tables.sanctions.lift(Moderate::MUTE, subject); return {};
    default:
      // A range that is mistyped would otherwise seem to have been let in.
      if (tables.sanctions.lift(Moderate::BAN, subject) || sanction.network().empty()) return {};
      return refuse(Refusal::NOT_FOUND, "There is no ban of {}.", subject);
  }
}

std::string subject_of(const wire::Sanction& sanction) {
  if (!sanction.network().empty()) return sanction.network();
  return fmt::format("account {} {:?}", sanction.person().account(), sanction.person().name());
}

std::string terms_of(const wire::Sanction& sanction, std::int64_t now) {
  return subject_of(sanction) + term_of(sanction, now) +
         (sanction.reason().empty() ? "" : fmt::format(": {:?}", sanction.reason()));
}

}  // namespace

Refusal refusal_for(Tables& tables, const wire::Sanction& sanction) {
  const std::string rest =
      term_of(sanction, tables.sql.seconds()) + after_a_stop(sanction.reason());
  if (sanction.deed() == Moderate::MUTE)
    return refuse(Refusal::NOT_ALLOWED, "You are muted{}", rest);
  return refuse(Refusal::BANNED, "{} banned from this server{}",
                sanction.network().empty() ? "You are" : "Your address is", rest);
}

Verdict check_unmuted(Tables& tables, const AccountId& account) {
  const auto mute = tables.sanctions.on(Moderate::MUTE, account);
  return mute ? Verdict(refusal_for(tables, *mute)) : std::nullopt;
}

std::variant<std::string, Refusal> keep_order(Tables& tables, const Moderate& order,
                                              const std::optional<wire::Person>& moderator) {
  constexpr std::array verbs{"", "muted", "unmuted", "kicked", "banned", "unbanned"};
  if (!Moderate::Deed_IsValid(order.deed()))
    return refuse(Refusal::NOT_FOUND, "This server knows no such deed.");
  if (auto refusal = check_reason(order.reason())) return *refusal;
  const std::int64_t now = tables.sql.seconds();
  std::vector<std::string> deeds;
  if (order.deed() != Moderate::CLOSE_REPORT) {
    wire::Sanction sanction;
    sanction.set_deed(order.deed());
    sanction.set_reason(trimmed(order.reason()));
    const bool lasts = order.deed() == Moderate::MUTE || order.deed() == Moderate::BAN;
    if (lasts && order.seconds() > 0) sanction.set_until(now + order.seconds());
    if (auto refusal = aim(tables, order, moderator.has_value(), sanction)) return *refusal;
    if (auto refusal = carry_out_deed(tables, sanction, moderator.has_value())) return *refusal;
    deeds.push_back(fmt::format("{} {}", verbs.at(order.deed()), terms_of(sanction, now)));
  }
  if (const auto report = tables.docket.close(order.report())) {
    deeds.push_back(fmt::format("closed a report of account {} {:?}",
                                report->complaint().accused().account(),
                                report->complaint().accused().name()));
  }
  if (deeds.empty()) return refuse(Refusal::NOT_FOUND, "There is no such open report.");
  const std::string by = moderator
                             ? fmt::format("{:?} ({})", moderator->name(), moderator->account())
                             : "The operator";
  std::string line = fmt::format("{} {}", by, fmt::join(deeds, ", and "));
  tables.docket.log(line);
  return line;
}

std::string sanction_in_words(const wire::Sanction& sanction, std::int64_t now) {
  return (sanction.deed() == Moderate::MUTE ? "muted " : "banned ") + terms_of(sanction, now);
}

}  // namespace othismos
