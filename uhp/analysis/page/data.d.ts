// What review_page.cc tells the page.

/** Where a piece stands: x grows to the east, y to the south-east, and level 1 is the ground. */
interface Placement {
  piece: string;
  x: number;
  y: number;
  level: number;
}

interface Move {
  text: string;
  changes: Placement[];
  /** White's, from 0 to 1, after the move. */
  chance: number;
  outlook: string;
}

interface Turn {
  played: Move;
  comment: string;
  correction?: { fault: string; better: Move; line: string };
}

interface Review {
  white: string;
  black: string;
  facts: string[];
  introduction: string;
  /** The kind of each piece in the game, such as "Ant" for "wA1". */
  kinds: Record<string, string>;
  turns: Turn[];
}
