#pragma once

#include "service/coach/review.h"
#include "service/protocol/answers.h"

// A review as the protocol has it.
namespace kibitzer::service {

struct Wording {
  Language language;
  bool translated = false;  ///< whether each reason also comes in the other languages
};

protocol::Reason reasonAnswer(const Reason& reason, Wording wording);
protocol::JudgedMove judgedMoveAnswer(const PlayedMove& played, const Judgement& judgement, Wording wording);
protocol::Review reviewAnswer(const GameFile& file, const ReviewedGame& reviewed, Wording wording);

/// A review that a client has kept, with its reasons in `language` if it has them so. Throws InputError if it is not
/// of this game.
ReviewedGame restoredReview(const GameFile& file, const protocol::Review& kept, Language language);

}  // namespace kibitzer::service
