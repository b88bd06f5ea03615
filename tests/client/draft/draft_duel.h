// A player in a draft with a rival who takes whatever is offered last.
#pragma once

#include "client/link/draft_view.h"
#include "tests/client/battle/skirmish_duel.h"

namespace othismos {

struct DraftDuel : SkirmishDuel {
  explicit DraftDuel(Launch launch = {}) : SkirmishDuel(std::move(launch)) {
    open_table(options_for("draft"));
    sit_down("draft");
  }

  // The rival takes its steps. Returns what the player may then choose, as the screen names it; or
  // nothing once the draft is over.
  std::vector<std::string> await_step() {
    run_until(loop, [&] {
      if (rival.feed().prompt && is_drafting(rival.feed().view)) {
        wire::Command command;
        command.mutable_skirmish()->mutable_choose()->set_choice(*choices_of(rival).rbegin());
        rival.play(command);
      }
      return shadow.feed().prompt || !is_drafting(shadow.feed().view);
    });
    const DraftView shown(shadow.feed().view);
    std::vector<std::string> names;
    if (!shown.next()) return names;
    const char* kind = shown.next()->kind() == wire::Draft::STRIKE ? "map:" : "hero:";
    for (const std::string& id : choices_of(shadow)) names.push_back(kind + id);
    player.await("by-lot");
    return names;
  }

  void choose(const std::string& name) {
    player.click(name);
    order([&] { player.click("choose"); });
  }

  static const wire::List<std::string>& choices_of(const Guest& guest) {
    return guest.feed().prompt.value().skirmish().deploy().choices();
  }
};

}  // namespace othismos
