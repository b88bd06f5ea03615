#include "server/rules/story/cast.h"

#include "server/rules/story/quests.h"

namespace othismos::campaign {
namespace {

std::vector<std::string> words_in_braces(const std::string& text) {
  std::vector<std::string> words;
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1))
    words.push_back(text.substr(open + 1, text.find('}', open) - open - 1));
  return words;
}

// For "here", and for "quest.step".
std::optional<int> place_called(const Realm& realm, const std::string& word, int here) {
  if (word == "here") return here;
  const auto dot = word.find('.');
  const Quest* quest = find(realm.content->quests, word.substr(0, dot));
  if (!quest || quest->world != realm.world) return std::nullopt;
  const auto step = std::ranges::find(quest->steps, word.substr(dot + 1), &Quest::Step::id);
  if (step == quest->steps.end()) return std::nullopt;
  return place_dealt(realm, {quest, static_cast<int>(step - quest->steps.begin())});
}

std::vector<const Hero*> heroes_at(const Realm& realm, const Council& council) {
  std::vector<const Hero*> heroes;
  for (const Council::Voter& voter : council.voters) {
    for (const Companion& one : realm.company(voter.company)->heroes) {
      if (!one.dead) heroes.push_back(&one.hero);
    }
  }
  if (heroes.empty()) heroes.push_back(&realm.company(council.voters.front().company)->leader());
  return heroes;
}

const Hero* hero_called(const Realm& realm, const Council& council, const std::string& word) {
  const std::vector<const Hero*> heroes = heroes_at(realm, council);
  // Not the leader, if there is another, since an event often names both.
  const std::size_t others = std::max<std::size_t>(1, heroes.size() - 1);
  const Hero* someone =
      heroes[heroes.size() - 1 - (realm.seed + council.event->text.size()) % others];
  if (word == "leader") return heroes.front();
  if (word == "someone") return someone;
  for (int index = 0; index < count(ability_names); ++index) {
    if (word != ability_names.at(index)) continue;
    return std::ranges::max(heroes, {}, [&](const Hero* one) { return one->scores.at(index); });
  }
  for (const Hero* one : heroes) {
    if (word == base_class_names.at(one->hero_class)) return one;
  }
  return has(base_class_names, word) ? someone : nullptr;
}

}  // namespace

Cast cast_of(const Realm& realm, const Council& council) {
  std::string texts = council.event->text;
  for (const Choice& choice : council.event->choices) {
    texts += choice.text;
    for (const Outcome& outcome : choice.outcomes) texts += outcome.text + outcome.remembered;
  }
  const int here = realm.body(council.voters.front().company).bound_for;
  Cast cast;
  for (const std::string& word : words_in_braces(texts)) {
    if (const auto place = place_called(realm, word, here)) cast[word] = realm.place(*place).name;
    if (const Hero* hero = hero_called(realm, council, word)) cast[word] = hero->name;
  }
  return cast;
}

Cast cast_of(const Realm& realm, QuestStep step, const std::string& text) {
  Cast cast;
  for (const std::string& word : words_in_braces(text)) {
    if (const auto place = place_called(realm, word, place_dealt(realm, step)))
      cast[word] = realm.place(*place).name;
  }
  return cast;
}

std::string with_cast(std::string text, const Cast& cast) {
  // From the end, so that braces in a hero's own name are never read.
  for (auto open = text.rfind('{'); open != std::string::npos;
       open = open == 0 ? std::string::npos : text.rfind('{', open - 1)) {
    const auto close = text.find('}', open);
    const auto name = cast.find(std::string_view(text).substr(open + 1, close - open - 1));
    if (close != std::string::npos && name != cast.end())
      text.replace(open, close - open + 1, name->second);
  }
  return text;
}

}  // namespace othismos::campaign
