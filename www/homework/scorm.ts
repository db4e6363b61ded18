// The SCORM 1.2 run-time: the calls by which a page talks to the course that shows it.

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSGetLastError(): string;
}

const SCORE = "cmi.core.score.raw";
const STATUS = "cmi.core.lesson_status";

function apiOf(frame: Window): Api | undefined {
  try {
    return (frame as { API?: Api }).API;
  } catch {
    // A window of another site may not be looked into, but the one round it may be ours again.
    return undefined;
  }
}

function apiAround(frame: Window | null | undefined): Api | undefined {
  if (!frame) return undefined;
  return apiOf(frame) ?? (frame.parent === frame ? undefined : apiAround(frame.parent));
}

/** The course in a frame round this page, or round the page that opened its window. */
export function findCourse(): Course | undefined {
  const api = apiAround(window) ?? apiAround(window.top?.opener);
  return api && new Course(api);
}

function expectSuccess(reply: string): void {
  if (`${reply}` !== "true") throw new Error("The course refused a call.");
}

/** Each method throws if the course refuses a call, and may then be tried again. */
export class Course {
  readonly #api: Api;
  #isOpen = false;

  constructor(api: Api) {
    this.#api = api;
  }

  studentId(): string {
    return this.#get("cmi.core.student_id");
  }

  begin(): void {
    if (this.#get(STATUS) === "not attempted") this.#set(STATUS, "incomplete");
    // Otherwise the next visit may be a new attempt, which cannot see the score that it must not lower.
    this.#set("cmi.core.exit", "suspend");
    expectSuccess(this.#api.LMSCommit(""));
  }

  /** Records a score from 0 to 100 unless the course has a better one, and gives the one that stands. */
  report(percent: number): number {
    const earlier = Number.parseFloat(this.#get(SCORE));
    const isBest = Number.isNaN(earlier) || percent > earlier;
    if (isBest) this.#set(SCORE, `${percent}`);
    if (this.#get(STATUS) !== "passed") this.#set(STATUS, "completed");
    expectSuccess(this.#api.LMSCommit(""));
    return isBest ? percent : earlier;
  }

  leave(): void {
    if (this.#isOpen) expectSuccess(this.#api.LMSFinish(""));
    this.#isOpen = false;
  }

  #opened(): Api {
    if (!this.#isOpen) expectSuccess(this.#api.LMSInitialize(""));
    this.#isOpen = true;
    return this.#api;
  }

  /** A refused read gives the same empty text as a value that was never set, so only the error code tells. */
  #get(name: string): string {
    const value = this.#opened().LMSGetValue(name);
    expectSuccess(`${Number(this.#api.LMSGetLastError()) === 0}`);
    return `${value}`;
  }

  #set(name: string, value: string): void {
    expectSuccess(this.#opened().LMSSetValue(name, value));
  }
}
