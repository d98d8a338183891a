// Exact odds and their working. See oldmaid.analysis.working and oldmaid.analysis.loops.

interface Fraction {
  top: bigint;
  bottom: bigint;
}

type Formula = (Fraction | string)[];

/** Long work, which pauses often so that the page stays alive. */
type Slow<Result> = Generator<void, Result>;

/** Each seat's chance of keeping the odd card, in any position that the solved one leads to. */
type Chances = (game: Game) => Fraction[];

interface Branch {
  /** Those on offer that all come to the same thing. */
  cards: Card[];
  after: Game;
  pairs: boolean;
  chance: Fraction;
  keeps: Fraction;
  games: number;
  kept: number;
}

interface Loop {
  /** Empty if the equations are too many to follow. */
  unknowns: { letter: string; game: Game; equation: Formula }[];
  solution: Formula[];
}

interface Working {
  game: Game;
  keeps: Fraction;
  games: number;
  isRounded: boolean;
  branches: Branch[];
  sum: Formula;
  loop: Loop | null;
}
