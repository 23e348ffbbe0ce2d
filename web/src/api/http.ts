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

async function respond(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw unreachable();
  });
  if (response.ok) return response;
  const refusal = parseJson(await response.text());
  if (isRecord(refusal) && typeof refusal.message === "string") {
    throw new ServerError(String(refusal.code), refusal.message);
  }
  throw new ServerError("HTTP_ERROR", `The server answered with status ${response.status}.`);
}

async function request(path: string, init?: RequestInit): Promise<string> {
  return (await respond(path, init)).text();
}

export function getText(path: string): Promise<string> {
  return request(path);
}

/** A seat's token lets a room's routes answer with what that seat may know. */
type Token = string | null;

function bearing(token?: Token): HeadersInit {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** `path` follows `/api/`. `Answer` is the route's type in schema.d.ts. */
export async function get<Answer>(path: string, token?: Token): Promise<Answer> {
  return JSON.parse(await request(path, { headers: bearing(token) }));
}

/** Sends a Blob as it is, and anything else as JSON. */
function posting(body: object, token?: Token): RequestInit {
  const type = body instanceof Blob ? "application/octet-stream" : "application/json";
  const content = body instanceof Blob ? body : JSON.stringify(body);
  return { method: "POST", body: content, headers: { "Content-Type": type, ...bearing(token) } };
}

export function postForText(path: string, body: object, token?: Token): Promise<string> {
  return request(path, posting(body, token));
}

export async function post<Answer>(path: string, body: object, token?: Token): Promise<Answer> {
  return JSON.parse(await postForText(path, body, token));
}

/** For a route that answers with JSON Lines: each line, as it comes. */
export async function* postForLines<Line>(path: string, body: object, signal: AbortSignal) {
  const response = await respond(path, { ...posting(body), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw unreachable();
    });
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines.map((line): Line => JSON.parse(line));
  }
}
