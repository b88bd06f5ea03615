#pragma once

#include "server/match/match.h"
#include "server/match/outbox.h"
#include "server/rules/refusal.h"

namespace othismos {

// How long a server waits, in seconds.
struct Patience {
  int absence = 300;  // For an absent player, in a match with no clock.
  int broadcast_delay = 120;
  int idleness = 30;       // Before a match that nobody attends leaves memory.
  int idle_ally = 60;      // Before allies may hand the seat of one who sits still to the AI.
  int table_absence = 30;  // For a guest who has been cut off from an open table.
  int desertion = 60;      // For an absent player whose turn it is, in a rated match.
  int no_show = 120;       // For a tournament's players to be ready.
};

// An AI moves at once only where a person is playing. Matches between AIs would otherwise fill
// the loop and the journal, faster than anyone could watch them.
enum class Haste { at_once, paced };

// What a room needs of the server around it.
class RoomServices {
 public:
  virtual ~RoomServices() = default;

  virtual Outbox& outbox() = 0;
  virtual bool keeps_journals() const = 0;
  virtual Moment now() const = 0;
  virtual const Patience& patience() const = 0;
  // Does `work` on another thread, and `then` back on this one.
  virtual void think(Haste haste, std::function<void()> work, std::function<void()> then) = 0;

  // Called within the step that frees them, so that both are committed together.
  virtual void bring_home(const AccountId& account, const std::vector<Hero>& heroes) = 0;
  // Likewise, for a match that is rated or of a tournament. `then` is given its record, with the
  // ratings' changes.
  virtual void count_result(const stored::Match& record,
                            std::function<void(const stored::Match&)> then) = 0;
  // Reads the journal on another thread, once all that is written so far is stored, and then does
  // `then` on this one, whether that failed or not. Refuses if too many such reads are waiting.
  virtual Verdict look_back(std::function<void(Journal&)> read, std::function<void()> then) = 0;
  // Counts bytes of journal against what the account may write.
  virtual void charge(const AccountId& account, std::size_t bytes) = 0;
  // It has called a match off, or failed to come to one that it sought.
  virtual void charge_call_off(const AccountId& account) = 0;
  virtual void withdraw_rematch(const MatchId& past, const MatchId& offered) = 0;
  virtual void report_fault(const MatchId& match, const std::string& cause) = 0;
};

}  // namespace othismos
