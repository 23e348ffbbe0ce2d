import { isRecord, parseJson } from "../storage/json";
import { sentence } from "../ui/words";

/** The server's refusal, or with the code `UNREACHABLE` its silence. */
export class ServerError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(sentence(message));
  }
}

export function unreachable(): ServerError {
  return new ServerError("UNREACHABLE", "The server cannot be reached. Check your connection.");
}

async function request(path: string, init?: RequestInit): Promise<string> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw unreachable();
  });
  const text = await response.text();
  if (response.ok) return text;
  const refusal = parseJson(text);
  if (isRecord(refusal) && typeof refusal.message === "string") {
    throw new ServerError(String(refusal.code), refusal.message);
  }
  throw new ServerError("HTTP_ERROR", `The server answered with status ${response.status}.`);
}

export function getText(path: string): Promise<string> {
  return request(path);
}

/** `path` follows `/api/`. `Answer` is the route's type in schema.d.ts. */
export async function get<Answer>(path: string): Promise<Answer> {
  return JSON.parse(await request(path));
}

/** Sends a Blob as it is, and anything else as JSON. */
export async function post<Answer>(path: string, body: object): Promise<Answer> {
  const content =
    body instanceof Blob
      ? { body, headers: { "Content-Type": "application/octet-stream" } }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return JSON.parse(await request(path, { method: "POST", ...content }));
}
