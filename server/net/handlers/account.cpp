// What a player changes in their own account.
#include <spdlog/spdlog.h>

#include "server/net/accounts.h"
#include "server/net/handlers/handlers.h"
#include "server/net/muster.h"
#include "server/net/secrets.h"
#include "server/net/typed_text.h"
#include "server/rules/heroes/party.h"
#include "server/rules/levies/book.h"
#include "server/store/levy_codec.h"
#include "server/store/party_codec.h"

namespace othismos {
namespace {

Refusal wrong_old_password() {
  return refuse(Refusal::BAD_PASSWORD, "That is not your old password.");
}

Verdict claim_name(Request& request, const std::string& old_hash, const std::string& hash) {
  // One that was thrown out meanwhile must not undo that.
  if (request.session.ended()) return {};
  const SignIn& who = request.session.who();
  const auto claim = [=](Tables& tables) -> Verdict {
    const stored::Account account = tables.accounts.lock(who.account).value();
    // Another of its connections may have changed it meanwhile.
    if (account.password_hash() != old_hash) return wrong_old_password();
    return set_password(tables, account, who.name, hash,
                        "Your password has been changed. Log in with the new one.", who.token_hash);
  };
  return request.change(claim, [&request, who, first = old_hash.empty()](const Verdict& refusal) {
    if (refusal) return refusal;
    spdlog::info("account {} {:?} set its password from {}", who.account.text, who.name,
                 request.session.address());
    wire::ServerFrame frame;
    frame.mutable_notice()->set_kind(wire::Notice::PASSWORD_SET);
    frame.mutable_notice()->set_text(first ? "You can now log in elsewhere as " + who.name + "."
                                           : "Your password is changed.");
    request.reply(frame);
    return Verdict();
  });
}

Verdict replace_own_password(Request& request, const std::string& old_hash) {
  const wire::SetPassword& order = request.frame.set_password();
  if (!old_hash.empty() && order.old_password().empty()) {
    return refuse(Refusal::BAD_PASSWORD,
                  "Give your old password too. If the game does not ask for it, update the game.");
  }
  if (auto refusal = request.queue_for(Labour::password)) return refusal;
  const auto hash = [&order, old_hash]() -> std::optional<std::string> {
    if (!old_hash.empty() && !password_fits(old_hash, order.old_password())) return std::nullopt;
    return hash_password(order.password());
  };
  return request.compute(Labour::password, hash,
                         [&request, old_hash](const auto& fresh) -> Verdict {
                           if (fresh) return claim_name(request, old_hash, *fresh);
                           spdlog::info("account {} gave a wrong old password from {}",
                                        request.session.account().text, request.session.address());
                           return wrong_old_password();
                         });
}

Verdict tidy_given_name(std::string& name) {
  if (auto refusal = check_line("name", trimmed(name), longest_name)) return refusal;
  name = tidy_name(name);
  return check_visible(name);
}

// `work` is given the sender's account as it is stored, and what it makes of that is saved, if the
// request changes anything and is not refused.
Verdict with_own_account(Request& request, bool changes,
                         const std::function<Answer(Tables&, stored::Account&)>& work) {
  const auto on_account = [=, id = request.session.account()](Tables& tables) {
    stored::Account account =
        (changes ? tables.accounts.lock(id) : tables.accounts.find(id)).value();
    Answer answer = work(tables, account);
    if (changes && !std::holds_alternative<Refusal>(answer)) tables.accounts.save(account);
    return answer;
  };
  return changes ? request.answer_from_change(on_account) : request.answer_from_read(on_account);
}

}  // namespace

Verdict handle_set_password(Request& request) {
  constexpr int shortest = 8;
  const wire::SetPassword& order = request.frame.set_password();
  if (auto refusal = check_line("password", order.password(), 128)) return refusal;
  if (!fault_in_line(order.password(), shortest - 1))
    return refuse(Refusal::BAD_TEXT, "A password needs {} characters.", shortest);
  return request.read(
      [id = request.session.account()](Tables& tables) {
        return std::string(tables.accounts.find(id).value().password_hash());
      },
      [&request](const std::string& hash) { return replace_own_password(request, hash); });
}

Verdict handle_party(Request& request) {
  wire::PartyCommand command = request.frame.party();
  const PartyKind kind = command.party();
  const bool changes = command.change_case() != wire::PartyCommand::CHANGE_NOT_SET;
  if (!wire::PartyKind_IsValid(kind)) return refuse(Refusal::NOT_FOUND, "There is no such party.");
  if (command.has_create()) {
    if (auto refusal = tidy_given_name(*command.mutable_create()->mutable_name())) return refusal;
  }
  const Content& content = request.shard.node().editions().present()->content;
  return with_own_account(
      request, changes, [=, &content](Tables& tables, stored::Account& account) -> Answer {
        if (changes && kind == wire::COOP_PARTY && party_is_away(tables, {account.id()})) {
          return refuse(Refusal::WRONG_TIME,
                        "The party is away in a battle. Finish or concede it first.");
        }
        stored::Party& kept =
            kind == wire::VERSUS_PARTY ? *account.mutable_versus() : *account.mutable_coop();
        Party party = decode(content, kept);
        SecretDice dice = fresh_dice();
        if (auto refusal = change_party(content, party, command, dice)) return *refusal;
        kept = encode(party);
        wire::ServerFrame frame;
        *frame.mutable_party() = view_party(content, kind, party);
        return frame;
      });
}

Verdict handle_levy(Request& request) {
  wire::LevyCommand command = request.frame.levy();
  if (command.has_rename()) {
    if (auto refusal = tidy_given_name(*command.mutable_rename())) return refusal;
  }
  const bool changes = command.change_case() != wire::LevyCommand::CHANGE_NOT_SET;
  const Content& content = request.shard.node().editions().present()->content;
  return with_own_account(request, changes,
                          [=, &content](Tables&, stored::Account& account) -> Answer {
                            levies::Book book = decode(account.levies());
                            if (auto refusal = change_book(content, book, command)) return *refusal;
                            *account.mutable_levies() = encode(book);
                            wire::ServerFrame frame;
                            *frame.mutable_levies() = view_book(content, book);
                            if (command.has_raise())
                              frame.mutable_levies()->set_raised(book.last_id);
                            return frame;
                          });
}

}  // namespace othismos
