#include "client/modules/common/report_form.h"

#include "client/modules/common/chat.h"
#include "shared/text.h"

namespace othismos {
namespace {

const std::vector<std::string> line_reasons{"Abuse", "Spam", "Cheating", "Something else"};
const std::vector<std::string> name_reasons{"An offensive name", "Posing as another", "Cheating",
                                            "Something else"};

std::vector<wire::Said> lines_of_others(const Client& client, const Conversation& where) {
  constexpr std::size_t most = 12;
  std::vector<wire::Said> found;
  const auto& lines = client.club().talk().of(where);
  for (auto line = lines.rbegin(); line != lines.rend() && found.size() < most; ++line) {
    if (line->said.id() != 0 && line->said.account() != client.identity().account)
      found.push_back(line->said);
  }
  return found;
}

}  // namespace

void ReportForm::open_for_name(const wire::Person& person) {
  close();
  person_ = person;
}

void ReportForm::open_for_line(const Client& client, const Conversation& where) {
  close();
  lines_ = lines_of_others(client, where);
}

Element ReportForm::layer(Client& client) {
  if (!person_ && lines_.empty()) return {};
  Element lines = column().gap(Space::hair);
  for (int index = 0; const wire::Said& said : lines_) {
    lines.add(list_item("report-line:" + std::to_string(index), text(line_for(said), style::small),
                        index == chosen_, [this, index] { chosen_ = index; }));
    ++index;
  }
  const Element body = column(
      {person_ ? text(person_->name(), style::heading)
               : scroll("report-lines", lines).most_height(9_em),
       labelled("For", chooser("report-reason", person_ ? name_reasons : line_reasons, reason_)),
       field("report-details", details_, {.hint = "Anything more", .longest = 200}),
       text(person_ ? "The moderators see the name, and who reported it."
                    : "The moderators see the line, those round it, and who reported it.",
            style::faint)});
  const Callback cancel = [this] { close(); };
  return dialog(
      "report-form", person_ ? "Report a player" : "Report a line", body,
      {button("cancel", {.label = "Cancel"}, cancel),
       button("send-report", {.label = "Report", .lit = true}, [this, &client] { send(client); })},
      cancel, 32_em);
}

void ReportForm::send(Client& client) {
  wire::ClientFrame frame;
  wire::FileReport& report = *frame.mutable_file_report();
  const std::string details = trimmed(details_);
  report.set_reason((person_ ? name_reasons : line_reasons).at(reason_) +
                    (details.empty() ? "" : ": " + details));
  if (person_) {
    report.set_account(person_->account());
  } else {
    const wire::Said& said = lines_.at(chosen_);
    report.set_account(said.account());
    report.set_line(said.id());
    report.set_match(said.match());
    report.set_whispered(!said.to().empty());
  }
  client.send(frame);
  close();
}

Element report_button(ReportForm& form, const Client& client, const Conversation& where) {
  if (lines_of_others(client, where).empty()) return {};
  return button(
      "report",
      {.label = "Report", .tip = "Tell the moderators of a line.", .size = TextSize::small},
      [&form, &client, where] { form.open_for_line(client, where); });
}

}  // namespace othismos
