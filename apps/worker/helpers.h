#pragma once

// The threads that wait to share the work of a search. They live as long as the engine does.
namespace kibitzer {

/// The thread begins some time after the caller has returned to the browser, or never, if the browser refuses it.
void startHelper();
/// The engine's own, and the helpers that have begun.
int threadsAtHand();
bool onHelper();

}  // namespace kibitzer
