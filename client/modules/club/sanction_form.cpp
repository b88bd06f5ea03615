#include "client/modules/club/sanction_form.h"

#include "client/modules/club/parts.h"
#include "shared/text.h"

namespace othismos {
namespace {

struct SanctionChoice {
  const char* label;
  wire::Moderate::Deed deed;
  bool of_address = false;
};

constexpr std::array<SanctionChoice, 4> sanction_choices{
    {{"Mute", wire::Moderate::MUTE},
     {"Kick", wire::Moderate::KICK},
     {"Ban the account", wire::Moderate::BAN},
     {"Ban addresses", wire::Moderate::BAN, true}}};
constexpr std::array<std::pair<const char*, int>, 6> sanction_terms{{{"10 minutes", 600},
                                                                     {"1 hour", 3600},
                                                                     {"1 day", 86'400},
                                                                     {"1 week", 604'800},
                                                                     {"30 days", 2'592'000},
                                                                     {"For good", 0}}};

}  // namespace

void SanctionForm::open(Target target) {
  deed_ = target.person.account().empty() ? static_cast<int>(sanction_choices.size()) - 1 : 0;
  target_ = std::move(target);
}

Element SanctionForm::layer(Client& client) {
  if (!target_) return {};
  Target& target = *target_;
  const SanctionChoice& chosen = sanction_choices.at(deed_);
  std::vector<std::string> deeds(sanction_choices.size());
  std::ranges::transform(sanction_choices, deeds.begin(), &SanctionChoice::label);
  std::vector<std::string> terms(sanction_terms.size());
  std::ranges::transform(sanction_terms, terms.begin(), [](auto& term) { return term.first; });

  Element body = column(
      {text(target.person.name(), {.size = TextSize::heading, .bold = true, .one_line = true})});
  if (!target.person.account().empty()) body.add(chooser("sanction-deed", deeds, deed_));
  if (chosen.of_address)
    body.add(field("sanction-network", target.address, {.hint = "192.0.2.7, or 192.0.2.0/24"}));
  if (chosen.deed != wire::Moderate::KICK) body.add(chooser("sanction-term", terms, term_));
  body.add(field("sanction-reason", target.reason,
                 {.hint = "The reason, which they are told", .longest = longest_chat}));

  wire::ClientFrame frame;
  wire::Moderate& order = *frame.mutable_moderate();
  order.set_deed(chosen.deed);
  chosen.of_address ? order.set_network(trimmed(target.address))
                    : order.set_account(target.person.account());
  order.set_seconds(sanction_terms.at(term_).second);
  order.set_reason(target.reason);
  order.set_report(target.report);
  const Callback close = [this] { target_.reset(); };
  const Button look{
      .label = chosen.label,
      .closed = chosen.of_address && order.network().empty() ? "Type an address first." : "",
      .lit = true};
  return dialog("sanction-form", "Keep order", body,
                {button("cancel", {.label = "Cancel"}, close), button("send-sanction", look,
                                                                      [&client, frame, close] {
                                                                        client.send(frame);
                                                                        close();
                                                                      })},
                close);
}

}  // namespace othismos
