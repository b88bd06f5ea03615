#include "client/modules/story/tale_model.h"

#include "client/modules/common/words.h"

namespace othismos {

std::optional<wire::CampaignCommand> Ballot::vote_for(std::optional<int> choice) const {
  if (!feed.prompt) return std::nullopt;
  for (const wire::Vote& vote : feed.prompt->campaign().votes()) {
    if ((vote.has_choice() ? std::optional(vote.choice()) : std::nullopt) != choice) continue;
    wire::CampaignCommand command;
    *command.mutable_vote() = vote;
    return command;
  }
  return std::nullopt;
}

std::vector<std::string> Ballot::backers(int choice) const {
  std::vector<std::string> names;
  for (const auto& voter : dilemma.voters()) {
    if (voter.vote().has_choice() && voter.vote().choice() == choice)
      names.push_back(player_of(voter.company()));
  }
  return names;
}

std::string Ballot::tie_rule() const {
  if (dilemma.voters_size() < 2 || dilemma.choices_size() < 2) return "";
  return "Most votes win. A tie goes to " + player_of(dilemma.voters(0).company()) +
         ", whose company pays and is paid.";
}

std::string Ballot::waiting_for() const {
  if (feed.prompt || feed.pending) return "";
  for (const auto& voter : dilemma.voters()) {
    if (!voter.has_vote()) return "Waiting for " + player_of(voter.company()) + " to vote.";
  }
  return "";
}

std::string Ballot::player_of(int company) const {
  const wire::Force* force = entry_in(world.forces, company);
  return force ? seat_name(feed.table, force->seat()) : "an ally";
}

std::string small_print_of(const wire::Dilemma::Choice& choice) {
  if (!choice.closed().empty()) return choice.closed();
  const bool both = !choice.check().empty() && !choice.stakes().empty();
  return choice.check() + (both ? " · " : "") + choice.stakes();
}

void TaleModel::hear(const wire::ServerFrame& frame, std::optional<int> company) {
  for (const wire::Cue& cue : frame.update().cues()) {
    if (cue.campaign().has_note() && std::ranges::count(cue.campaign().voters(), company) > 0)
      unread_.push_back(cue.campaign());
  }
}

void TaleModel::go_on() {
  if (!unread_.empty()) unread_.pop_front();
}

}  // namespace othismos
