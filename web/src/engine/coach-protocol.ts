// The requests of docs/coach-protocol.md.

import type { GameName, Played } from './protocol';

export type Language = 'en' | 'id';
export type Grade = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Reason {
  reason: string;
  places?: string[];
}

export interface Loss {
  loss: number;
  kind: 'exact' | 'estimate';
}

export interface JudgedMove extends Played, Reason, Loss {
  best: string;
  grade: Grade;
  changes_result: boolean;
  standings: number[];
  better?: Reason;
}

export interface ReviewedPlayer {
  seat: number;
  accuracy: number | null;
  grades: Record<Grade, number>;
  fortune?: { expected: number; luck: number; lost: number; score: number };
}

export interface Review {
  standings: number[];
  zero_sum: boolean;
  moves: JudgedMove[];
  players: ReviewedPlayer[];
  turning_points: number[];
  report: string;
  cancelled?: boolean;
}

/** The interim answer of a review. */
export interface Progress {
  done: number;
  total: number;
}

export interface Step {
  text: string;
  position: string;
  asks: boolean;
  places: string[];
}

export interface Lesson {
  key: string;
  title: string;
  summary: string;
  steps: Step[];
}

export interface Feedback extends Reason {
  outcome: 'go_on' | 'passed' | 'try_again';
  replies: string[];
  position: string;
}

export interface Puzzle {
  id: string;
  theme: string;
  difficulty: number;
  position: string;
  answers: string[];
}

export interface CheckedAnswer extends Reason, Partial<Loss> {
  correct: boolean;
  move: string;
}

interface About {
  game: GameName;
  language: Language;
}

interface InStep extends About {
  lesson: string;
  step: number;
  position?: string;
}

export interface CoachCommands {
  review: [{ position: string; report: true; language: Language }, Review];
  lessons: [About, { lessons: Lesson[] }];
  teach: [InStep & { move: string }, Feedback];
  lesson_hint: [InStep, { move: string }];
  puzzles: [About, { themes: { key: string; title: string }[]; puzzles: Puzzle[] }];
  check_answer: [{ puzzle: Puzzle; move?: string; language: Language }, CheckedAnswer];
  puzzle_at: [{ position: string; ply: number }, { puzzle: Puzzle | null }];
  levels: [About, { levels: { bot: string; rating: number; manner: string }[] }];
}
