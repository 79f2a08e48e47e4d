#include "cascadia/notation/moves.h"

#include <charconv>

#include "cascadia/notation/legality.h"
#include "cascadia/notation/tiles.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

char slotDigit(int slot) { return static_cast<char>('1' + slot); }

/// Writes "@row,column" and returns its end.
char* writeCell(char* at, CellName name) {
  constexpr int kRoom = 11;
  *at++ = '@';
  at = std::to_chars(at, at + kRoom, name.row).ptr;
  *at++ = ',';
  return std::to_chars(at, at + kRoom, name.column).ptr;
}

/// A draft's text with all that it was made from. Where those are the same, the same text can mean no other move.
struct SpelledDraft {
  std::array<char, 64> text{};
  size_t length = 0;
  Move move;
  Tile tile{};
  Animal token{};
  CellNames names;

  bool isMeantBy(std::string_view typed, const Scene& scene) const {
    const Table& table = scene.state.table;
    return length > 0 && typed == std::string_view(text.data(), length) && table.tiles[move.tileSlot] == tile &&
           table.tokens[move.tokenSlot] == token && move.rotation < tile.rotations() &&
           scene.moverCells().oddRowsShifted == names.oddRowsShifted;
  }
};

/// In a match, the move to be read is nearly always the one that a bot has just had spelled.
constinit thread_local SpelledDraft lastSpelled;

std::string spellDraft(const Move& move, Tile tile, Animal token, CellNames names) {
  SpelledDraft& spelled = lastSpelled;
  spelled.move = move;
  spelled.tile = tile;
  spelled.token = token;
  spelled.names = names;
  std::array<char, 64>& text = spelled.text;
  char* at = text.data();
  *at++ = slotDigit(move.tileSlot);
  if (move.split()) {
    *at++ = '+';
    *at++ = slotDigit(move.tokenSlot);
  }
  *at++ = ' ';
  const auto [left, seam, right] = halvesOf({tile, move.rotation});
  *at++ = kTerrainLetters[left];
  if (left != right) {
    *at++ = seam;
    *at++ = kTerrainLetters[right];
  }
  at = writeCell(at, names.name(move.cell));
  *at++ = ' ';
  *at++ = move.spot ? kAnimalLetters[token] : '-';
  if (move.spot) at = writeCell(at, names.name(*move.spot));
  spelled.length = at - text.data();
  return {text.data(), at};
}

/// Reads a move's parts in turn. Spaces between them mean nothing.
class MoveReader {
 public:
  MoveReader(std::string_view text, const Scene& scene) : text_(text), scene_(scene), table_(scene.state.table) {}

  Move read() {
    const Move move = nextIsDigit()       ? draft()
                      : takeWord("clear") ? Move::clear()
                      : takeWord("wipe")  ? wipe()
                      : takeWord("pass")  ? Move::pass(slot())
                                          : unknown();
    if (peek() != '\0') fail(Message("cascadia_move.left_over", {{"text", text::excerpt(text_.substr(at_))}}));
    return move;
  }

 private:
  static constexpr int kFarthestCell = 1'000'000;

  [[noreturn]] void fail(const Message& cause) const {
    throw InputError(
        Message("cascadia_move.unreadable", {{"text", text::excerpt(text::trim(text_))}, {"cause", cause}}));
  }
  [[noreturn]] Move unknown() const { fail(Message("cascadia_move.unknown")); }

  char peek() {
    while (at_ < text_.size() && (text_[at_] == ' ' || text_[at_] == '\t')) ++at_;
    return at_ < text_.size() ? text_[at_] : '\0';
  }
  bool nextIsDigit() { return peek() >= '0' && peek() <= '9'; }
  bool take(char letter) {
    const bool found = peek() == letter;
    at_ += found ? 1 : 0;
    return found;
  }
  bool takeWord(std::string_view word) {
    const bool found = text::lower(text_.substr(at_, word.size())) == word;
    at_ += found ? word.size() : 0;
    return found;
  }

  int slot() {
    if (peek() < '1' || peek() > slotDigit(kSlots - 1)) fail(Message("cascadia_move.no_such_slot"));
    return text_[at_++] - '1';
  }
  int number() {
    peek();
    int value = 0;
    const auto [end, fault] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    if (fault != std::errc() || value < -kFarthestCell || value > kFarthestCell) failCell();
    at_ = end - text_.data();
    return value;
  }
  [[noreturn]] void failCell() const { fail(Message("cascadia_move.no_cell")); }
  Hex cell() {
    if (!take('@')) failCell();
    const int row = number();
    if (!take(',')) failCell();
    return scene_.moverCells().cell({row, number()});
  }

