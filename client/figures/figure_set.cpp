#include "client/figures/figure_set.h"

#include "client/paint/digest.h"

namespace othismos {
namespace {

// A server can name any number of costumes.
constexpr std::size_t most_figures_kept = 500;
constexpr std::size_t most_limbs = 96;
constexpr std::size_t most_motions_followed = 8;

// The side of a flat drawing, from tiny to gargantuan.
constexpr std::array flat_sides{130.F, 170.F, 220.F, 280.F, 350.F, 420.F};

Box view_of(const Rig& rig) { return {rig.view[0], rig.view[1], rig.view[2], rig.view[3]}; }

void make_flat(Figure& figure, const std::string& name, std::string_view svg, int size) {
  const float side = flat_sides.at(std::clamp(size, -2, 3) + 2);
  // Such drawings have a small margin under their feet.
  figure.view = figure.bust = Box(-side / 2, -side * 0.96F, side, side);
  figure.flat_drawing = svg;
  figure.limbs = {{.name = "body", .source = name, .view = figure.view, .key = digest(svg)}};
}

// Where a piece's part goes among those that are there.
std::vector<Limb>::iterator place_for(std::vector<Limb>& limbs, const RigPart& part) {
  const auto named = [&](const std::string& name) {
    return std::ranges::find(limbs, name, &Limb::name);
  };
  if (const auto upper = named(part.under); upper != limbs.end()) return upper;
  auto lower = named(part.over) != limbs.end() ? named(part.over) : named(part.parent);
  if (lower == limbs.end()) return lower;
  // Over what has been put on that part already, too.
  std::vector<std::string> covered{lower->name};
  const auto covers = [&](const Limb& limb) {
    const std::string& base = limb.part->over.empty() ? limb.part->parent : limb.part->over;
    return limb.rig != lower->rig && limb.part->under.empty() &&
           std::ranges::count(covered, base) > 0;
  };
  auto place = lower + 1;
  for (; place != limbs.end() && covers(*place); ++place) covered.push_back(place->name);
  return place;
}

// A part that hangs from a missing one, or from itself by way of others, hangs from the root.
void link_limbs(Figure& figure) {
  std::vector<Limb>& limbs = figure.limbs;
  std::vector<bool> reached(limbs.size());
  std::vector<bool> done(limbs.size());
  const auto link = [&](const auto& self, int index) -> void {
    if (reached[index]) return;
    reached[index] = true;
    Limb& limb = limbs[index];
    const auto parent = std::ranges::find(limbs, limb.part ? limb.part->parent : "", &Limb::name);
    if (parent != limbs.end()) {
      const int carrier = static_cast<int>(parent - limbs.begin());
      self(self, carrier);
      if (done[carrier]) limb.parent = carrier;
    }
    done[index] = true;
    figure.parents_first.push_back(index);
  };
  for (int index = 0; index < std::ssize(limbs); ++index) link(link, index);
}

}  // namespace

std::shared_ptr<const Figure> FigureSet::figure(const Costume& costume) {
  if (const auto known = figures_.find(costume); known != figures_.end()) return known->second;
  if (figures_.size() >= most_figures_kept) figures_.clear();
  return figures_[costume] = std::make_shared<const Figure>(assemble(costume));
}

const std::shared_ptr<const Rig>& FigureSet::rig(const std::string& drawing) {
  static const std::shared_ptr<const Rig> none;
  if (!files_.has(drawing)) return none;
  const auto [place, fresh] = rigs_.try_emplace(drawing);
  if (!fresh) return place->second;
  Faults().attempt([&, &kept = place->second] {
    if (auto read = read_rig(files_[drawing], drawing)) kept = std::make_shared<const Rig>(*read);
  });
  return place->second;
}

Figure FigureSet::assemble(const Costume& costume) {
  Figure figure{.blazon_drawing = std::string(files_[costume.blazon]), .dye = costume.dye};
  const std::string body = costume.drawings.empty() ? "" : costume.drawings.front();
  const auto& frame = rig(body);
  if (frame) {
    const auto bust = frame->bust;
    figure.view = view_of(*frame);
    figure.bust = bust ? Box::around({(*bust)[0], (*bust)[1]}, (*bust)[2]) : figure.view;
    for (const std::string& drawing : costume.drawings)
      put_on(figure, drawing, body.substr(body.rfind('/') + 1));
  } else if (files_.has(body)) {
    make_flat(figure, body, files_[body], costume.size);
  }
  link_limbs(figure);
  figure.motions = motions_from(frame ? frame->motion : "");
  figure.key = digest(figure.blazon_drawing, figure.dye);
  for (const Limb& limb : figure.limbs) figure.key = digest(figure.key, limb.key);
  return figure;
}

void FigureSet::put_on(Figure& figure, const std::string& drawing, const std::string& body) {
  const auto& piece = rig(drawing);
  if (!piece) return;
  std::vector<Limb>& limbs = figure.limbs;
  const bool first = limbs.empty();
  std::erase_if(limbs,
                [&](const Limb& limb) { return std::ranges::count(piece->hides, limb.name); });
  const std::uint64_t key = digest(files_[drawing]);
  for (const RigPart& part : piece->parts) {
    if ((!part.body.empty() && part.body != body) || limbs.size() >= most_limbs) continue;
    limbs.insert(first ? limbs.end() : place_for(limbs, part),
                 {.rig = piece,
                  .part = &part,
                  .name = part.name,
                  .source = drawing,
                  .pivot = {part.pivot[0], part.pivot[1]},
                  .view = view_of(*piece),
                  .key = digest(key, &part - piece->parts.data())});
  }
  if (!piece->strike.empty()) figure.strike = piece->strike;
  if (!piece->shoot.empty()) figure.shoot = piece->shoot;
  if (!piece->missile.empty()) figure.missile = piece->missile;
}

std::vector<const Motion*> FigureSet::motions_from(std::string name) {
  std::vector<const Motion*> all;
  while (const Motion* next = all.size() < most_motions_followed ? motion(name) : nullptr) {
    all.push_back(next);
    name = next->like;
  }
  if (const Motion* flat = motion("flat")) all.push_back(flat);
  return all;
}

const Motion* FigureSet::motion(const std::string& name) {
  const std::string file = "clips/" + name + ".toml";
  if (!files_.has(file)) return nullptr;
  const auto [place, fresh] = motions_.try_emplace(name);
  Faults passed_over;
  if (fresh) place->second = read_motion(files_[file], file, passed_over);
  return &place->second;
}

}  // namespace othismos
