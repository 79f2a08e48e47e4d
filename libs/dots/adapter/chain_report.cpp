#include "dots/adapter/chain_report.h"

#include "dots/display/chain_wording.h"
#include "dots/game.h"
#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/view/chains.h"
#include "service/coach/coaching.h"
#include "service/game_file.h"

namespace kibitzer::dots {
namespace {

struct NimstringRequest {
  protocol::FileText position;
  std::optional<std::string> notation;
  KIBITZER_FIELDS(NimstringRequest, position, notation)
};

struct NimstringRegion {
  std::string box;
  int boxes = 0;
  std::optional<int> value;
  KIBITZER_FIELDS(NimstringRegion, box, boxes, value)
};

struct NimstringValues {
  bool loony = false;
  std::optional<int> value;
  std::vector<NimstringRegion> regions;
  std::vector<std::string> winning;
  std::vector<std::string> sentences;
  KIBITZER_FIELDS(NimstringValues, loony, value, regions, winning, sentences)
};

std::vector<std::string> playerNames(const Position& position, Language language) {
  std::vector<std::string> names;
  for (int seat = 0; seat < position.players(); ++seat) names.push_back(service::playerName(position, seat, language));
  return names;
}

void addSentences(const std::vector<Message>& messages, Language language, std::vector<std::string>& sentences) {
  for (const Message& message : messages) sentences.push_back(message.text(language));
}

NimstringValues answerNimstring(const NimstringRequest& request, const service::RequestContext& context) {
  const std::unique_ptr<Position> position = service::readUnfinishedGame(request.position).position;
  if (&position->game() != &game() || position->players() != 2) throw InputError(Message("dots_chains.not_for_this"));
  if (request.notation) position->useNotation(keyLine(0, "notation", *request.notation));
  const Board& board = boardOf(*position);
  const NimValues values = *nimValuesOf(board);
  NimstringValues answer{values.loony, values.value, {}, {}, {}};
  for (const auto& [firstBox, boxes, value] : values.regions)
    answer.regions.push_back({dotName(board.grid(), firstBox), boxes, value});
  for (const Line line : values.winningLines) answer.winning.push_back(lineName(board.grid(), line));
  addSentences(nimValuesInWords(board, values, notationOf(*position), playerNames(*position, context.language)),
               context.language, answer.sentences);
  return answer;
}

}  // namespace

service::ChainReport chainReportOf(const Position& position, Language language) {
  const Board& board = boardOf(position);
  service::ChainReport report;
  for (const Chain& chain : findChains(board)) {
    if (!chain.isLong()) continue;
    for (const int box : chain.boxes) report.places.add(dotName(board.grid(), box));
  }
  addSentences(chainsInWords(board, notationOf(position), playerNames(position, language)), language, report.chains);
  if (const std::optional<NimValues> values = nimValuesOf(board))
    addSentences(nimValuesInWords(board, *values, notationOf(position), playerNames(position, language)), language,
                 report.values);
  return report;
}

service::Handler nimstringHandler() { return service::handler("nimstring", answerNimstring).searching(); }

}  // namespace kibitzer::dots