  Move wipe() {
    if (peek() == '\0') fail(Message("cascadia_move.no_slots"));
    unsigned slots = 0;
    while (peek() != '\0') {
      const int next = slot();
      if ((slots >> next & 1) != 0) fail(Message("cascadia_move.slot_twice", {{"slot", next + 1}}));
      slots |= 1U << next;
      take(',');
    }
    return Move::wipe(slots);
  }

  [[noreturn]] void failTile(int tileSlot) const {
    const Tile tile = table_.tiles[tileSlot];
    const char first = kTerrainLetters[tile.first];
    const char second = kTerrainLetters[tile.second];
    fail(Message(
        "cascadia_move.wrong_tile",
        {{"slot", tileSlot + 1},
         {"tile", spellLoose(tile)},
         {"turnings", tile.keystone() ? Message::verbatim(std::string{first})
                                      : Message("cascadia_move.turnings", {{"first", first}, {"second", second}})}}));
  }
  int rotation(int tileSlot) {
    const auto terrain = [&] {
      const std::optional<Terrain> found = terrainOf(peek());
      if (!found) failTile(tileSlot);
      ++at_;
      return *found;
    };
    const Tile tile = table_.tiles[tileSlot];
    const Terrain left = terrain();
    const char seam = isSeam(peek()) ? text_[at_++] : '\0';
    const Terrain right = seam != '\0' ? terrain() : left;
    const LaidTile laid = layAlongSeam(left, seam, right, take('(') ? animals(tileSlot) : tile.animals);
    if (laid.tile != tile) failTile(tileSlot);
    return laid.rotation;
  }
  uint8_t animals(int tileSlot) {
    uint8_t held = 0;
    for (; !take(')'); ++at_) {
      const std::optional<Animal> animal = animalOf(peek());
      if (!animal) failTile(tileSlot);
      held |= 1U << *animal;
    }
    return held;
  }

  std::optional<Hex> spot(int tokenSlot) {
    if (take('-')) return std::nullopt;
    const Animal token = table_.tokens[tokenSlot];
    if (animalOf(peek()) != token) {
      fail(Message("cascadia_move.wrong_token",
                   {{"slot", tokenSlot + 1}, {"animal", oneAnimal(token)}, {"letter", kAnimalLetters[token]}}));
    }
    ++at_;
    return cell();
  }

  Move draft() {
    const int tileSlot = slot();
    const bool split = take('+');
    const int tokenSlot = split ? slot() : tileSlot;
    if (split && tokenSlot == tileSlot) fail(Message("cascadia_move.split_of_one_slot", {{"slot", tileSlot + 1}}));
    const int turned = rotation(tileSlot);
    const Hex place = cell();
    return Move::draft(tileSlot, tokenSlot, place, turned, spot(tokenSlot));
  }

  std::string_view text_;
  size_t at_ = 0;
  const Scene& scene_;
  const Table& table_;
};

}  // namespace

std::string spellMove(const Move& move, Tile tile, Animal token, CellNames names) {
  if (move.kind == Move::Kind::Draft) return spellDraft(move, tile, token, names);
  if (move.kind == Move::Kind::Clear) return "clear";
  if (move.kind == Move::Kind::Pass) return std::string("pass ") + slotDigit(move.tileSlot);
  std::string text = "wipe ";
  for (const int slot : EachBit(move.wiped)) text += slotDigit(slot);
  return text;
}

std::string spellMove(const Move& move, const Scene& scene) {
  const Table& table = scene.state.table;
  return spellMove(move, table.tiles[move.tileSlot], table.tokens[move.tokenSlot], scene.moverCells());
}

Move readMove(std::string_view text, const Scene& scene) {
  if (scene.state.mover().turnsLeft() == 0) throw InputError(Message("cascadia_move.game_over"));
  const Move move = lastSpelled.isMeantBy(text, scene) ? lastSpelled.move : MoveReader(text, scene).read();
  requireLegal(move, scene.state, scene.moverCells());
  return move;
}

}  // namespace kibitzer::cascadia
