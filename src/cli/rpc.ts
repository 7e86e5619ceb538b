// The `rpc` command: one JSON-RPC request on each line, and one response on each line.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createTurningError } from '../core/errors.js';
import { handleRpc, MAX_REQUEST_LENGTH, NOT_UTF8, TOO_LONG } from '../rpc/protocol.js';
import { parseCommandLine } from './command-line.js';

const LINE_FEED = 0x0a;
/** A UTF-16 unit takes at most three bytes. A byte-order mark and a carriage return take four more. */
const MAX_LINE_BYTES = 3 * MAX_REQUEST_LENGTH + 4;
/** In characters. Responses are written together up to this length, to save system calls. */
const MAX_PENDING_LENGTH = 65_536;

const decoder = new TextDecoder('utf-8', { fatal: true });

export async function runRpcCommand(args: string[]): Promise<undefined> {
  const { positionals } = parseCommandLine(args, {});
  if (positionals.length > 1)
    throw createTurningError('rpc', `got ${positionals.length} files; expected at most 1`);
  const [filePath = '-'] = positionals;
  const input: AsyncIterable<Buffer> = filePath === '-' ? process.stdin : createReadStream(filePath);
  const splitLines = createLineSplitter();
  for await (const chunk of input) await writeResponses(splitLines(chunk));
  await writeResponses(splitLines(Buffer.of(LINE_FEED)));
}

/**
 * Returns a function that yields each line that a chunk completes, or `null` as soon as a line exceeds
 * `MAX_LINE_BYTES`. `node:readline` has no such limit.
 */
function createLineSplitter(): (chunk: Buffer) => Iterable<Buffer | null> {
  /** The incomplete line, or `null` while the rest of a rejected line is skipped. */
  let parts: Buffer[] | null = [];
  let byteCount = 0;
  return function* splitLines(chunk) {
    for (let start = 0; start < chunk.length;) {
      const lineEnd = chunk.indexOf(LINE_FEED, start);
      const part = chunk.subarray(start, lineEnd < 0 ? undefined : lineEnd);
      start += part.length + 1;
      byteCount += part.length;
      parts?.push(part);
      if (parts && byteCount > MAX_LINE_BYTES) {
        parts = null;
        yield null;
      }
      if (lineEnd < 0) return;
      if (parts) yield Buffer.concat(parts);
      [parts, byteCount] = [[], 0];
    }
  };
}

/** Returns the empty string for a blank line or a notification. */
function handleLine(bytes: Buffer | null): string {
  if (!bytes) return TOO_LONG;
  let line: string;
  try {
    line = decoder.decode(bytes);
  } catch {
    return NOT_UTF8;
  }
  return line.trim() && handleRpc(line.endsWith('\r') ? line.slice(0, -1) : line);
}

/** Waits for the reader between writes, since a few short requests can produce many long responses. */
async function writeResponses(lines: Iterable<Buffer | null>): Promise<void> {
  let pending = '';
  const flushPending = async (): Promise<void> => {
    // A Buffer is outside the JavaScript heap while it waits.
    const isFull = pending && !process.stdout.write(Buffer.from(pending));
    pending = '';
    if (isFull) await once(process.stdout, 'drain');
  };
  for (const line of lines) {
    pending += formatLine(handleLine(line));
    if (pending.length > MAX_PENDING_LENGTH) await flushPending();
  }
  await flushPending();
}

function formatLine(response: string): string {
  return response && `${response}\n`;
}
