// Real Chromium on a real server. Every page that a test opens is also watched for faults.
import { afterAll, afterEach, beforeAll, describe, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { findChromium, launchChromium } from '../support/chromium.js';
import type { Unmorph } from '../support/unmorph.js';

// Only catches a hang.
const PATIENCE_MS = 45_000;

export const describeInBrowser = (name: string, suite: () => void) =>
  (findChromium() ? describe : describe.skip)(`${name} [slow]`, suite);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

interface Visit extends BrowserContextOptions {
  /** Starts signed in. */
  token?: string;
}

/** The result opens a path as a new visitor. A test fails on a script error, a breach of the policy, or another host. */
export function useBrowser(server: () => Unmorph) {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  async function visit(path: string, { token, ...options }: Visit = {}) {
    const origin = server().url;
    const localStorage = token ? [{ name: 'unmorph.token', value: token }] : [];
    const context = await browser.newContext({
      baseURL: origin,
      locale: 'en-US',
      viewport: { width: 1440, height: 900 },
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on('request', (request) => new URL(request.url()).origin !== origin && faults.push(request.url()));
    await page.goto(path);
    return page;
  }
  return Object.assign(visit, { faults });
}

/** Repeats a check until it holds. */
export async function eventually(check: () => Promise<unknown>) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const shows = (where: Locator, text: string) =>
  eventually(async () => expect((await where.allTextContents()).join('\n')).toContain(text));

export const holds = (field: Locator, value: string) =>
  eventually(async () => expect(await field.inputValue()).toBe(value));

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Until nothing on the page is loading. */
export async function settled(page: Page) {
  await page.locator('main h1').waitFor({ state: 'attached' });
  await eventually(async () => expect(await page.locator('.loading, [aria-busy="true"]').count()).toBe(0));
}
