// How a connection becomes an account.
#include <spdlog/spdlog.h>

#include "server/match/seats.h"
#include "server/net/accounts.h"
#include "server/net/handlers/handlers.h"
#include "server/net/listings.h"
#include "server/net/modding.h"
#include "server/net/order/house_rules.h"
#include "server/net/order/sanctions.h"
#include "server/net/secrets.h"
#include "server/net/typed_text.h"
#include "shared/seal.h"

namespace othismos {
namespace {

// What the store knows of a connection's address.
struct Origin {
  Verdict ban;
  int connections_elsewhere = 0;
};

// And of whom it says that it is.
struct Arrival {
  Origin origin;
  std::optional<stored::Account> account;  // That has its token, or its name as a login.
  Verdict ban;
  bool unproved = false;
  bool takes_sign_ups = true;
  std::string message_of_the_day;
  std::vector<MatchId> matches;
  std::int64_t last_edict = 0;
};

Origin origin_of(Tables& tables, const std::string& address, const Node& node) {
  const auto ban = tables.sanctions.covering(address);
  return {ban ? Verdict(refusal_for(tables, *ban)) : std::nullopt,
          node.store().shared() ? tables.presences.count_elsewhere(address, node.id()) : 0};
}

// An account that has such a name already is not shut out for it.
std::string name_in(const wire::Hello& hello) {
  const std::string typed = trimmed(hello.name());
  return is_blank(typed) ? "Nameless" : tidy_name(typed);
}

Arrival look_up(Tables& tables, const wire::Hello& hello, const std::string& address,
                const Node& node) {
  Arrival arrival{origin_of(tables, address, node)};
  arrival.last_edict = tables.nodes.last_edict();
  arrival.account = hello.password().empty() ? with_token(tables.accounts, hello.token())
                                             : with_login(tables.accounts, trimmed(hello.name()));
  const AccountId id{arrival.account ? arrival.account->id() : ""};
  arrival.unproved = is_unproved(tables.accounts, id, name_in(hello));
  arrival.message_of_the_day = HouseRules(tables).message_of_the_day();
  arrival.takes_sign_ups = !id.empty() || HouseRules(tables).takes_sign_ups();
  if (id.empty()) return arrival;
  if (const auto ban = tables.sanctions.on(wire::Moderate::BAN, id))
    arrival.ban = refusal_for(tables, *ban);
  for (const MatchRow& match : matches_of(tables.matches, id)) {
    if (seat_of(match.record, id)) arrival.matches.push_back(match.id());
  }
  return arrival;
}

Refusal too_many_logins() {
  return refuse(Refusal::TOO_FAST,
                "There have been too many logins from your address. Try again in a minute.");
}

bool spend_for_address(const Request& request, Meter meter, int amount) {
  Shard& shard = request.shard;
  return shard.node().ledger().spend(request.session.address(), shard.cost(meter, amount),
                                     shard.now());
}

Verdict check_server_password(const Request& request) {
  Shard& shard = request.shard;
  const std::string& wanted = shard.policy().password;
  const std::string& given = request.frame.hello().server_password();
  const std::string& address = request.session.address();
  if (wanted.empty()) return {};
  // Before the comparison, or a guesser who is being refused could still tell a right guess.
  if (!shard.node().ledger().covers(address, shard.cost(Meter::guesses, 1), shard.now()))
    return too_many_logins();
  if (hash_of(composed(wanted)) == hash_of(composed(given))) return {};
  shard.node().ledger().charge(address, shard.cost(Meter::guesses, 1), shard.now());
  spdlog::info("a greeting from {} lacked the server's password", address);
  return refuse(
      Refusal::BAD_PASSWORD, "{}",
      given.empty() ? "This server needs its password." : "That is not this server's password.");
}

Verdict check_origin(const Request& request, const Origin& origin) {
  const int most = request.shard.policy().limits.connections_per_address;
  const int here = request.shard.node().ledger().add_connections(request.session.address(), 0);
  if (here + origin.connections_elsewhere > most)
    return refuse(Refusal::FULL, "This server takes {} connections from one address.", most);
  return origin.ban;
}

// Returns whether any of that is new.
bool note_sign_in(stored::Account& account, const SignIn& who) {
  const bool changed = account.bot() != who.bot || account.unproved() != who.unproved;
  account.set_bot(account.bot() || who.bot);
  account.set_unproved(who.unproved);
  return note_visit(account, who.name) || changed;
}

// False if the account has been deleted or given a new password since it was `seen`.
bool store_visit(Tables& tables, stored::Account seen, const SignIn& who, bool is_new) {
  const bool has_password = !seen.password_hash().empty();
  if (!note_sign_in(seen, who) && !has_password) return true;
  auto account = is_new ? seen : tables.accounts.lock(who.account);
  if (!account || account->password_hash() != seen.password_hash()) return false;
  if (who.bot && !account->bot()) tables.careers.erase(who.account);
  if (note_sign_in(*account, who) || is_new) tables.accounts.save(*account);
  // Only a password brings an account more tokens, and then those that were used last are kept.
  if (is_new || has_password) tables.accounts.keep_token(who.account, who.token_hash);
  return true;
}

enum class Proof { token, password, none };

Verdict welcome(Request& request, const Arrival& arrival, Proof proof) {
  constexpr std::array proofs{"by its token", "by its password", "which is new"};
  const wire::Hello& hello = request.frame.hello();
  const stored::Account& account = arrival.account.value();
  Session& session = request.session;
  const std::string token = proof == Proof::token ? hello.token() : to_hex(random_bytes(32));
  const SignIn who{{account.id()},    name_in(hello),        hash_of(token),
                   arrival.unproved,  hello.brief_prompts(), hello.bot() || account.bot(),
                   arrival.last_edict};
  spdlog::info("{} account {} {:?} from {}, {}", arrival.ban ? "turned away" : "welcomed",
               account.id(), who.name, session.address(), proofs.at(static_cast<int>(proof)));
  if (arrival.ban) return arrival.ban;
  session.sign_in(who);
  if (session.ended()) return {};

  wire::ServerFrame frame;
  wire::Welcome& welcome = *frame.mutable_welcome();
  welcome.set_protocol(wire::protocol_version);
  welcome.set_name(who.name);
  welcome.set_shown_name(session.name());
  welcome.set_account(account.id());
  welcome.set_token(token);
  welcome.set_content(request.shard.node().editions().present()->digest);
  offer_mods(request.shard.node().editions().stock(), welcome);
  welcome.set_has_password(!account.password_hash().empty());
  for (const MatchId& match : arrival.matches) welcome.add_matches(match.text);
  return request.change(
      [=](Tables& tables) { return store_visit(tables, account, who, proof == Proof::none); },
      [&request, frame, message = arrival.message_of_the_day](bool stored) -> Verdict {
        if (!stored)
          return refuse(Refusal::WRONG_TIME, "Your account has just changed. Try again.");
        if (request.session.ended()) return {};
        request.session.welcome();
        request.reply(frame);
        if (!message.empty()) request.session.send(notice_of_the_day(message).SerializeAsString());
        return {};
      });
}

Verdict log_in(Request& request, const Arrival& arrival) {
  const auto wrong = [&request] {
    spdlog::info("a login as {:?} from {} failed", trimmed(request.frame.hello().name()),
                 request.session.address());
    return refuse(Refusal::BAD_PASSWORD, "No account here has that name and password.");
  };
  if (!arrival.account) return wrong();
  if (auto refusal = request.queue_for(Labour::password)) return refusal;
  return request.compute(
      Labour::password,
      [hash = arrival.account->password_hash(), &hello = request.frame.hello()] {
        return password_fits(hash, hello.password());
      },
      [&request, arrival, wrong](bool fits) {
        return fits ? welcome(request, arrival, Proof::password) : wrong();
      });
}

Verdict admit(Request& request, Arrival& arrival) {
  constexpr int cost_of_a_password = 3;
  const wire::Hello& hello = request.frame.hello();
  if (auto refusal = check_origin(request, arrival.origin)) return refusal;
  if (auto refusal = check_server_password(request)) return refusal;
  const bool by_password = !hello.password().empty();
  // One who comes back with a token, as everyone does after an outage, is never kept waiting.
  if (arrival.account && !by_password) return welcome(request, arrival, Proof::token);
  if (!spend_for_address(request, Meter::logins, by_password ? cost_of_a_password : 1))
    return too_many_logins();
  if (by_password) return log_in(request, arrival);
  if (!arrival.takes_sign_ups)
    return refuse(Refusal::NOT_ALLOWED,
                  "This server takes no new players. If you have played here, log in with your "
                  "password; or ask its operator.");
  if (auto refusal = check_visible(trimmed(hello.name()))) return refusal;
  arrival.account.emplace().set_id(random_id());
  return welcome(request, arrival, Proof::none);
}

Verdict tell_status(Request& request, const Origin& origin) {
  if (auto refusal = check_origin(request, origin)) return refusal;
  wire::ServerFrame frame;
  wire::ServerStatus& status = *frame.mutable_status();
  status.set_protocol(wire::protocol_version);
  status.set_needs_password(!request.shard.policy().password.empty());
  if (!status.needs_password()) status.set_players(request.shard.node().census().all_players());
  request.session.end_with(std::move(frame), request.frame.request());
  return {};
}

}  // namespace

Verdict handle_hello(Request& request) {
  const wire::Hello& hello = request.frame.hello();
  if (hello.protocol() != wire::protocol_version) {
    return refuse(Refusal::WRONG_VERSION,
                  "The server speaks protocol {} and the client {}: update the {}.",
                  wire::protocol_version, hello.protocol(),
                  hello.protocol() < wire::protocol_version ? "client" : "server");
  }
  if (auto refusal = check_line("name", trimmed(hello.name()), longest_name)) return refusal;
  // One who hangs up leaves the read behind, and while the store is away everyone tries and tries.
  constexpr int most_reads = 4096;
  if (request.shard.node().census().in_hand(Labour::read) >= most_reads)
    return refuse(Refusal::TOO_FAST,
                  "The server has too many greetings to see to. Try again soon.");
  return request.read([&hello, address = request.session.address(), &node = request.shard.node()](
                          Tables& tables) { return look_up(tables, hello, address, node); },
                      [&request](Arrival& arrival) { return admit(request, arrival); });
}

Verdict handle_get_status(Request& request) {
  if (!spend_for_address(request, Meter::inquiries, 1))
    return refuse(Refusal::TOO_FAST, "Your address has asked too often. Try again in a minute.");
  return request.read([address = request.session.address(), &node = request.shard.node()](
                          Tables& tables) { return origin_of(tables, address, node); },
                      [&request](const Origin& origin) { return tell_status(request, origin); });
}

Verdict handle_ping(Request& request) {
  wire::ServerFrame frame;
  frame.mutable_pong();
  request.reply(frame);
  return {};
}

}  // namespace othismos
