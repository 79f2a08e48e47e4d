#pragma once

#include "cascadia/notation/rows.h"
#include "cascadia/rules/board.h"
#include "cascadia/rules/rules.h"
#include "cascadia/rules/table.h"
#include "service/protocol/answers.h"
#include "service/protocol/requests.h"

// Cascadia's own requests and answers. Players and slots count from 1, and tiles and cells are spelled as in a file.
namespace kibitzer::cascadia::wire {

using protocol::Flat;
using protocol::Map;
using protocol::Whole;

/// The spot of a token that goes back to the bag.
constexpr std::string_view kBag = "-";

protocol::Words animalLetters();

KIBITZER_WORD(Animal, animalLetters());
KIBITZER_WORD(TerrainLine, kTerrainNames);
KIBITZER_WORD(DraftKind, protocol::Words{"draft"});
KIBITZER_WORD(ReplacementKind, protocol::Words{"clear", "wipe"});
KIBITZER_WORD(PassKind, protocol::Words{"pass"});
KIBITZER_WORD(MoveKind, protocol::Words{"draft", "clear", "wipe", "pass", "take", "open"});
KIBITZER_WORD(OpeningKind, protocol::Words{"open"});
KIBITZER_WORD(LandmarkKind, kLandmarkKindNames);

using Gains = Map<int, protocol::SheetLine>;

/// `q` grows to the east, and `r` to the south-east.
struct Cell {
  std::string cell;
  int q = 0;
  int r = 0;
  KIBITZER_FIELDS(Cell, cell, q, r)
};

struct Pieces {
  std::optional<std::string> tile;
  std::optional<Animal> token;
  std::optional<std::string> landmark{};  ///< its card
  std::optional<int> figure{};            ///< in a quick score, the answer to the question of the token's card
  KIBITZER_FIELDS(Pieces, tile, token, landmark, figure)
};

struct FilledCell {
  Flat<Cell> cell;
  Flat<Pieces> pieces;
  KIBITZER_FIELDS(FilledCell, cell, pieces)
};

struct DraftParts {
  DraftKind kind{"draft"};
  int tile = 0;
  int token = 0;
  std::string terrains;
  std::string cell;
  Animal animal;
  std::string spot;
  std::optional<std::string> landmark;
  KIBITZER_FIELDS(DraftParts, kind, tile, token, terrains, cell, animal, spot, landmark)
};

struct OpeningParts {
  OpeningKind kind{"open"};
  int tile = 0;
  std::string terrains;
  std::string cell;
  KIBITZER_FIELDS(OpeningParts, kind, tile, terrains, cell)
};

struct ReplacementParts {
  ReplacementKind kind;
  std::vector<int> slots;  ///< whose tokens are replaced
  KIBITZER_FIELDS(ReplacementParts, kind, slots)
};

struct PassParts {
  PassKind kind{"pass"};
  int tile = 0;
  int token = 0;
  KIBITZER_FIELDS(PassParts, kind, tile, token)
};

/// Of the market, of the own pairs, or of the opening.
using Slot = Whole<1, kSlots + kOwnPairs>;

/// Any of the above as a request gives it, or a `take`, which is the draft of a player whose board is left out.
struct CascadiaMove {
  MoveKind kind;
  std::optional<Slot> tile;
  std::optional<Slot> token;
  std::optional<std::string> terrains;
  std::optional<std::string> cell;
  std::optional<Animal> animal;  ///< has no effect: the market says which it is
  std::optional<std::string> spot;
  std::optional<std::vector<Slot>> slots;
  std::optional<std::string> landmark;
  KIBITZER_FIELDS(CascadiaMove, kind, tile, token, terrains, cell, animal, spot, slots, landmark)
};

/// What a quick score must say of each token under one card.
struct CardQuestion {
  Animal animal;
  std::string card;
  int least = 0;
  int most = 0;
  KIBITZER_FIELDS(CardQuestion, animal, card, least, most)
};

struct LandmarkInfo {
  std::string card;
  LandmarkKind kind;
  std::vector<Animal> animals;
  KIBITZER_FIELDS(LandmarkInfo, card, kind, animals)
};

struct CreditedLandmark {
  std::string card;
  int points = 0;
  std::vector<int> tiles;
  KIBITZER_FIELDS(CreditedLandmark, card, points, tiles)
};

/// A landmark card of a quick score, with what it counts.
struct TakenCard {
  std::string card;
  std::optional<Whole<0, cascadia::Board::kMaxTiles>> figure;
  KIBITZER_FIELDS(TakenCard, card, figure)
};

struct CascadiaInfo {
  std::vector<std::string> tiles;
  std::vector<std::vector<FilledCell>> starters;
  protocol::FullMap<std::vector<std::string>, Animal> cards;
  std::vector<CardQuestion> questions;
  std::vector<LandmarkInfo> landmarks;
  KIBITZER_FIELDS(CascadiaInfo, tiles, starters, cards, questions, landmarks)
};

/// Where a seat's points come from.
struct Credit {
  Map<std::vector<int>, protocol::SheetLine>
      earners;  ///< for a line of the sheet, the indices of the tiles that earn it
  protocol::FullMap<int, TerrainLine> bonuses;
  std::optional<std::vector<CreditedLandmark>> landmarks;
  KIBITZER_FIELDS(Credit, earners, bonuses, landmarks)
};

struct Board {
  std::string name;
  int nature = 0;
  int passes = 0;
  int turnsLeft = 0;
  std::vector<FilledCell> tiles{};
  std::optional<Map<int, TerrainLine>> corridors{};  ///< only in a quick score, whose tiles are tokens alone
  std::optional<std::vector<Pieces>> own{};          ///< five, of which those that were played are empty
  std::optional<Animal> secret{};
  std::optional<std::vector<TakenCard>> taken{};
  KIBITZER_FIELDS(Board, name, nature, passes, turnsLeft, tiles, corridors, own, secret, taken)
};

struct CreditedBoard {
  Flat<Board> board;
  Flat<Credit> credit;
  std::optional<std::vector<std::string>> brokenGoals{};  ///< those of a scenario that no move can mend
  std::optional<std::string> secretCard{};  ///< the letter of the card that it hides, if the file has that
  KIBITZER_FIELDS(CreditedBoard, board, credit, brokenGoals, secretCard)
};

/// What lies on the table beside the boards.
struct TableCentre {
  protocol::Settings settings;
  int turn = 0;
  bool cleared = false;
  std::vector<Pieces> market;
  std::vector<std::string> discarded;
  std::optional<std::vector<std::string>> available{};
  std::optional<std::vector<std::string>> opening{};
  std::optional<bool> extra{};
  std::optional<bool> standIn{};
  KIBITZER_FIELDS(TableCentre, settings, turn, cleared, market, discarded, available, opening, extra, standIn)
};

struct LegalMoves {
  bool clear = false;
  bool wipe = false;
  bool split = false;
  bool pass = false;
  std::vector<Cell> sites;
  std::optional<bool> own{};
  std::optional<std::vector<int>> open{};
  std::optional<std::string> secretCard{};  ///< the mover's
  KIBITZER_FIELDS(LegalMoves, clear, wipe, split, pass, sites, own, open, secretCard)
};

struct OpponentMoves {
  bool clear = false;
  KIBITZER_FIELDS(OpponentMoves, clear)
};

struct Unseen {
  std::vector<std::string> tiles;
  protocol::FullMap<int, Animal> tokens;
  KIBITZER_FIELDS(Unseen, tiles, tokens)
};

struct Flaw {
  std::string kind;
  std::string message;
  bool possible = false;
  bool stopsPlay = false;
  std::optional<int> player{};
  std::optional<std::string> cell{};
  std::optional<int> slot{};
  std::optional<std::string> tile{};
  KIBITZER_FIELDS(Flaw, kind, message, possible, stopsPlay, player, cell, slot, tile)
};

struct CascadiaView {
  Flat<TableCentre> centre;
  std::vector<CreditedBoard> boards;
  std::optional<LegalMoves> legal;
  std::optional<OpponentMoves> opponent;  ///< in place of `legal`, if the mover's board is left out
  Unseen unseen;
  std::vector<Flaw> flaws;
  KIBITZER_FIELDS(CascadiaView, centre, boards, legal, opponent, unseen, flaws)
};

struct FollowedTable {
  Flat<TableCentre> centre;
  std::vector<Board> boards;
  int nextTurn = 0;
  KIBITZER_FIELDS(FollowedTable, centre, boards, nextTurn)
};

struct PairRequest {
  protocol::FileText position;
  Slot tile;
  std::optional<Slot> token;
  KIBITZER_FIELDS(PairRequest, position, tile, token)
};

struct Spot {
  std::string cell;
  Gains gains;
  KIBITZER_FIELDS(Spot, cell, gains)
};

struct LandmarkChoice {
  std::string card;
  Gains gains;
  KIBITZER_FIELDS(LandmarkChoice, card, gains)
};

struct Turning {
  std::string terrains;
  Gains gains;
  std::optional<std::vector<Spot>> spots{};  ///< in place of the site's, where the turning matters to them
  std::optional<std::vector<LandmarkChoice>> landmarks{};
  KIBITZER_FIELDS(Turning, terrains, gains, spots, landmarks)
};

struct Site {
  Flat<Cell> cell;
  std::vector<Turning> turnings;
  std::vector<Spot> spots;
  KIBITZER_FIELDS(Site, cell, turnings, spots)
};

struct Sites {
  std::vector<Site> sites;
  KIBITZER_FIELDS(Sites, sites)
};

using Coordinate = Whole<-kMaxCellNumber, kMaxCellNumber>;
using Count = Whole<0, 99>;
using Corridors = Map<Whole<0, cascadia::Board::kMaxTiles>, TerrainLine>;

struct QuickToken {
  std::optional<Coordinate> q;
  std::optional<Coordinate> r;
  Animal token;
  std::optional<Whole<0, 9>> figure;
  KIBITZER_FIELDS(QuickToken, q, r, token, figure)
};

struct QuickPlayer {
  std::optional<std::string> name;
  std::optional<Count> nature;
  std::optional<std::vector<QuickToken>> tokens;
  Flat<Corridors> corridors;
  std::optional<std::vector<TakenCard>> taken;
  KIBITZER_FIELDS(QuickPlayer, name, nature, tokens, corridors, taken)
};

struct QuickScoreRequest {
  std::optional<protocol::Settings> settings;
  std::vector<QuickPlayer> players;
  KIBITZER_FIELDS(QuickScoreRequest, settings, players)
};

struct QuickSheet {
  Flat<protocol::Sheet> sheet;
  std::vector<Credit> boards;
  KIBITZER_FIELDS(QuickSheet, sheet, boards)
};

struct EnteredCell {
  Coordinate q;
  Coordinate r;
  Flat<Pieces> pieces;
  KIBITZER_FIELDS(EnteredCell, q, r, pieces)
};

struct EnteredBoard {
  std::optional<std::string> name;
  std::optional<int> nature;
  std::optional<int> passes;
  std::optional<std::vector<EnteredCell>> tiles;
  std::optional<Map<int, TerrainLine>> corridors;  ///< makes the board a quick score
  std::optional<int> tokenCount;
  std::optional<std::vector<Pieces>> own;
  std::optional<Animal> secret;
  std::optional<std::vector<TakenCard>> taken;
  KIBITZER_FIELDS(EnteredBoard, name, nature, passes, tiles, corridors, tokenCount, own, secret, taken)
};

/// A real table as far as someone has entered it. It may be unfinished or impossible.
struct EnteredTable {
  std::optional<protocol::Settings> settings;
  std::optional<int> turn;
  std::optional<bool> cleared;
  std::optional<std::vector<Pieces>> market;
  std::optional<std::vector<std::string>> discarded;
  std::vector<EnteredBoard> boards;
  std::optional<std::vector<std::string>> available;
  std::optional<std::vector<std::string>> opening;
  std::optional<bool> extra;
  KIBITZER_FIELDS(EnteredTable, settings, turn, cleared, market, discarded, boards, available, opening, extra)
};

struct WriteTableRequest {
  EnteredTable table;
  KIBITZER_FIELDS(WriteTableRequest, table)
};

struct NotedMove {
  protocol::FileText position;
  protocol::Move move;
  KIBITZER_FIELDS(NotedMove, position, move)
};

struct NoteGameRequest {
  protocol::FileText position;
  std::vector<NotedMove> moves;  ///< of one player, in order
  KIBITZER_FIELDS(NoteGameRequest, position, moves)
};

struct WrittenTable {
  std::string position;
  KIBITZER_FIELDS(WrittenTable, position)
};

}  // namespace kibitzer::cascadia::wire
