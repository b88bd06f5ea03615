// For a moderator: the open reports, what is in force, and the log.
#include <fmt/format.h>

#include "client/modules/club/parts.h"
#include "client/modules/club/sanction_form.h"
#include "client/modules/club/screens.h"
#include "client/modules/common/chat.h"

namespace othismos {
namespace {

Element evidence_of(const wire::Complaint& report) {
  Element lines = column().gap(Space::none).pad(Space::normal, Space::tight).fill(palette::glaze);
  for (const wire::Said& said : report.context()) {
    const bool reported = said.id() == report.line();
    lines.add(text(line_for(said),
                   {TextSize::small, reported ? palette::gold : palette::dust, reported}));
  }
  for (const std::string& name : report.former_names())
    lines.add(text("Was " + isolated(name), style::faint));
  return report.context().empty() && report.former_names().empty() ? Element() : lines;
}

class DocketModule : public Module {
 public:
  explicit DocketModule(const Services& services) : services_(services), client_(services.client) {}

  void hear(const wire::ServerFrame& frame) override {
    if (frame.has_welcome()) docket_.Clear();
    if (frame.has_docket()) docket_ = frame.docket();
  }
  void appear() override { poll_.hasten(); }
  void update(float seconds) override {
    wire::ClientFrame frame;
    frame.mutable_get_docket();
    if (poll_.due(seconds)) client_.send(frame);
    client_.club().keep_fresh();
  }
  Page page(const View& view) override {
    const Element all = panes(view, "docket", pane_,
                              {titled_pane(view, "Reports", reports(view), 27_em),
                               titled_pane(view, "In force", sanctions(view), 19_em),
                               titled_pane(view, "Log", log(view), 19_em)});
    return {.title = "Order",
            .subtitle = "For moderators",
            .middle = club_tabs(view, services_, Screen::docket),
            .body = column({all, form_.layer(client_)})};
  }

 private:
  Callback sending(const wire::Moderate& order) const {
    wire::ClientFrame frame;
    *frame.mutable_moderate() = order;
    return [this, frame] { client_.send(frame); };
  }
  Element reports(const View& view);
  Element sanctions(const View& view);
  Element log(const View& view) const;

  Services services_;
  Client& client_;
  wire::Docket docket_;
  SanctionForm form_;
  Poll poll_{5};
  int pane_ = 0;
};

Element DocketModule::reports(const View& view) {
  if (docket_.reports().empty()) return nothing_yet(view, "No report is open.");
  Element list = column();
  for (const wire::Complaint& report : docket_.reports()) {
    wire::Moderate closing;
    closing.set_report(report.id());
    const wire::Person& accused = report.accused();
    const Element buttons =
        flow({small_button(
                  "act:" + report.id(), "Keep order",
                  [this, report] {
                    // What follows its kind is the reporter's own words, which the accused is not
                    // to be told.
                    const std::string kind = report.reason().substr(0, report.reason().find(':'));
                    form_.open({report.accused(), "", report.id(), kind});
                  },
                  true),
              small_button("accused:" + report.id(), "Profile",
                           [this, accused] {
                             open_profile(client_, services_.navigation, accused.account());
                           }),
              small_button("dismiss:" + report.id(), "Dismiss", sending(closing))});
    list.add(column({text(accused.name(), {.bold = true, .one_line = true}),
                     text(isolated(report.reason()), {TextSize::small, palette::clay}),
                     text(fmt::format("From {}, {}", isolated(report.reporter().name()),
                                      when_in_words(report.made())),
                          style::faint),
                     evidence_of(report), Element(buttons).gap(Space::tight), rule()})
                 .gap(Space::hair)
                 .name("report:" + report.id()));
  }
  return scroll("reports", list);
}

Element DocketModule::sanctions(const View& view) {
  Element list = column().gap(Space::tight);
  for (const wire::Sanction& one : docket_.sanctions()) {
    const bool mute = one.deed() == wire::Moderate::MUTE;
    wire::Moderate lifting;
    lifting.set_deed(mute ? wire::Moderate::UNMUTE : wire::Moderate::UNBAN);
    lifting.set_account(one.person().account());
    lifting.set_network(one.network());
    const std::string term = one.until() == 0 ? "for good" : "until " + when_in_words(one.until());
    const Element words =
        column({text(one.network() + one.person().name(), {.bold = true, .one_line = true}),
                text(fmt::format("{} {}", mute ? "Muted" : "Banned", term),
                     {TextSize::small, palette::clay}),
                text(one.reason(), style::faint)});
    list.add(row({Element(words).gap(Space::none).grow(),
                  small_button(fmt::format("{}:{}", mute ? "unmute" : "unban",
                                           one.network() + one.person().account()),
                               "Lift", sending(lifting))}));
  }
  return column({docket_.sanctions().empty() ? nothing_yet(view, "Nobody is muted or banned.")
                                             : scroll("sanctions", list).grow(),
                 small_button("ban-addresses", "Ban addresses", [this] { form_.open({}); })});
}

Element DocketModule::log(const View& view) const {
  if (docket_.log().empty()) return nothing_yet(view, "Nothing has been done yet.");
  Element lines = column().gap(Space::tight);
  for (const wire::Docket::Line& line : docket_.log())
    lines.add(column({text(when_in_words(line.at()), style::faint),
                      text(isolated(line.text()), style::small)})
                  .gap(Space::none));
  return scroll("log", lines);
}

}  // namespace

std::unique_ptr<Module> make_docket(const Services& services) {
  return std::make_unique<DocketModule>(services);
}

}  // namespace othismos
