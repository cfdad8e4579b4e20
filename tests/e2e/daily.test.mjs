// The daily puzzles, under the browser's own clock and time zone.
import assert from "node:assert/strict";
import { PHONE, eventually, scenario } from "./harness.mjs";

const HARD_ON_31_JANUARY = ".5....2.86..8...4........961....67.4...3.9...8.52....147........8...4..35.2....8.";

const easy = (tab, date) => tab.api("daily", { date, level: "easy" });

async function streak(tab) {
  await tab.press("Daily");
  const text = await tab.text("#streak");
  await tab.keys("Escape");
  return Number(/\d+/.exec(text) ?? 0);
}

scenario("the address and the script API give the same puzzle, and refuse a bad request", async ({ open }) => {
  const tab = await open("daily=2027-01-31&level=hard");
  assert.equal(await tab.line(), HARD_ON_31_JANUARY);
  assert.equal(await tab.api("daily", { date: "2027-01-31", level: "hard" }), HARD_ON_31_JANUARY);
  await assert.rejects(easy(tab, "2027-02-30"), /no such date as 2027-02-30/);
  await assert.rejects(easy(tab, 20270131), /YYYY-MM-DD/);
  await assert.rejects(tab.api("daily", { date: "2027-01-31", level: "expert" }), /easy, medium, hard or variant/);
  await assert.rejects(tab.api("daily", null), /takes an object/);
});

scenario(
  "a puzzle begun before local midnight counts, here and in another tab",
  { timezoneId: "Asia/Kathmandu" },
  async ({ open, context }) => {
    await context.clock.setFixedTime("2027-01-31T23:55+05:45");
    const tab = await open("daily");
    assert.equal(await tab.line(), await easy(tab, "2027-01-31"));
    const other = await open("size=4");
    await other.press("Daily");
    assert.equal(await other.text("#daily-date"), "Today, 31 January 2027");

    await context.clock.setFixedTime("2027-02-01T00:05+05:45");
    await eventually(async () => assert.equal(await other.text("#daily-date"), "Today, 1 February 2027"));
    await tab.page.bringToFront();
    await tab.win();
    await eventually(async () => assert.equal(await other.text("#streak"), "Your streak is 1 day."));
    await tab.reload();
    assert.match(await tab.status(), /Daily Easy, 31 January 2027\. Solved in/);
  },
);

scenario("the open page follows a journey that skips a date", async ({ open, context }) => {
  await context.clock.setFixedTime("2027-01-04T22:00-08:00");
  const tab = await open();
  const device = await context.newCDPSession(tab.page);
  await device.send("Emulation.setTimezoneOverride", { timezoneId: "America/Los_Angeles" });
  await tab.press("Daily");
  await tab.press("Easy Play");
  assert.equal(await tab.line(), await easy(tab, "2027-01-04"));
  await tab.win();

  await context.clock.setFixedTime("2027-01-06T08:00+11:00");
  assert.equal(await streak(tab), 1);
  await device.send("Emulation.setTimezoneOverride", { timezoneId: "Australia/Sydney" });
  assert.equal(await streak(tab), 1);
  await tab.press("Daily");
  assert.equal(await tab.text("#daily-date"), "Today, 6 January 2027");
});

scenario("the keyboard alone opens a past day", { timezoneId: "UTC" }, async ({ open, context }) => {
  await context.clock.setFixedTime("2027-03-03T12:00Z");
  const tab = await open();
  await tab.button("Daily").focus();
  await tab.keys("Enter", "Tab", "Tab", "Tab");
  assert.equal(await tab.focused(), "Wednesday, 3 March 2027");
  await tab.keys("ArrowUp", "PageUp", "End");
  assert.equal(await tab.focused(), "Sunday, 24 January 2027");
  await tab.keys("ArrowDown", "Tab", "Tab", "Tab", "Enter");
  assert.equal(await tab.line(), HARD_ON_31_JANUARY);
  assert.match(await tab.focused(), /^Row 1/);
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [568, 320],
]) {
  scenario(
    `a month of six weeks fits ${width}x${height}`,
    { ...PHONE, viewport: { width, height } },
    async ({ open, context }) => {
      await context.clock.setFixedTime("2027-05-20T12:00Z");
      const tab = await open();
      await tab.fromMenu("Daily");
      const overflow = await tab.page
        .getByRole("dialog")
        .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
      assert.deepEqual(overflow, [0, 0]);
    },
  );
}
