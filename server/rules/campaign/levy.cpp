#include "server/rules/campaign/levy.h"

#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/muster.h"

namespace othismos::campaign {

int room_in_levy(const Realm& realm, const Company& company) {
  return realm.content->phalanx.full_levy() - count(company.levy);
}

Verdict check_levy_room(const Realm& realm, const Company& company) {
  return room_in_levy(realm, company) > 0 ? Verdict() : refuse(Refusal::FULL, "The levy is full.");
}

void recruit(const Play& play, ForceId id, int men) {
  Company& company = *play.realm().company(id);
  std::vector<phalanx::Character> levy;
  std::ranges::transform(company.levy, std::back_inserter(levy), &Soldier::who);
  phalanx::add_recruits(*play.realm().content, company.side,
                        std::min(men, room_in_levy(play.realm(), company)), levy, play.dice);
  company.levy.resize(levy.size());
  for (int index = 0; index < count(levy); ++index) company.levy[index].who = levy[index];
}

void take_allies(const Play& play, ForceId id, const Allies& allies) {
  Realm& realm = play.realm();
  Company& company = *realm.company(id);
  std::vector<Soldier>& levy = company.levy;
  while (!levy.empty() && room_in_levy(realm, company) < allies.men) {
    const auto least = std::ranges::min_element(levy, {}, [&](const Soldier& man) {
      return arete_of(realm.content->phalanx, man.who, man.injuries).total();
    });
    discharge(levy, [goes = least - levy.begin()](int man) { return man == goes; });
  }
  const int first = count(levy);
  recruit(play, id, allies.men);
  for (int man = first; man < count(levy); ++man) {
    phalanx::Character& who = levy[man].who;
    who.traits = {allies.trait};
    who.training = allies.training;
    who = *with_perks(who);
  }
}

void tend_levy(const Realm& realm, Company& company, bool at_temple) {
  const int percent = at_temple ? 100 : realm.rules().rest_percent;
  for (Soldier& man : company.levy) {
    man.wounds = std::max(0, man.wounds - percent_of(realm.content->phalanx.health, percent));
    man.injuries = at_temple ? 0 : std::max(0, man.injuries - 1);
  }
}

void discharge(std::vector<Soldier>& levy, const std::function<bool(int)>& goes) {
  for (int index = count(levy) - 1; index >= 0; --index) {
    if (!goes(index)) continue;
    levy.erase(levy.begin() + index);
    for (Soldier& man : levy) {
      std::erase_if(man.who.ties, [&](const phalanx::Tie& tie) { return tie.to.value == index; });
      for (phalanx::Tie& tie : man.who.ties) tie.to.value -= tie.to.value > index ? 1 : 0;
    }
  }
}

}  // namespace othismos::campaign
