#include "dots/train/self_play.h"

#include <cmath>

#include "dots/network/tree.h"

namespace kibitzer::dots {
namespace {

/// With more safe links than this a search sees little, so most moves get none.
constexpr int kMostSafeLinksToSearch = 40;
constexpr uint64_t kNimstringWork = 1500;
/// For the solver, which works back from the end of the game.
constexpr uint64_t kProofWork = 20'000;
constexpr uint32_t kLeastVisitsToLearnFrom = 9;
/// How sharply a search's findings change the priors, to make the policy that is taught.
constexpr float kTrustInSearch = 12;
/// A value is taught as a mean of the searches that followed, in which each counts this much less than the one before.
constexpr float kLambda = 0.6F;

int safeLinks(const Graph& graph) {
  int links = 0;
  graph.forEachCut([&](Cut cut) { links += graph.isSafe(cut) ? 1 : 0; });
  return links;
}

/// One move of a game.
struct Step {
  Graph graph;
  Capturable given = {};
  bool declined = false;
  int lead = 0;  ///< that the search assumed, which never allows a tie
  std::optional<Outlook> outlook = std::nullopt;
  std::optional<NetworkLesson> lesson = std::nullopt;

  /// The mover's margin, from that of whoever moves next in a graph.
  template <class Value>
  Value valueFrom(Value next) const {
    return declined ? static_cast<Value>(2 * given.declinable - given.boxes) + next
                    : -static_cast<Value>(given.boxes) - next;
  }
  int nextLead() const { return declined ? lead + 2 * given.declinable - given.boxes : given.boxes - lead; }
};

class TrainingGame {
 public:
  TrainingGame(int visits, const Network& network, Nimstring& nimstring, Solver& solver, Random& random)
      : visits_(visits),
        network_(network),
        nimstring_(nimstring),
        solver_(solver),
        random_(random),
        evaluator_(network, nimstring) {}

  std::vector<NetworkLesson> run() {
    Graph graph = randomOpening(random_);
    int lead = graph.boxes() % 2 == 1 ? 0 : 2 * random_.below(2) - 1;
    while (graph.links() > kLinksOfAnEnding) {
      Step& step = steps_.emplace_back(Step{graph});
      nimstring_.value(graph, {.examined = nimstring_.examined() + kNimstringWork});
      evaluator_.evaluate(graph);
      step.lead = doubtfulLead(lead);
      const bool searches = safeLinks(graph) <= kMostSafeLinksToSearch || random_.below(12) == 0;
      searches ? playBySearch(step, graph) : playByPolicy(step, graph);
      lead = step.nextLead();
    }
    labelBackwards(solver_.value(graph, {}).low);
    addEnding(graph, nimstring_, solver_, random_, lessons_);
    return std::move(lessons_);
  }

 private:
  /// A game that is as good as over teaches little, so the lead is changed until the result is in doubt again.
  int doubtfulLead(int lead) const {
    while (evaluator_.chance(lead) > 0.95F && evaluator_.chance(lead - 2) > 0.15F) lead -= 2;
    while (evaluator_.chance(lead) < 0.05F && evaluator_.chance(lead + 2) < 0.85F) lead += 2;
    return lead;
  }

  void playByPolicy(Step& step, Graph& graph) {
    std::vector<Cut> cuts;
    graph.forEachCut([&](Cut cut) { cuts.push_back(cut); });
    std::vector<float> logits(evaluator_.moveLogits().begin(), evaluator_.moveLogits().end());
    // Until it has learned from searches, the network needs telling that boxes are seldom given away.
    for (size_t index = 0; index < cuts.size(); ++index) {
      const bool safe = graph.isSafe(cuts[index]);
      logits[index] += safe ? 2 : 0;
    }
    step.given = graph.play(cuts[drawByLogits(logits, random_)]);
  }

  void playBySearch(Step& step, Graph& graph) {
    Tree tree(network_, nimstring_, solver_, size_t{1} << 30, graph.boxes());
    const Tree::NodeId root = tree.add({graph, {}, step.lead});
    const std::vector<float> priors = addNoise(tree.edgesOf(root));
    for (int visit = 0; visit < visits_ && tree.visit(root);) ++visit;
    for (size_t index = 0; index < priors.size(); ++index) tree.edgesOf(root)[index].prior = priors[index];

    step.outlook = tree.outlook(root);
    step.lesson = lessonOf(tree, root);
    for (Tree::NodeId node = root + 1; node < tree.size(); ++node) {
      const Outlook outlook = tree.outlook(node);
      if (!tree.isChoice(node) && outlook.visits >= kLeastVisitsToLearnFrom) lessons_.push_back(lessonOf(tree, node));
    }
    const auto merit = [&](const Tree::Edge& edge) {
      if (edge.visits == 0) return -9.0F;
      const Outlook seen = tree.outlook(root, edge);
      return tree.utility(seen) - (seen.decided ? 0 : 0.3F / std::sqrt(static_cast<float>(edge.visits)));
    };
    const Tree::Edge best = std::ranges::max(tree.edgesOf(root), {}, merit);
    step.given = graph.play(best.cut);
    if (!tree.isChoice(best.child)) return;
    const auto choices = tree.edgesOf(best.child);
    step.declined =
        tree.utility(tree.outlook(best.child, choices[1])) > tree.utility(tree.outlook(best.child, choices[0]));
  }

