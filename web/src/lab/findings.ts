import type { FixUpdate, LabUpdate, Setup } from "../api/types";
import { isEqual, isRecord, parseJson } from "../storage/json";
import { type TextStore, thisTab } from "../storage/local";

const KEY = "houserules:lab:v1";
const MOST_KEPT = 3;

/** All that the lab has said of one setup. Later lines are laid over earlier ones. */
export interface Findings {
  setup: Setup;
  seed: number;
  games?: LabUpdate;
  search?: FixUpdate;
}

function isFindings(value: unknown): value is Findings {
  return isRecord(value) && isRecord(value.setup) && typeof value.seed === "number";
}

function allIn(store: TextStore): Findings[] {
  const stored = parseJson(store.get(KEY) ?? "");
  return Array.isArray(stored) ? stored.filter(isFindings) : [];
}

/** What this tab has found out about the setup, so that Back and a reload lose nothing. */
export function findingsOn(setup: Setup, store = thisTab): Findings {
  return allIn(store).find((each) => isEqual(each.setup, setup)) ?? { setup, seed: 0 };
}

export function keepFindings(findings: Findings, store = thisTab) {
  const others = allIn(store).filter((each) => !isEqual(each.setup, findings.setup));
  store.set(KEY, JSON.stringify([findings, ...others].slice(0, MOST_KEPT)));
}
