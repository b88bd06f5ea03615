// Reports and moderators, and a player's rights over their own data.
#include <spdlog/spdlog.h>

#include "server/net/accounts.h"
#include "server/net/handlers/handlers.h"
#include "server/net/order/erasure.h"
#include "server/net/order/own_data.h"
#include "server/net/order/reports.h"
#include "server/net/order/sanctions.h"
#include "server/net/secrets.h"
#include "server/net/typed_text.h"
#include "shared/framing.h"

namespace othismos {
namespace {

Refusal not_a_moderator() { return refuse(Refusal::NOT_ALLOWED, "That is for moderators."); }

// The farewell is its answer, and comes by the edict that shuts it out.
Verdict delete_own_account(Request& request) {
  const AccountId id = request.session.account();
  spdlog::info("account {} deletes itself from {}", id.text, request.session.address());
  erase_account(request.shard, id, "Your account is deleted.", [id](const Verdict& fault) {
    if (fault) spdlog::error("account {} is not yet deleted: {}", id.text, fault->reason());
  });
  return {};
}

}  // namespace

Verdict handle_file_report(Request& request) {
  const wire::FileReport& report = request.frame.file_report();
  if (auto refusal = check_reason(report.reason())) return refusal;
  if (auto refusal = request.spend(Meter::reports)) return refusal;
  return request.answer_from_change(
      [&report, reporter = request.session.person()](Tables& tables) -> Answer {
        if (auto refusal = file_report(tables, reporter, report)) return *refusal;
        wire::ServerFrame frame;
        frame.mutable_notice()->set_text("Your report is with the moderators.");
        return frame;
      });
}

Verdict handle_get_docket(Request& request) {
  return request.answer_from_read([own = request.session.account()](Tables& tables) -> Answer {
    if (!is_moderator(tables.accounts, own)) return not_a_moderator();
    wire::ServerFrame frame;
    *frame.mutable_docket() = docket_for(tables, own);
    return frame;
  });
}

Verdict handle_moderate(Request& request) {
  using Deed = std::variant<std::string, Refusal>;
  return request.change(
      [&order = request.frame.moderate(), by = request.session.person()](Tables& tables) {
        return is_moderator(tables.accounts, {by.account()}) ? keep_order(tables, order, by)
                                                             : Deed(not_a_moderator());
      },
      [&request](const Deed& deed) -> Verdict {
        if (const auto* refusal = std::get_if<Refusal>(&deed)) return *refusal;
        spdlog::info("{}", std::get<std::string>(deed));
        return handle_get_docket(request);
      });
}

Verdict handle_get_own_data(Request& request) {
  if (auto refusal = request.queue_for(Labour::replay)) return refusal;
  const auto gather = [own = request.session.account()](Tables& tables) {
    wire::ServerFrame frame;
    frame.mutable_own_data()->set_json(own_data_of(tables, own));
    if (frame.ByteSizeLong() > largest_server_frame - 16)
      throw std::runtime_error("its data is too large to send");
    return serialise(frame);
  };
  const auto send = [&request](const FrameBytes& frame) {
    request.reply_in_bulk(frame);
    return Verdict();
  };
  return request.read(gather, send, Labour::replay);
}

Verdict handle_delete_account(Request& request) {
  return request.read(
      [id = request.session.account()](Tables& tables) {
        return std::string(tables.accounts.find(id).value().password_hash());
      },
      [&request](const std::string& hash) -> Verdict {
        if (hash.empty()) return delete_own_account(request);
        if (auto refusal = request.queue_for(Labour::password)) return refusal;
        return request.compute(
            Labour::password,
            [hash, &order = request.frame.delete_account()] {
              return password_fits(hash, order.password());
            },
            [&request](bool fits) {
              return fits ? delete_own_account(request)
                          : refuse(Refusal::BAD_PASSWORD, "That is not your password.");
            });
      });
}

}  // namespace othismos
