// Shares the one thread. Work runs for a slice, then waits, and the client that has used the least lately goes next.
// Input is read between any two slices, so a cheap request waits for one slice however many costly ones there are.

import { currentWork, SharedWork, type Work } from './work.js';

const SLICE_MS = 5;
const LONGEST_HOLD_MS = 20;

interface Waiter {
  resume(): void;
  stop(reason: unknown): void;
  next?: Waiter;
}

const waiting = new Map<Work, { first: Waiter; last: Waiter }>();
const outputs: (() => void)[] = [];
let running: Work | undefined;
let runningSince = 0;
/** Undefined while nothing runs. */
let sliceEnd: number | undefined;
let isNextSliceDue = false;
let heldSince: number | undefined;
let isHeldAgain = false;

/** The time since the last switch was the running work's. A due slice keeps the loop from idling meanwhile. */
function switchTo(work: Work | undefined, now: number): void {
  running?.charge(now - runningSince, now);
  running = work;
  runningSince = now;
  if (!work) return;
  sliceEnd ??= now + SLICE_MS;
  callNextSlice();
}

function callNextSlice(): void {
  if (!isNextSliceDue) setImmediate(nextSlice);
  isNextSliceDue = true;
}

function goesBefore(a: Work, b: Work): boolean {
  if (a.client !== b.client) return a.client.turns.at < b.client.turns.at;
  if (a.lane !== b.lane) return a.lane.at < b.lane.at;
  // In order of arrival, so that none waits for ever behind newer ones, and few hold their memory at once.
  return a.number < b.number;
}

function sendOutputs(): void {
  for (const output of outputs.splice(0)) output();
}

function nextSlice(): void {
  switchTo(undefined, performance.now());
  sendOutputs();
  const now = performance.now();
  isNextSliceDue = false;
  sliceEnd = undefined;
  if (isHeldAgain && now - (heldSince ?? now) < LONGEST_HOLD_MS) callNextSlice();
  else {
    heldSince = undefined;
    resumeNext();
  }
  isHeldAgain = false;
}

function resumeNext(): void {
  const now = performance.now();
  const lastLane = running?.lane;
  switchTo(undefined, now);
  if (sliceEnd !== undefined && now >= sliceEnd) return;
  let work: Work | undefined;
  for (const other of waiting.keys()) if (!work || goesBefore(other, work)) work = other;
  const line = work && waiting.get(work);
  if (!work || !line) return;
  if (work.lane !== lastLane) sendOutputs();
  const waiter = line.first;
  if (waiter.next) line.first = waiter.next;
  else waiting.delete(work);
  switchTo(work, now);
  const reason = work.reasonToStop(now);
  if (reason) waiter.stop(reason);
  else waiter.resume();
  // A tick that a microtask queues runs after every promise that the waiter settles.
  queueMicrotask(() => process.nextTick(resumeNext));
}

/** Charges the time from here on to the current work. Call it where that goes on after waiting for input. */
export function startMeter(now = performance.now()): void {
  const work = currentWork();
  if (work !== running) switchTo(work, now);
}

export function isSliceOver(now = performance.now()): boolean {
  startMeter(now);
  return now >= (sliceEnd ?? now);
}

/** Whether new work must wait for `nextTurn` before it starts. */
export function mustWaitToStart(): boolean {
  const now = performance.now();
  if (isSliceOver(now) || waiting.size > 0 || heldSince !== undefined) return true;
  return currentWork().reasonToStop(now) !== undefined;
}

/** Rejects if the caller has left meanwhile, or is out of time or past its budget. */
export function nextTurn(): Promise<void> {
  const work = currentWork();
  const rest = work instanceof SharedWork && work.rest();
  if (rest) return rest.then(nextTurn);
  return new Promise((resume, stop) => {
    const waiter: Waiter = { resume, stop };
    const line = waiting.get(work);
    if (line) {
      line.last.next = waiter;
      line.last = waiter;
    } else waiting.set(work, { first: waiter, last: waiter });
    callNextSlice();
  });
}

/**
 * Sends a reply along with those to the requests of its kind that are at hand. Waking a reader on the same machine,
 * such as a proxy, costs a sixth of a cheap request, and a burst of replies wakes it once.
 */
export function inBurst(output: () => void): void {
  outputs.push(output);
  callNextSlice();
}

export function isAwaitingTurn(work: Work): boolean {
  return waiting.has(work);
}

/** Node accepts one connection each time round its loop, so work stands back briefly while they keep coming. */
export function makeWayForConnections(): void {
  heldSince ??= performance.now();
  isHeldAgain = true;
  callNextSlice();
}
