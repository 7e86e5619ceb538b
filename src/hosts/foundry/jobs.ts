// Runs the jobs that write the encounter one at a time, across all GMs, so that none reads a stale one.
// The active GM's queue is the lock: it pauses while another GM's job runs.
import { SOCKET_NAME } from './client.js';

/** In milliseconds. The timeouts apply only if the other GM's client is loading or has disconnected. */
const GRANT_TIMEOUT = 3000;
const RELEASE_TIMEOUT = 60_000;

type LockStep = 'request' | 'grant' | 'release';

const lockListeners = new Map<string, () => void>();

function sendLockStep(lockStep: LockStep, lockId: string): void {
  game.socket.emit(SOCKET_NAME, { lockStep, lockId });
}

function waitForLockStep(lockStep: LockStep, lockId: string, timeout: number): Promise<void> {
  const key = `${lockStep} ${lockId}`;
  const { promise, resolve } = Promise.withResolvers<void>();
  // biome-ignore lint/style/noRestrictedGlobals: Foundry's client is a browser.
  const timer = setTimeout(resolve, timeout);
  lockListeners.set(key, resolve);
  return promise.finally(() => {
    clearTimeout(timer);
    lockListeners.delete(key);
  });
}

async function runWithLock<Result>(job: () => Promise<Result>): Promise<Result> {
  if (game.user.isActiveGM) return job();
  const lockId = foundry.utils.randomID();
  const grant = waitForLockStep('grant', lockId, GRANT_TIMEOUT);
  sendLockStep('request', lockId);
  await grant;
  return job().finally(() => sendLockStep('release', lockId));
}

let lastJob: Promise<unknown> = Promise.resolve();

/** A job must not await another job. */
export function enqueueJob<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = lastJob.then(() => runWithLock(job));
  lastJob = result.catch(() => {});
  return result;
}

export function handleLockMessage(message: unknown, senderId: string): void {
  const { lockStep, lockId } = Object(message);
  if (!game.users.get(senderId)?.isGM) return;
  lockListeners.get(`${lockStep} ${lockId}`)?.();
  if (lockStep !== 'request' || !game.user.isActiveGM) return;
  const release = waitForLockStep('release', lockId, RELEASE_TIMEOUT);
  enqueueJob(() => {
    sendLockStep('grant', lockId);
    return release;
  });
}