  /// Returns the priors as they were.
  std::vector<float> addNoise(std::span<Tree::Edge> edges) {
    std::vector<float> priors;
    std::vector<float> noisy;
    for (const Tree::Edge& edge : edges) {
      priors.push_back(edge.prior);
      const auto gumbel = static_cast<float>(-std::log(-std::log(random_.unit())));
      noisy.push_back(0.8F * std::log(edge.prior + 1e-4F) + 0.6F * gumbel);
    }
    learning::softmax(noisy);
    for (size_t index = 0; index < edges.size(); ++index) edges[index].prior = noisy[index];
    return priors;
  }

  NetworkLesson lessonOf(Tree& tree, Tree::NodeId node) {
    NetworkLesson lesson;
    findInputs(tree.graphOf(node), nimstring_, lesson.inputs);
    const Outlook outlook = tree.outlook(node);
    lesson.question = {1 - tree.leadOf(node), outlook.chance};
    lesson.value = outlook.margin - static_cast<float>(tree.leadOf(node));
    // A move that was not tried is taken to be as good as the mean of those that were, by their priors.
    float tried = 1e-9F;
    float mean = 0;
    for (const Tree::Edge& edge : tree.edgesOf(node)) {
      if (edge.visits == 0) continue;
      tried += edge.prior;
      mean += edge.prior * tree.utility(tree.outlook(node, edge));
    }
    for (const Tree::Edge& edge : tree.edgesOf(node)) {
      const float utility = edge.visits == 0 ? mean / tried : tree.utility(tree.outlook(node, edge));
      lesson.policy.push_back(0.9F * std::log(edge.prior + 1e-7F) + kTrustInSearch * utility);
    }
    learning::softmax(lesson.policy);
    return lesson;
  }

  void labelBackwards(int outcome) {
    const Limit limit{.examined = solver_.examined() + kProofWork};
    bool proved = true;
    auto value = static_cast<float>(outcome);
    float chance = 0;
    for (size_t index = steps_.size(); index-- > 0;) {
      Step& step = steps_[index];
      outcome = step.valueFrom(outcome);
      value = step.valueFrom(value);
      const bool sameQuestion = !proved && steps_[index + 1].lead == step.nextLead();
      chance = !sameQuestion ? static_cast<float>(outcome + step.lead > 0) : step.declined ? chance : 1 - chance;
      if (proved) {
        const Bounds bounds = solver_.value(step.graph, limit);
        proved = bounds.exact();
        outcome = std::clamp(outcome, bounds.low, bounds.high);
      }
      if (proved) {
        value = static_cast<float>(outcome);
        chance = static_cast<float>(outcome + step.lead > 0);
      } else if (step.outlook) {
        value = kLambda * value + (1 - kLambda) * (step.outlook->margin - static_cast<float>(step.lead));
        chance = kLambda * chance + (1 - kLambda) * step.outlook->chance;
      }
      if (!proved && !step.lesson) continue;
      NetworkLesson& lesson =
          lessons_.emplace_back(step.lesson ? std::move(*step.lesson) : provedLesson(step.graph, outcome, nimstring_));
      lesson.question = {1 - step.lead, chance};
      lesson.value = value;
      lesson.outcome = outcome;
      lesson.proved = proved;
    }
  }

  int visits_;
  const Network& network_;
  Nimstring& nimstring_;
  Solver& solver_;
  Random& random_;
  Evaluator evaluator_;
  std::vector<Step> steps_;
  std::vector<NetworkLesson> lessons_;
};

}  // namespace

std::vector<NetworkLesson> playForLessons(int visits, const Network& network, Nimstring& nimstring, Solver& solver,
                                          Random& random) {
  if (!solver.hasRoomFor(std::nullopt)) solver.clear();
  std::vector<NetworkLesson> lessons;
  if (visits > 0) lessons = TrainingGame(visits, network, nimstring, solver, random).run();
  for (int ending = 0; ending < (visits > 0 ? 1 : 10); ++ending)
    addEnding(randomEnding(random), nimstring, solver, random, lessons);
  return lessons;
}

}  // namespace kibitzer::dots
