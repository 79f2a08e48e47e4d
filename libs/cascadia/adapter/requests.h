#pragma once

#include "cascadia/adapter/wire.h"
#include "service/adapter.h"

// The commands of Cascadia alone.
namespace kibitzer::cascadia {

wire::Sites answerPlaces(const wire::PairRequest& request, const service::RequestContext& context);
protocol::Advice answerHeat(const wire::PairRequest& request, const service::RequestContext& context);
wire::FollowedTable answerFollow(const protocol::MoveRequest& request, const service::RequestContext& context);
wire::WrittenTable answerNoteGame(const wire::NoteGameRequest& request, const service::RequestContext& context);
wire::QuickSheet answerQuickScore(const wire::QuickScoreRequest& request, const service::RequestContext& context);
wire::WrittenTable answerWriteTable(const wire::WriteTableRequest& request, const service::RequestContext& context);

/// The file of a table whose players have each entered a board.
std::string sharedTableText(const service::Settings& settings, std::span<const service::EnteredSeat> seats);
/// Throws InputError unless a table can seat so many.
void checkSeatCount(std::string_view key, size_t count);
/// One line of a file, whatever the key and the value hold.
std::string keyLine(std::string_view key, std::string_view value);
std::string keyLine(std::string_view key, int value);

}  // namespace kibitzer::cascadia
