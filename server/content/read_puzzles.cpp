// Puzzles: positions of the phalanx that are set up by hand.
#include "server/content/readers.h"
#include "server/rules/phalanx/arete.h"
#include "server/rules/phalanx/puzzle.h"

namespace othismos {
namespace {

using phalanx::Puzzle;

constexpr int longest_puzzle = 6;
constexpr std::array puzzle_sides{"ours", "theirs"};

std::string key_of_side(Side side) { return puzzle_sides[number(side)]; }

// Whatever the table does not give is left as it is.
void read_piece(const Content& content, Fields& fields, Puzzle::Piece& piece) {
  const phalanx::Tunables& rules = content.phalanx;
  piece.arete = fields.maybe("arete").number(1, 30, piece.arete);
  piece.health = fields.maybe("health").number(1, rules.health, piece.health);
  piece.spirit =
      fields.maybe("morale").number(rules.least_morale + 1, rules.most_morale, piece.spirit);
  if (fields.maybe("trait")) piece.trait = &fields["trait"].definition(content.traits, "trait");
  const int quiver = rules.javelins + (piece.trait ? piece.trait->perks.javelins : 0);
  piece.javelins = fields.maybe("javelins").number(0, std::max(0, quiver), piece.javelins);
  piece.javelins = std::min(piece.javelins, quiver);
  piece.acted = fields.maybe("acted").flag(piece.acted);
  piece.open = fields.maybe("open").flag(piece.open);
  piece.prone = fields.maybe("down").flag(piece.prone);
  piece.leads = fields.maybe("leads").flag(piece.leads);
  fields.done();
  if (piece.open && !rules.shields)
    fields.where().fail("nobody can be open, since there is no [phalanx.shields]");
  if (piece.leads && !rules.panic)
    fields.where().fail("nobody can lead, since there is no [phalanx.panic]");
}

Puzzle::Piece read_everyman(const Content& content, const Value& table) {
  Puzzle::Piece piece{.health = content.phalanx.health, .javelins = content.phalanx.javelins};
  Fields fields(table);
  piece.arete = fields["arete"].number(1, 30);
  read_piece(content, fields, piece);
  return piece;
}

void read_files(const Value& files, Puzzle::Piece piece, Puzzle& puzzle) {
  for (const Value& file : files.list(puzzle.ground->files, puzzle.ground->files)) {
    const std::vector<Value> names = file.list();
    if (count(names) > phalanx::rank_count) {
      file.where().fail("a file is at most {} deep, and this is {}", int{phalanx::rank_count},
                        count(names));
    }
    for (const Value& name : names) {
      piece.name = name.text();
      if (piece.name.empty()) name.where().fail("a man's name can't be empty");
      if (std::ranges::count(puzzle.men, piece.name, &Puzzle::Piece::name) > 0)
        name.where().fail("two men are named \"{}\"", piece.name);
      puzzle.men.push_back(piece);
    }
    ++piece.file;
  }
}

int piece_named(const Puzzle& puzzle, const std::string& name, const Where& where) {
  const auto found = std::ranges::find(puzzle.men, name, &Puzzle::Piece::name);
  if (found == puzzle.men.end()) where.fail("no file has a man named \"{}\"", name);
  return static_cast<int>(found - puzzle.men.begin());
}

void read_differences(const Content& content, const Value& table, Puzzle& puzzle) {
  if (!table) return;
  Fields men(table);
  for (const std::string& name : men.keys()) {
    Fields fields(men[name]);
    read_piece(content, fields, puzzle.men[piece_named(puzzle, name, fields.where())]);
  }
}

std::vector<int> read_marked(const Value& list, const Puzzle& puzzle, Side side) {
  std::vector<int> men;
  for (const Value& value : list.list()) {
    const std::string name = value.text();
    const int man = piece_named(puzzle, name, value.where());
    if (puzzle.men[man].side != side)
      value.where().fail("\"{}\" is not one of {}", name, key_of_side(side));
    if (has(men, man)) value.where().fail("\"{}\" is named twice", name);
    men.push_back(man);
  }
  return men;
}

void read_lane(const Content& content, const Value& table, Puzzle& puzzle, std::vector<int>& read) {
  Fields fields(table);
  const int file = fields["file"].number(1, puzzle.ground->files) - 1;
  const auto& pressure = content.phalanx.pressure;
  if (fields.maybe("pressure") && !pressure)
    table.where().fail("no file can have pressure, since there is no [phalanx.pressure]");
  const int most = pressure.value_or(phalanx::Pressure{}).most;
  phalanx::Lane& lane = puzzle.lanes[file];
  lane.pressure = fields.maybe("pressure").number(-most, most);
  if (fields.maybe("feature")) {
    lane.feature = &fields["feature"].definition(content.features, "feature");
    if (lane.feature->held())
      lane.holder = side_numbered(fields["holder"].choice<int>(puzzle_sides));
  }
  fields.done();
  if (has(read, file)) table.where().fail("file {} is given twice", file + 1);
  read.push_back(file);
  for (const Side side : both_sides) {
    const auto is_there = [&](const Puzzle::Piece& man) {
      return man.side == side && man.file == file;
    };
    if (lane.pressure != 0 && std::ranges::none_of(puzzle.men, is_there))
      table.where().fail("file {} has pressure, but none of {}", file + 1, key_of_side(side));
  }
}

void check_puzzle_side(const phalanx::State& state, Side side, const Where& where) {
  const phalanx::Tunables& rules = state.rules();
  const std::string key = key_of_side(side);
  const int men = state.order(side).in_field();
  if (men > rules.fielded)
    where.fail("{} has {} men, and only {} may be fielded", key, men, rules.fielded);
  if (state.men_acted(side) == men) where.fail("{} needs a man who has not acted", key);
  const auto leads = [&](const Puzzle::Piece& man) { return man.side == side && man.leads; };
  if (std::ranges::count_if(state.puzzle->men, leads) > 1)
    where.fail("{} has more than one leader", key);
  for (const phalanx::ManId id : state.order(side).placed()) {
    const phalanx::Man& man = state.man(id);
    if (arete_of(state, man).morale <= rules.least_morale) {
      where.fail("\"{}\" would flee at once: where he stands, his morale is {}", man.who->name,
                 rules.least_morale);
    }
  }
}

// Each of the solver's shoves gives the enemy one more turn. A person may lead it, and shove too.
void check_puzzle_length(const phalanx::Tunables& rules, int turns, const Where& where) {
  const auto shoves_in = [&](int span) { return 1 + (span - 1) / rules.shove_cooldown; };
  const auto drain_of = [&](int span) {
    return span + shoves_in(span) * (rules.shove_fatigue - 1);
  };
  const int drain = drain_of(turns) + drain_of(turns + shoves_in(turns));
  const int room =
      rules.fatigue - (rules.reprieves.empty() ? 0 : std::ranges::max(rules.reprieves));
  if (drain >= room) {
    where.fail("{} turns can drain the meter by {}, and the fighting pauses after {}", turns, drain,
               room);
  }
}

// These are read once it is known that no key is missing or misspelt.
struct PuzzlePosition {
  Value everyman;
  std::array<Value, 2> sides;
  Value men;
  Value files;
  Value quarry;
  Value wards;
};

void read_position(const Content& content, const PuzzlePosition& position, Puzzle& puzzle) {
  Puzzle::Piece everyman = read_everyman(content, position.everyman);
  for (const Side side : both_sides) {
    everyman.side = side;
    read_files(position.sides[number(side)], everyman, puzzle);
  }
  read_differences(content, position.men, puzzle);
  std::vector<int> files_read;
  for (const Value& table : position.files.list()) read_lane(content, table, puzzle, files_read);
  puzzle.quarry = read_marked(position.quarry, puzzle, Side::second);
  puzzle.wards = read_marked(position.wards, puzzle, Side::first);
}

}  // namespace

void read_puzzle(const Source& source, Puzzle& puzzle) {
  Fields& fields = source.fields;
  const Content& content = source.content;
  source.faults().rely_on(content.phalanx);
  puzzle.name = fields["name"].text();
  puzzle.text = fields["text"].text();
  puzzle.hint = fields.maybe("hint").text();
  puzzle.order = fields.maybe("order").number(0, 1000);
  puzzle.turns = fields["turns"].number(1, longest_puzzle);
  puzzle.cities[Side::first] = fields.maybe("our_city").id(content.cities, "city");
  puzzle.cities[Side::second] = fields.maybe("their_city").id(content.cities, "city");
  const Value ground = fields["ground"];
  const PuzzlePosition position{fields["everyman"],     {{fields["ours"], fields["theirs"]}},
                                fields.maybe("men"),    fields.maybe("files"),
                                fields.maybe("quarry"), fields.maybe("wards")};
  fields.done();

  puzzle.ground = &ground.definition(content.grounds, "ground");
  read_position(content, position, puzzle);
  if (puzzle.quarry.empty() && puzzle.wards.empty())
    fields.where().fail("a puzzle needs a goal: a quarry, or wards, or both");
  const phalanx::State state = set_up(content, puzzle, {});
  for (const Side side : both_sides)
    check_puzzle_side(state, side, position.sides[number(side)].where());
  check_puzzle_length(content.phalanx, puzzle.turns, fields["turns"].where());
}

}  // namespace othismos
