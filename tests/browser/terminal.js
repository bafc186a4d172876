// A picture of commands as they look in a terminal.

/** @import { Browser } from "playwright-core" */
import { spawn } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { PROGRAM } from "./support.js";

const ECHO_MILLISECONDS = 1000;
const BACKGROUND = "#1d2129";

/**
 * @typedef {object} Session
 * @property {string} folder
 * @property {string[]} commands
 * @property {string} [typed] What is typed at the game's prompt, without Enter.
 * @property {number} columns
 * @property {number} rows
 */

/**
 * All that a command writes to a pseudo-terminal, until it ends or has had time to echo what is typed.
 * @param {string} command
 * @param {Session} session
 */
async function record(command, { folder, typed, columns, rows }) {
  const PATH = dirname(PROGRAM) + delimiter + process.env.PATH;
  const env = { PATH, HOME: folder, LANG: "C.UTF-8", TERM: "xterm-256color" };
  const line = `stty columns ${columns} rows ${rows}; ${command}`;
  const child = spawn("script", ["--quiet", "--command", line, "/dev/null"], { cwd: folder, env });
  let output = "";
  let hasTyped = false;
  for await (const text of child.stdout.setEncoding("utf8")) {
    output += text;
    if (typed && !hasTyped && output.includes("> ")) {
      hasTyped = true;
      child.stdin.write(typed);
      setTimeout(() => child.kill("SIGKILL"), ECHO_MILLISECONDS);
    }
  }
  return `$ ${command}\r\n${output}`;
}

/** @param {string} file */
function inXterm(file) {
  return fileURLToPath(new URL(`node_modules/@xterm/xterm/${file}`, import.meta.url));
}

/**
 * @param {Browser} browser
 * @param {Session} session
 */
export async function terminalScreen(browser, session) {
  let output = "";
  for (const command of session.commands) output += await record(command, session);

  const page = await browser.newPage();
  await page.setContent(`<main style="width: fit-content; padding: 14px; background: ${BACKGROUND}"></main>`);
  await page.addStyleTag({ path: inXterm("css/xterm.css") });
  await page.addScriptTag({ path: inXterm("lib/xterm.js") });
  const theme = { background: BACKGROUND, red: "#ff7b72" };
  const options = { cols: session.columns, rows: session.rows, fontFamily: "monospace", fontSize: 15, theme };
  await page.addScriptTag({
    content: `
      const terminal = new Terminal(${JSON.stringify(options)});
      terminal.open(document.querySelector("main"));
      terminal.write(${JSON.stringify(output)});`,
  });
  await page.getByText("$ ").first().waitFor();
  return page.locator("main").screenshot();
}
