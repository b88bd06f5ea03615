// The chronicle at the side of a board, and the layer in which it is read whole and added to.
#pragma once

#include "client/modules/common/report_form.h"
#include "client/modules/match/chronicle.h"
#include "client/state/joined_match.h"
#include "client/ui/widgets.h"

namespace othismos {

class ChroniclePanel {
 public:
  ChroniclePanel(const Chronicle& chronicle, JoinedMatch& joined)
      : chronicle_(chronicle), joined_(joined) {}

  // Its latest lines, named "chronicle". A press opens the layer.
  Element beside_board();
  // For over a stage: its last lines, named "chronicle-lines", and a button named "chronicle".
  Element last_lines(int count);
  Element opener();
  // A modal layer named "annals", or nothing while it is closed.
  Element layer(const View& view);

  void open_to_read() { opened_ = Opened{false, 0}; }
  void open_to_talk() { opened_ = Opened{true, 0}; }
  void close() { opened_.reset(); }

 private:
  struct Opened {
    bool talking;
    int page;
  };

  Element page_turner(const std::string& name, const std::string& label, int step);

  const Chronicle& chronicle_;
  JoinedMatch& joined_;
  std::optional<Opened> opened_;
  std::string draft_;
  bool to_team_ = false;
  ReportForm report_;
};

}  // namespace othismos
