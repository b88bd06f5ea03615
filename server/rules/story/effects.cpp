#include "server/rules/story/effects.h"

#include <fmt/format.h>

#include "server/rules/campaign/company.h"
#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/paths.h"
#include "server/rules/story/quests.h"
#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

class Effects {
 public:
  Effects(const Play& play, const Council& council, const Outcome& outcome)
      : play_(play),
        realm_(play.realm()),
        council_(council),
        outcome_(outcome),
        id_(council.voters.front().company),
        company_(*realm_.company(id_)) {}

  std::vector<std::string> take() {
    on_means();
    on_heroes();
    on_levy();
    on_the_map();
    on_the_story();
    on_the_host();
    return std::move(gains_);
  }

 private:
  template <typename... Args>
  void note(fmt::format_string<Args...> words, Args&&... args) {
    gains_.push_back(fmt::format(words, std::forward<Args>(args)...));
  }

  void on_means() {
    Hero& leader = company_.heroes.front().hero;
    // A battle between the votes may have taken what was to be paid.
    const Money paid = std::min(outcome_.pay, coins_of(company_).total());
    pay(company_, paid);
    if (paid > Money{}) note("Paid {}", describe(paid));
    if (const auto bearer = outcome_.lose ? bearer_of(company_, *outcome_.lose) : std::nullopt) {
      company_.hero(*bearer)->hero.part_with(*outcome_.lose);
      note("Gave up {}", outcome_.lose->name);
    }
    leader.purse.receive(outcome_.coins);
    if (outcome_.coins > Money{})
      note("{} {}", count(council_.voters) > 1 ? company_.name() + " gained" : "Gained",
           describe(outcome_.coins));
    if (outcome_.ware) {
      note("{} carries {}", entrust(*realm_.content, company_, *outcome_.ware).name,
           outcome_.ware->name);
    }
    if (outcome_.card) {
      company_.deck.push_back(outcome_.card);
      note("A card: {}", outcome_.card->name);
    }
  }

  void on_heroes() {
    for (const Council::Voter& voter : council_.voters) {
      for (Companion& one : realm_.company(voter.company)->heroes) {
        if (outcome_.mend) one.scars.clear();
        if (one.dead) continue;
        one.hero.experience += outcome_.experience;
        const int most = figures_of(*realm_.content, one.hero).max_health - 1;
        one.wounds = outcome_.heal ? 0 : std::min(most, one.wounds + outcome_.wounds);
      }
    }
    if (outcome_.experience > 0) note("{} experience each", outcome_.experience);
    if (outcome_.wounds > 0) note("−{} health each", outcome_.wounds);
    if (outcome_.heal) note("Wounds healed");
    if (outcome_.mend) note("Scars mended");
    if (!outcome_.hero) return;
    if (const auto refusal = check_welcome(company_, *outcome_.hero))
      return note("{}", refusal->reason());
    welcome(realm_, company_, *outcome_.hero);
    note("{} joins you", outcome_.hero->name);
  }

  void on_levy() {
    const int before = count(company_.levy);
    if (outcome_.recruits > 0) recruit(play_, id_, outcome_.recruits);
    if (count(company_.levy) > before) note("+{} hoplites", count(company_.levy) - before);
    if (outcome_.allies.men > 0) {
      take_allies(play_, id_, outcome_.allies);
      note("+{} hoplites: {}", outcome_.allies.men, outcome_.allies.trait->name);
    }
    if (outcome_.trait) mark(*outcome_.trait);
    if (outcome_.bond) bind(*outcome_.bond);
  }

  // Any man who suits. Nothing if none does.
  std::optional<int> pick_man(const auto& suits) {
    std::vector<int> men;
    for (int man = 0; man < count(company_.levy); ++man) {
      if (suits(company_.levy[man].who, man)) men.push_back(man);
    }
    return men.empty() ? std::nullopt : std::optional(men[play_.dice.pick(count(men))]);
  }

  void mark(const phalanx::Trait& trait) {
    const auto man = pick_man([&](auto& who, int) { return !has(who.traits, &trait); });
    if (!man) return;
    phalanx::Character& who = company_.levy[*man].who;
    who.traits.push_back(&trait);
    who = *with_perks(who);
    note("{} is now {}", who.name, trait.name);
  }

  void bind(const phalanx::Bond& bond) {
    const auto senior =
        pick_man([&](auto& who, int) { return count(who.ties) + 1 < count(company_.levy); });
    if (!senior) return;
    const int junior =
        pick_man([&](auto& who, int man) {
          return man != senior &&
                 std::ranges::count(who.ties, phalanx::ManId{*senior}, &phalanx::Tie::to) == 0;
        }).value();
    company_.levy[*senior].who.ties.push_back({{junior}, &bond, true});
    company_.levy[junior].who.ties.push_back({{*senior}, &bond, false});
    note("{} is now the {} of {}", company_.levy[*senior].who.name, bond.roles[0],
         company_.levy[junior].who.name);
  }

  void on_the_map() {
    const World& world = *realm_.world;
    if (outcome_.route && !knows(realm_, company_.side, *outcome_.route)) {
      realm_.knowledge[company_.side].routes.push_back(*outcome_.route);
      const Route& route = world.routes[*outcome_.route];
      note("A way from {} to {}", realm_.place(route.from).name, realm_.place(route.to).name);
    }
    for (int index = 0; index < count(world.posts); ++index) {
      const Post& post = world.posts[index];
      Pursuer& pursuer = realm_.pursuers[index];
      if (post.dormant && post.breed == outcome_.rouse && pursuer.wakes == never) {
        pursuer = in_lair(post, realm_.day + 1);
        note("On your trail: {}", post.breed->name);
      }
    }
  }

  void on_the_host() {
    if (outcome_.delay == 0) return;
    // The same outcome may end an act, and so call the Host out. The days count from then.
    advance_quests(play_);
    for (Pursuer& one : realm_.pursuers) {
      if (!one.breed || !one.breed->invades || one.wakes == never) continue;
      (one.wakes > realm_.day ? one.wakes : one.halts) += outcome_.delay;
      note("{} loses {} days", one.breed->name, outcome_.delay);
    }
  }

  void on_the_story() {
    Story& story = realm_.story(company_.side);
    if (!outcome_.flag.empty()) story.flags.insert(outcome_.flag);
    if (outcome_.step) {
      const Quest& quest = *outcome_.step->quest;
      note("{}: {}", story.quests.contains(quest.id) ? "Journal" : "New quest", quest.name);
      begin_step(play_, company_.side, *outcome_.step);
    }
    if (outcome_.finish) end(*outcome_.finish, wire::Quest::FINISHED, "Finished");
    if (outcome_.fail) end(*outcome_.fail, wire::Quest::FAILED, "Failed");
  }

  void end(const Quest& quest, wire::Quest::Status status, const char* word) {
    realm_.story(company_.side).quests[quest.id].status = status;
    note("{}: {}", word, quest.name);
  }

  const Play& play_;
  Realm& realm_;
  const Council& council_;
  const Outcome& outcome_;
  ForceId id_;
  Company& company_;
  std::vector<std::string> gains_;
};

}  // namespace

std::vector<std::string> take_effect(const Play& play, const Council& council,
                                     const Outcome& outcome) {
  return Effects(play, council, outcome).take();
}

}  // namespace othismos::campaign
