import { useRegistered } from "../api/catalogue";
import { type Query, usePreview, useQuery } from "../api/query";
import type {
  Board,
  Display,
  FullSetup,
  MovesPreview,
  Piece,
  ProfileReport,
  ProfileTrial,
  Setup,
} from "../api/types";
import { withLayout } from "../layouts/choosing";
import type { Draft } from "./draft";
import type { Profile } from "./profile";

/** Where a draft is tried: at the start of a setup, or on a room's present position. */
export interface Bench {
  setup: Setup;
  room?: { code: string; seq: number };
}

/** A piece, with the square that it began the game on. One that came later has none. */
export type Resident = Piece & { home: string | null };

export interface Scene {
  facts: Omit<Board, "pieces"> & { pieces: Resident[] };
  display: Display | undefined;
}

/** Outside a room, the board is the one that the draft's per-instance entries are for. */
export function useBench(played: FullSetup, draft: Draft, room: Bench["room"]): Bench {
  const catalogue = useRegistered();
  const own = catalogue.layouts.find(({ id }) => id === draft.layoutId);
  const isElsewhere = own && !room && (own.id !== played.layout || draft.layoutSeed !== null);
  const { layout, fen, seed, pieces, zones } = isElsewhere
    ? { ...withLayout(played, own.id, catalogue), seed: draft.layoutSeed }
    : played;
  // With a seed, a layout that is drawn by lot stays put between one edit and the next.
  const { presets, rules } = played;
  return { setup: { layout, fen, pieces, zones, presets, rules, seed: seed ?? 0 }, room };
}

/** Asks nothing outside a room. */
function useTrial({ room, setup }: Bench, asked: object | null) {
  // Answers are kept by address, so each position needs one of its own.
  const path = `rooms/${room?.code}/profile-trial?seq=${room?.seq}`;
  return useQuery<ProfileTrial>(path, room && asked ? { ...asked, presets: setup.presets } : null);
}

export function useReport(bench: Bench, profile: Profile): Query<ProfileReport> {
  const { room, setup } = bench;
  const atStart = useQuery<ProfileReport>("profiles/validate", room ? null : { profile, setup });
  const trial = useTrial(bench, { profile });
  return room ? { ...trial, answer: trial.answer?.report } : atStart;
}

export function useScene(bench: Bench, profile: Profile): Scene {
  const preview = usePreview(bench.room ? null : { ...bench.setup, profile }).answer;
  const trial = useTrial(bench, { profile }).answer;
  const facts = trial?.facts ?? preview?.facts ?? { files: 8, ranks: 8, pieces: [] };
  const homeOf = ({ square }: Piece) => (trial ? (trial.homes[square] ?? null) : square);
  return {
    facts: { ...facts, pieces: facts.pieces.map((piece) => ({ ...piece, home: homeOf(piece) })) },
    display: trial?.display ?? preview?.position?.display,
  };
}

/** The moves of the piece on a square, with the profile and without it. `fen` is another board. */
export function useMoves(
  bench: Bench,
  question: { profile: Profile; square: string; fen?: string } | undefined,
): Query<MovesPreview> {
  const { profile, square, fen = bench.setup.fen } = question ?? {};
  const isInRoom = bench.room && !question?.fen;
  const body = { setup: { ...bench.setup, fen, profile }, square };
  const atStart = useQuery<MovesPreview>("moves", question && !isInRoom ? body : null);
  const trial = useTrial(bench, question && isInRoom ? { profile, square } : null);
  return isInRoom ? { ...trial, answer: trial.answer?.moves ?? undefined } : atStart;
}
