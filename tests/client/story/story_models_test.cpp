#include "client/modules/story/journal_model.h"
#include "client/modules/story/tale_model.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Ann and Bea are at an event, and Bea has voted for choice 2.
struct TwoVoters {
  TwoVoters() {
    for (int seat = 0; const char* name : {"Ann", "Bea"}) {
      feed.table.add_seats()->set_name(name);
      world.forces[seat].set_seat(seat);
      dilemma.add_voters()->set_company(seat++);
    }
    dilemma.mutable_voters(1)->mutable_vote()->set_choice(2);
  }

  wire::Dilemma dilemma;
  WorldView world;
  Feed feed;
  Ballot ballot{dilemma, world, feed};
};

TEST_CASE_METHOD(TwoVoters, "Only a vote that the server offers can be cast") {
  CHECK_FALSE(ballot.vote_for(0));
  feed.prompt.emplace().mutable_campaign()->add_votes()->set_choice(0);
  CHECK(ballot.vote_for(0)->vote().has_choice());
  CHECK_FALSE(ballot.vote_for(1));
  CHECK_FALSE(ballot.vote_for(std::nullopt));
  feed.prompt->mutable_campaign()->add_votes();
  CHECK_FALSE(ballot.vote_for(std::nullopt)->vote().has_choice());
}

TEST_CASE_METHOD(TwoVoters, "A ballot tells who backs what and who is awaited") {
  CHECK(ballot.backers(2) == std::vector<std::string>{"Bea"});
  CHECK(ballot.backers(0).empty());
  dilemma.add_choices();
  CHECK(ballot.tie_rule().empty());
  dilemma.add_choices();
  CHECK_THAT(ballot.tie_rule(), Contains("A tie goes to Ann"));
  CHECK(ballot.waiting_for() == "Waiting for Ann to vote.");
  feed.prompt.emplace();
  CHECK(ballot.waiting_for().empty());
}

TEST_CASE("A choice's small print is its risk and its stakes or else why it is closed") {
  wire::Dilemma::Choice answer;
  answer.set_stakes("Costs 2 gp");
  CHECK(small_print_of(answer) == "Costs 2 gp");
  answer.set_check("Strength");
  CHECK(small_print_of(answer) == "Strength · Costs 2 gp");
  answer.set_closed("You are too poor.");
  CHECK(small_print_of(answer) == "You are too poor.");
}

TEST_CASE("Outcomes are read in order and only by those who were there") {
  wire::ServerFrame frame;
  for (const auto& [name, company] : {std::pair("first", 0), {"theirs", 1}, {"second", 0}}) {
    wire::CampaignCue& cue = *frame.mutable_update()->add_cues()->mutable_campaign();
    cue.mutable_note()->set_name(name);
    cue.add_voters(company);
  }
  TaleModel model;
  model.hear(frame, std::nullopt);
  CHECK(model.outcome() == nullptr);
  model.hear(frame, 0);
  CHECK(model.outcome()->note().name() == "first");
  model.go_on();
  CHECK(model.outcome()->note().name() == "second");
  model.go_on();
  CHECK(model.outcome() == nullptr);
}

TEST_CASE("A quest is shown with the scene of the latest event that has its face") {
  WorldView world;
  wire::Quest quest;
  quest.set_art("figures/poet");
  quest.set_main(true);
  CHECK(JournalModel::scene_of(world, &quest) == "scenes/setting-out");
  for (const auto& [art, scene] : {std::pair{"figures/poet", "scenes/sea"},
                                   {"figures/poet", "scenes/cave"},
                                   {"figures/king", "scenes/palace"}}) {
    wire::Note& note = world.notes[static_cast<int>(world.notes.size())];
    note.set_art(art);
    note.set_scene(scene);
  }
  CHECK(JournalModel::scene_of(world, &quest) == "scenes/cave");
}

TEST_CASE("The journal keeps to its quest when their order changes") {
  WorldView world;
  JournalModel model;
  CHECK(model.quest(world) == nullptr);
  world.map.add_places()->set_name("Thebes");
  for (const char* id : {"main", "side"}) world.quests.emplace_back().set_id(id);
  world.quests[1].add_steps();
  CHECK(model.quest(world)->id() == "main");
  model.choose(world.quests[1]);
  std::swap(world.quests[0], world.quests[1]);
  CHECK(JournalModel::standing_of(world, *model.quest(world)) == "To Thebes");
  world.quests[0].set_status(wire::Quest::FAILED);
  CHECK(JournalModel::standing_of(world, *model.quest(world)) == "Failed");
}

}  // namespace
}  // namespace othismos
