#pragma once

#include <array>
#include <string>
#include <vector>

#include "service/coach/review.h"

// The words of a review, which the terminal and the report share.
namespace kibitzer::service::wording {

using text::Phrase;

inline constexpr Phrase kAccuracy{"accuracy", "akurasi"};
inline constexpr Phrase kTotal{"total", "total"};
inline constexpr Phrase kPlayer{"player", "pemain"};
inline constexpr Phrase kMove{"move", "langkah"};
inline constexpr Phrase kGrade{"grade", "nilai"};
inline constexpr Phrase kLoss{"loss", "rugi"};
inline constexpr Phrase kBest{"best", "terbaik"};
inline constexpr Phrase kMoves{"Every move", "Semua langkah"};
inline constexpr Phrase kEstimates{"A loss marked ~ is an estimate; the others are proved.",
                                   "Rugi bertanda ~ adalah perkiraan; yang lain sudah terbukti."};
inline constexpr Phrase kTurningPoints{"Turning points", "Titik balik"};
inline constexpr Phrase kNoTurningPoints{"None: no move is graded worse than good.",
                                         "Tidak ada: semua langkah dinilai baik atau lebih."};
inline constexpr Phrase kPlayed{"Played: {0}", "Dimainkan: {0}"};
inline constexpr Phrase kBetter{"Better: {0}", "Lebih baik: {0}"};
inline constexpr Phrase kTryAgain{"Try again from here:", "Coba lagi dari sini:"};
inline constexpr Phrase kLuckAndSkill{"Luck against skill", "Keberuntungan dan keahlian"};
inline constexpr Phrase kLuckExplained{
    "Luck is what the draws and the other players' picks gave. Decisions are what the player's own moves lost.",
    "Keberuntungan berasal dari undian dan pilihan pemain lain. Keputusan adalah kerugian dari langkah sendiri."};
inline constexpr std::array kBreakdownHeadings{Phrase{"expected", "harapan"}, Phrase{"luck", "keberuntungan"},
                                               Phrase{"decisions", "keputusan"}, Phrase{"score", "skor"}};

std::string title(const Game& game, Language language);
/// Who won, or that the game is not over.
std::string result(const GameFile& file, Language language);
/// What the graph shows.
std::string courseTitle(const Position& game, const ReviewedGame& reviewed, Language language);

std::string gradeName(Grade grade, Language language);
/// "2", "~1.4", or nothing for no loss.
std::string loss(const Judgement& move);
/// "85%", or "-" for a player none of whose moves was judged.
std::string accuracy(const PlayerSummary& player);
/// "Move 12, Ana: blunder, loss 4", and whether it changed the result.
std::string turningPoint(const Position& game, const ReviewedGame& reviewed, int ply, Language language);
/// A figure for each of kBreakdownHeadings, rounded so that the first three still add up to the last.
std::vector<std::string> breakdown(const ScoreBreakdown& breakdown);
/// The command that plays on from just before a move.
std::string retryCommand(std::string_view path, int ply);

}  // namespace kibitzer::service::wording
