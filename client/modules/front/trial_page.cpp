// What a maker sees between saving a file and playing it: its faults, if it has any.
#include <fmt/core.h>

#include "client/modules/front/screens.h"
#include "shared/reading/content_error.h"

namespace othismos {
namespace {

class TrialModule : public Module {
 public:
  explicit TrialModule(const Services& services) : services_(services), client_(services.client) {}

  void hear(const wire::ServerFrame& frame) override {
    if (frame.welcome().has_trial()) {
      *plan_.emplace().mutable_create_match() = frame.welcome().trial();
      refusal_.clear();
    }
    if (frame.has_refused() && client_.matches().empty())
      refusal_ = frame.refused().refusal().reason();
  }

  void update(float /*seconds*/) override {
    if (!plan_ || !client_.ready()) return;
    client_.enter(*plan_);
    plan_.reset();
    tell_of_warnings();
  }

  Page page(const View& /*view*/) override {
    Page page{.title = "Trying", .subtitle = client_.venue().tried.filename().string()};
    std::vector<std::string> faults =
        client_.trouble().empty() ? std::vector<std::string>() : client_.hosts_words();
    if (client_.ready() && !refusal_.empty()) faults = {refusal_};
    if (faults.empty()) {
      page.body = column({text("Setting the field…", style::heading)})
                      .align(Anchor::centre, Anchor::centre)
                      .grow();
      return page;
    }
    constexpr std::size_t most_shown = 100;
    faults.resize(std::min(faults.size(), most_shown));
    Element lines = column().gap(Space::tight);
    for (const std::string& fault : faults) lines.add(fault_row(fault));
    page.body = panel("It can't be played yet",
                      column({scroll("faults", lines).grow(),
                              text("Mend it and save, and it starts again.",
                                   {.colour = palette::gold, .align = Align::centre})}))
                    .grow();
    return page;
  }

 private:
  // From "file:line: cause".
  static Element fault_row(const std::string& fault) {
    const std::size_t end = fault.find(": ");
    const bool placed = end != std::string::npos;
    return column(
               {placed ? text(fault.substr(0, end), {TextSize::small, palette::clay}) : Element(),
                text(placed ? fault.substr(end + 2) : fault)})
        .gap(Space::none)
        .pad(Space::normal, Space::tight)
        .fill(palette::glaze.faded(0.45F));
  }

  void tell_of_warnings() {
    std::vector<std::string> warnings = client_.hosts_words();
    std::erase_if(warnings, std::not_fn(is_warning));
    if (warnings.empty()) return;
    const std::size_t at = warnings[0].find(warning_mark);
    const std::size_t name = warnings[0].find_last_of("/ ", at) + 1;
    services_.navigation.tell(
        fmt::format("{}: {}{}", warnings[0].substr(name, at - name),
                    warnings[0].substr(at + warning_mark.size()),
                    warnings.size() > 1
                        ? fmt::format(" (check tells of {} more)", warnings.size() - 1)
                        : ""),
        Tone::news);
  }

  Services services_;
  Client& client_;
  std::optional<wire::ClientFrame> plan_;  // Until it is sent.
  std::string refusal_;
};

}  // namespace

std::unique_ptr<Module> make_trial(const Services& services) {
  return std::make_unique<TrialModule>(services);
}

}  // namespace othismos
