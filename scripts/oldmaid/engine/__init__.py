"""The rules of the game: pure functions on immutable data, with the standard library only."""
