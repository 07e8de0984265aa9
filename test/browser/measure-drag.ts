/** Drags a squad round a table of 200 models, and prints what each frame cost. Run `npm run build:web` first. */
import { playUntil, startTestServer } from '../support/server.ts';
import { launchChromium, openPage } from './chromium.ts';
import { briefed, onScreen, showing, standing } from './pointer.ts';

const FRAMES = 300;

const [server, browser] = await Promise.all([startTestServer(), launchChromium()]);
try {
  const army = { name: 'Horde', units: Array.from({ length: 10 }, () => ({ unit: 'tetchvar' })) };
  const { id, clients, seats } = await server.table({
    mission: 'firefight',
    table: { width: 72, height: 48 },
    seats: [{ army }, { army }],
  });
  const { match, decision } = await playUntil(seats, ({ kind }) => kind === 'move');
  const page = await openPage(browser, `${server.url}/#/match/${id}`, { as: clients[decision.seat] });
  await briefed(match, [decision.seat]);
  await showing(page, match.view, decision);
  const start = await onScreen(
    page,
    standing(
      match.view,
      match.view.units.findIndex(({ seat }) => seat === decision.seat),
    )[0]!,
  );
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuSeconds = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const before = await cpuSeconds();
  const times: number[] = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    const began = performance.now();
    // Chromium delivers one move a frame, and this resolves once it has.
    await page.mouse.move(start.x + 50 * Math.cos(frame / 15), start.y + 50 * Math.sin(frame / 15));
    times.push(performance.now() - began);
  }
  const cpu = (((await cpuSeconds()) - before) * 1000) / FRAMES;
  times.sort((a, b) => a - b);
  console.log(
    `${await page.locator('.token').count()} models, ${await page.locator('.ghost').count()} of them dragged, ${FRAMES} moves`,
  );
  console.log(`Main-thread CPU: ${cpu.toFixed(1)} ms a move`);
  console.log(
    `Move to move: median ${times[FRAMES / 2]!.toFixed(1)} ms, 95th percentile ${times[FRAMES * 0.95]!.toFixed(1)} ms`,
  );
} finally {
  await browser.close();
  await server.close();
}
