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
const WORK = "cmi.suspend_data";
const EXIT = "cmi.core.exit";
/** A course need not have these, but some grade only once they are set. */
const SCALE = { "cmi.core.score.min": "0", "cmi.core.score.max": "100" };

type Values = Record<string, string>;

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

/** A value that differs from this one, and does no harm if it is the last to arrive. */
function standInFor(name: string, value: string): string {
  if (name === WORK) return `${value} `;
  if (name === EXIT) return value ? "" : "suspend";
  if (name === STATUS) return value === "incomplete" ? "browsed" : "incomplete";
  return Math.abs(Number(value) - 0.01).toFixed(2);
}

/** As hours, minutes and seconds. */
function timespanOf(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(Math.floor(seconds / 3600), 9999), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => `${part}`.padStart(2, "0")).join(":");
}

/** `open` and `save` throw if the course refuses a call, and may then be tried again. */
export class Course {
  isOpen = false;
  /** Some courses store what is written even in a review, where it would replace a grade. */
  isRecording = false;
  readonly #api: Api;
  #isInitialized = false;
  #scoreAtLaunch = "";
  /** What the course is known to hold. Asking it again would give what was last set, saved or not. */
  #held: Values = {};
  /** What has been set since the last commit that succeeded. */
  readonly #doubtful = new Set<string>();

  constructor(api: Api) {
    this.#api = api;
  }

  /** The score that stands, from 0 to 100. */
  get best(): number | undefined {
    return this.#held[SCORE] ? Number(this.#held[SCORE]) : undefined;
  }

  /** A course that is offline may accept a score and lose it, so only a later launch proves that it was saved. */
  get isBestReadBack(): boolean {
    return this.#held[SCORE] === this.#scoreAtLaunch;
  }

  open(): { studentId: string; work: string } {
    if (!this.#isInitialized) expectSuccess(this.#api.LMSInitialize(""));
    this.#isInitialized = true;
    const studentId = this.#get("cmi.core.student_id");
    this.#held = Object.fromEntries([SCORE, STATUS, WORK].map((name) => [name, this.#get(name).trim()]));
    this.#scoreAtLaunch = this.#held[SCORE];
    // A course need not have a mode, so a refusal here means an ordinary launch.
    const manner = ["lesson_mode", "credit"].map((name) => `${this.#api.LMSGetValue(`cmi.core.${name}`)}`);
    this.isRecording = !manner.some((word) => ["review", "browse", "no-credit"].includes(word));
    this.isOpen = true;
    return { studentId, work: this.#held[WORK] };
  }

  /** Records the work, and a score from 0 to 100 unless the course has a better one. */
  save(work: string, score?: number): void {
    if (!this.isRecording) return;
    const wanted = this.#valuesFor(work, score);
    const due = Object.entries(wanted).filter(
      ([name, value]) => value !== this.#held[name] || this.#doubtful.has(name),
    );
    // Moodle sends only what has changed, and counts a refused value as sent. So each must change, and change back.
    const again = due.filter(([name]) => this.#doubtful.has(name));
    if (again.length > 0) this.#commit(again.map(([name, value]) => [name, standInFor(name, value)]));
    this.#commit(due);
    this.#held = { ...this.#held, ...wanted };
    this.#doubtful.clear();
  }

  leave(): void {
    if (this.#isInitialized) this.#api.LMSFinish("");
    this.#isInitialized = this.isOpen = false;
  }

  #valuesFor(work: string, score?: number): Values {
    const status = this.#held[STATUS];
    const isGraded = ["passed", "failed"].includes(status);
    const isFinished = score !== undefined || isGraded || status === "completed";
    return {
      [WORK]: work,
      [STATUS]: isGraded ? status : isFinished ? "completed" : "incomplete",
      // Some courses never count an attempt that is suspended, and others forget one that is not.
      [EXIT]: isFinished ? "" : "suspend",
      ...(score !== undefined && score > (this.best ?? -1) && { ...SCALE, [SCORE]: `${score}` }),
    };
  }

  #commit(values: [string, string][]): void {
    for (const [name, value] of values) {
      this.#doubtful.add(name);
      const reply = this.#api.LMSSetValue(name, value);
      if (!(name in SCALE)) expectSuccess(reply);
    }
    this.#api.LMSSetValue("cmi.core.session_time", timespanOf(performance.now()));
    expectSuccess(this.#api.LMSCommit(""));
  }

  /** A refused read gives the same empty text as a value that was never set, so only the error code tells. */
  #get(name: string): string {
    const value = this.#api.LMSGetValue(name);
    expectSuccess(`${Number(this.#api.LMSGetLastError()) === 0}`);
    return `${value}`;
  }
}
