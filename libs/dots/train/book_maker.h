#pragma once

#include <map>
#include <span>

#include "dots/solver/book.h"
#include "dots/solver/solver.h"

namespace kibitzer::dots {

/// What a book holds for one board.
struct BookPlan {
  Grid grid;
  /// The exact value of every position with up to this many lines.
  int exactLines = 0;
  /// For either seat, a way to keep the board's value against every defence, until the graph is down to this many
  /// links.
  int links = 0;
  /// For a board that is not solved, in place of those: an estimate of every position with up to this many lines.
  int estimatedLines = 0;
  bool builtIn = true;
};

/// The plans of the book that is built in, and then that of 4x5, which takes hours.
std::span<const BookPlan> bookPlans();

/// Puts a board's positions into `contents`, in place of any that it had.
void addToBook(const BookPlan& plan, Solver& solver, Book::Contents& contents);

}  // namespace kibitzer::dots
